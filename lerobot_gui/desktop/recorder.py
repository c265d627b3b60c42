"""The paper's recorder: the screen and every mouse event on one clock, with an instruction each time."""

import sys
import time
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import closing, suppress
from dataclasses import dataclass
from pathlib import Path

from lerobot_gui.core.action import REST_STEPS
from lerobot_gui.core.errors import InputError
from lerobot_gui.core.event import Event
from lerobot_gui.core.image import encode_png
from lerobot_gui.core.output import keep_unfinished, staged
from lerobot_gui.core.version import __version__
from lerobot_gui.data.mouse_log import write_log
from lerobot_gui.data.resample import Step, make_episode, resample
from lerobot_gui.data.writer import DatasetWriter
from lerobot_gui.screens.display import Display
from lerobot_gui.screens.listener import Listener
from lerobot_gui.screens.signals import uninterrupted

MAX_SECONDS = 300
BACKLOG = 30  # screenshots that may wait to be compressed

type Screens = dict[float, Future[bytes]]


@dataclass(frozen=True)
class Timing:
    fps: int
    delay: float
    """Seconds between an instruction and the start of its episode."""
    rest: float
    """Seconds without the mouse, after a release, that end it."""


def say(text: str) -> None:
    print(text, file=sys.stderr, flush=True)


def record(root: Path, display: Display, instructions: Callable[[int], Iterator[str]], timing: Timing) -> str:
    """Records until the instructions run out, or Ctrl-C. Returns the card's description.

    `instructions` gets the number of episodes that a crashed run has left.
    """
    job = "lerobot-gui record --fps={}, of a {}×{} screen".format(timing.fps, *display.size)
    with (
        staged(root, job) as folder,
        DatasetWriter(
            folder, size=display.size, fps=timing.fps, rest_steps=REST_STEPS, resume=True
        ) as writer,
    ):
        if len(writer):
            say(f"Going on after {len(writer)} episodes.")
        for task in _until_interrupted(instructions(len(writer))):
            try:
                steps, screens, events = _take(display, task, timing)
                with uninterrupted():
                    say("Saving.")
                    keep_unfinished(folder, job)
                    write_log(folder / "events" / f"{len(writer):06d}.csv", events)
                    pictures = {at: screens[at].result() for at, _ in steps}
                    writer.add(make_episode(task, steps, pictures, len(writer)))
                    writer.save()
                    say(f"Saved episode {len(writer)}, of {len(steps)} steps.")
            except KeyboardInterrupt:
                say(f"Stopped after {len(writer)} episodes.")
                break
        about = (
            f"{len(writer)} demonstrations, recorded from the screen with lerobot-gui {__version__}. "
            "Nothing has verified them. `events` holds each one's mouse events, and no keystroke."
        )
        with suppress(KeyboardInterrupt), uninterrupted():
            writer.finish(about)
    return about


def _until_interrupted(instructions: Iterator[str]) -> Iterator[str]:
    with suppress(KeyboardInterrupt, EOFError):
        yield from instructions


def _take(display: Display, task: str, timing: Timing) -> tuple[list[Step], Screens, list[Event]]:
    """Tries until the person has given a demonstration that can be stored."""
    while True:
        time.sleep(timing.delay)
        screens, events = _capture(display, task, timing)
        try:
            steps = resample(events, list(screens), timing.fps, display.region, display.size)
        except InputError as error:
            say(f"Discarded. {error} Put things back, and do it again.")
            continue
        start = min(screens)
        return steps, screens, [each._replace(time=each.time - start) for each in events]


def _capture(display: Display, task: str, timing: Timing) -> tuple[Screens, list[Event]]:
    """A screenshot counts from when it had been taken, so none can show what came after its time."""
    events: list[Event] = []
    screens: Screens = {}
    with ThreadPoolExecutor() as pool, closing(Listener(events.append, keys=True)) as listener:
        events.append(listener.latest)
        shown, waiting, start = None, list[Future[bytes]](), time.monotonic()
        while not (_has_rested(events, timing.rest) or any(each.other for each in events)):
            picture, now = display.screenshot(), time.monotonic()
            if picture != shown:
                shown = picture
                waiting = [each for each in waiting if not each.done()]
                if len(waiting) >= BACKLOG:
                    waiting[0].result()
                waiting.append(screens.setdefault(now, pool.submit(encode_png, picture, 1)))
                if len(screens) == 1:
                    say(f"Recording: {task}")
            if now - start > MAX_SECONDS:
                raise InputError(
                    f"An episode had not ended after {MAX_SECONDS} s. Run the same command to go on."
                )
            time.sleep(-(time.monotonic() - start) % (1 / timing.fps))
    return screens, sorted(events, key=lambda event: event.time)


def _has_rested(events: list[Event], rest: float) -> bool:
    last = events[-1]
    return not last.down and time.monotonic() - last.time > rest and any(event.down for event in events)
