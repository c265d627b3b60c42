"""Stops a drag in PCManFM at random moments, by each kind of stop, and counts drops and what is left held."""

import argparse
import json
import signal
import subprocess
import sys
import time
from collections import Counter

import numpy as np

from lerobot_gui.screens.mouse import load_pynput
from lerobot_gui.tasks.apps.pcmanfm import Pcmanfm
from lerobot_gui.tasks.motion import drag

SIGNALS = ("SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT", "SIGKILL", "SIGTSTP")
STOPS = (*SIGNALS, "person", "time_limit", "exception", "called_off")
FOLDERS, FILES = ("Archive", "Holiday", "Music"), ("Budget.xlsx", "Notes.txt", "Report.pdf")
ITEMS = [{"name": name, "type": "folder" if name in FOLDERS else "file"} for name in FOLDERS + FILES]
LAYOUT = {"width": 900, "height": 560, "view": "icon", "font": "Sans 10", "items": ITEMS}
LATEST = 1.5  # s after the start, by when the file hovers over its folder
RUN = """
import json, resource, signal, sys, threading, time
from lerobot_gui import Action, Desktop
from lerobot_gui.core.chord import Chord
from lerobot_gui.performance import Performance

plan, kind, moment = json.loads(sys.argv[1])
resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
signal.signal(signal.SIGINT, signal.default_int_handler)
for each in (signal.SIGQUIT, signal.SIGHUP, signal.SIGTSTP):
    signal.signal(each, signal.SIG_DFL)

class NeverLetsGo:
    def step(self, screenshot):
        late = time.monotonic() > start + moment
        assert not (late and kind == "exception")
        if late and kind == "called_off":
            stop.set()
        return Action(*(plan.pop(0) if len(plan) > 1 else plan[0])[:2], True)

with Desktop() as desktop:
    print(flush=True)
    start, stop = time.monotonic(), threading.Event()
    run = Performance(desktop, 10**6, moment if kind == "time_limit" else 20, stop)
    run.run(NeverLetsGo(), Chord("left", ("shift",)), lambda: False)
"""


def add_flags(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--runs", type=int, default=50, help="in all; the kinds of stop take turns")
    parser.add_argument("--stops", nargs="+", choices=STOPS, default=STOPS)


def run(args: argparse.Namespace) -> int:
    rng, faults = np.random.default_rng(0), Counter[str]()
    with Pcmanfm(1280, 720) as files, files.current():
        person = load_pynput().mouse.Controller()
        for number in range(args.runs):
            files.open(LAYOUT)
            kind, moment, spots = (
                args.stops[number % len(args.stops)],
                rng.uniform(0, LATEST),
                files.state()["spots"],
            )
            plan = drag(spots["Report.pdf"], spots["Archive"], rng, 0)
            command = [sys.executable, "-c", RUN, json.dumps([plan, kind, moment])]
            with subprocess.Popen(
                command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, process_group=0
            ) as child:
                assert child.stdout and child.stdout.readline()
                time.sleep(moment)
                if kind in SIGNALS:
                    child.send_signal(signal.Signals[kind])
                for _ in range(5 * (kind == "person")):
                    person.move(4, 3)
                    time.sleep(0.01)
                time.sleep(1.5)
                display = person._display
                held = display.screen().root.query_pointer().mask & 0x700 or any(display.query_keymap())
                child.kill()
            dropped = any(each["folder"] for each in files.state()["model"].values())
            faults.update([f"{kind}: held"] * bool(held) + [f"{kind}: dropped"] * dropped)
        del person, display
    print(f"{args.runs} runs. Faults: {dict(faults) or 'none'}")
    return bool(faults)
