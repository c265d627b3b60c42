"""`record` in mtPaint on a real X server, `convert recording`, and the resampling that they share."""

import io
import json
import signal
import subprocess
import time
from fractions import Fraction

import av
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image
from support.commands import BIN, digest, rows
from support.person import Person

from lerobot_gui import cli
from lerobot_gui.core.dataset_reader import DatasetReader
from lerobot_gui.core.event import Event
from lerobot_gui.core.region import Region
from lerobot_gui.data.mouse_log import episodes_of, read_log
from lerobot_gui.data.resample import resample
from lerobot_gui.data.video import Video
from lerobot_gui.screens.mouse import load_pynput
from lerobot_gui.tasks.apps.sandbox import Sandbox, wait_for

SCREEN = Region(0, 0, 640, 480), (640, 480)
TIMES = [0, 40, 80, 1000, 1100, 1130, 1400, 2500, 2900]  # ms, of a video whose frame rate varies
LOG = """time,x,y,button,task
0.5,300,200,0,Click it
0.9,22,20,,
1.01,20,20,1,
1.03,20,20,0,
1.05,200,200,0,"Drag ""it"", über"
1.12,40,40,1,
1.2,60,40,,
1.45,90,50,,
1.6,100,60,0,
"""


def events(*rows):
    return [Event(time, x, y, bool(down)) for time, x, y, down in rows]


def test_a_drag_is_sampled_by_time_and_aimed_from_before_the_pointer_came_near():
    moves = [(1 + at / 100, 100 + at, 100, 1) for at in range(26)]
    log = events((0, 400, 400, 0), (0.55, 130, 100, 0), (0.9, 100, 100, 0), *moves, (5, 125, 100, 0))
    steps = resample(log, [at / 10 + 0.005 for at in range(60)], 10, *SCREEN)
    assert [round(step.x) for _, step in steps] == pytest.approx([100, 110, 120, 125, *[125] * 4], abs=1)
    assert [step.down for _, step in steps] == [True] * 4 + [False] * 4  # the wait adds no step
    assert [at for at, _ in steps] == pytest.approx(
        [0.505, 0.905, 1.005, 1.105, 1.205, 5.005, 5.105, 5.205], abs=0.101
    )
    assert steps[0][0] == pytest.approx(0.505)


@given(
    st.lists(st.tuples(st.integers(0, 400), st.booleans()), min_size=1, max_size=40),
    st.sets(st.integers(1, 9000), max_size=30),
    st.integers(1, 60),
)
def test_every_press_and_release_survives_and_no_frame_follows_its_action(gaps, frames, fps):
    times = 0.001 + np.cumsum([0, *(gap for gap, _ in gaps), 1]) / 1000
    log = [
        Event(at, x, 0, down)
        for x, (at, down) in enumerate(zip(times, [True, *(d for _, d in gaps), False], strict=True))
    ]
    steps = resample(log, [0, *(at / 1000 for at in sorted(frames))], fps, *SCREEN)

    def changes(path):
        return [
            each.x
            for each, before in zip(path, [False, *(one.down for one in path)], strict=False)
            if each.down != before
        ]

    assert changes([step for _, step in steps]) == changes(log)
    assert all(at < log[int(step.x)].time for at, step in steps[:-3])
    assert [at for at, _ in steps] == sorted(at for at, _ in steps)


def video(file, size=(320, 240)):
    """A frame's grey is 25 times its number. H.264 stores them out of order."""
    with av.open(str(file), "w") as container:
        stream = container.add_stream("libx264", width=size[0], height=size[1], time_base=Fraction(1, 1000))
        for number, at in enumerate(TIMES):
            frame = av.VideoFrame.from_image(Image.new("RGB", size, (25 * number,) * 3))
            frame.pts, frame.time_base = at, Fraction(1, 1000)
            container.mux(stream.encode(frame))
        container.mux(stream.encode())
    return file


def converted(root):
    def number(png):
        return round(Image.open(io.BytesIO(png)).getpixel((9, 9))[0] / 25)

    return [(row["task"], number(row["png"]), *row["action"]) for row in rows(root)]


def test_a_video_with_a_varying_rate_is_matched_by_time_in_any_form_of_its_log(tmp_path):
    source = video(tmp_path / "a.mkv")
    (tmp_path / "a.csv").write_text(LOG, "utf-8")
    assert cli.main(["convert", "recording", f"--source={source}", f"--root={tmp_path / 'plain'}"]) == 0
    click = [(2, 20, 20, 1), (3, 20, 20, 0), *((frame, 20, 20, 0) for frame in (5, 5, 5))]
    drag = [(4, 40, 40, 1), (4, 60, 40, 1), (5, 90, 50, 1), (6, 100, 60, 0), *[(6, 100, 60, 0)] * 3]
    expected = [("Click it", *step) for step in click] + [('Drag "it", über', *step) for step in drag]
    assert converted(tmp_path / "plain") == expected

    # On another clock, of a monitor left of the main one, in a folder, as JSON Lines from Windows.
    (folder := tmp_path / "in").mkdir()
    video(folder / "b.MP4")
    lines = [
        json.dumps(
            {"Time": each.time + 1.7e9, "x": each.x - 320, "y": each.y, "button": each.down, "task": task}
        )
        for task, log in episodes_of(read_log(tmp_path / "a.csv"), None)
        for each in log
    ]
    (folder / "b.jsonl").write_bytes("\r\n".join([*lines, ""]).encode("utf-8-sig"))
    flags = [
        f"--source={folder}",
        "--offset=1.7e9",
        "--region=-320,0,320,240",
        f"--root={tmp_path / 'other'}",
    ]
    assert cli.main(["convert", "recording", *flags]) == 0
    assert [row[:1] + row[2:] for row in converted(tmp_path / "other")] == [
        row[:1] + row[2:] for row in expected
    ]


@pytest.mark.parametrize("delimiter", ";\t")
def test_a_log_from_a_spreadsheet_is_the_same_log(tmp_path, delimiter):
    (tmp_path / "a.csv").write_text(plain := LOG.replace(", über", ""), "utf-8")
    saved = (
        plain.replace(",", delimiter).replace("Click it", "Click\xa0it ").replace("\n", "\r\n")
        + delimiter * 4
    )
    (tmp_path / "b.csv").write_bytes(
        ("My session, day 1\r\n\r\n" + saved.replace(".", ",")).encode("utf-8-sig")
    )
    rows = [{"time": 1, "x": 2, "y": 3, "button": 0, "task": each} for each in ("Do it", float("nan"))]
    (tmp_path / "c.jsonl").write_text("\n".join(map(json.dumps, rows)))
    a, b, c = (episodes_of(read_log(tmp_path / name), None) for name in ("a.csv", "b.csv", "c.jsonl"))
    assert a == b and [task for task, _ in c] == ["Do it"]


@pytest.mark.parametrize(
    ("old", "new", "complaint"),
    [
        ("time,", "when,", "no header with the columns"),
        ("1.2,60", "1.1,60", "Line 8 of a.csv is earlier"),
        ("Click it", "", "no instruction"),
        ("1.12,40,40", "1.12,400,40", "Line 7 of a.csv: The button is used at (400, 40), outside"),
        ("1.6,100,60", "1.6,900,60", "Line 10 of a.csv: The button is used at (900, 60), outside"),
        ("1.6,100,60,0,", "1.6,100,60,0,\n3.5,9,9,1,\n3.6,9,9,0,", "Line 11 of a.csv: It is at 3.5 s"),
        (LOG.partition("\n")[2], "0.5,0.1,0.8,0,Do it\n1,0.3,0.4,1,\n2,1,0.5,0,", "look like fractions"),
        ("100,60,0", "100,60,1", "still down"),
        ("1.45,90,50,,\n1.6", "1450,90,50,,\n1600", "Times are in seconds"),
        ("20,20,1", "20,20,right", "1, 0 or nothing"),
    ],
)
def test_a_bad_log_is_refused_and_leaves_nothing(tmp_path, refused, old, new, complaint):
    video(tmp_path / "a.mkv")
    (tmp_path / "a.csv").write_text(LOG.replace(old, new), "utf-8")
    before = digest(tmp_path)
    assert complaint in refused("convert", "recording", f"--source={tmp_path}", f"--root={tmp_path / 'out'}")
    assert digest(tmp_path) == before


def test_a_target_that_appears_under_a_waiting_pointer_is_on_the_screenshot_of_its_press():
    log = events((0.2, 10, 10, 0), (1, 200, 100, 0), (2.8, 220, 110, 0), (3, 220, 110, 1), (3.1, 220, 110, 0))
    assert resample(log, [at / 10 for at in range(45)], 10, *SCREEN)[0][0] == 2.8


@pytest.mark.parametrize("suffix", ["avi", "flv", "mp4"])
def test_frames_keep_their_order_and_their_bt709_colours(tmp_path, suffix):
    with av.open(str(file := tmp_path / f"a.{suffix}"), "w") as container:
        stream = container.add_stream(
            "libx264", 10, width=64, height=64, options={"x264-params": "b-adapt=0"}
        )
        stream.codec_context.colorspace = 1
        for number in range(12):
            planes = np.empty((96, 64), np.uint8)
            planes[:64], planes[64:80], planes[80:] = 148 if number == 0 else 15 * number, 84, 58
            container.mux(stream.encode(av.VideoFrame.from_ndarray(planes, "yuv420p")))
        container.mux(stream.encode())
    video = Video(file)
    times, pictures = zip(*video.frames(video.times), strict=True)
    greens = [each.getpixel((9, 9))[1] for each in pictures[1:]]
    assert times == pytest.approx(np.arange(12) / 10) and greens == sorted(set(greens))
    assert pictures[0].getpixel((9, 9)) == pytest.approx((30, 200, 60), abs=3)


def ducktrack(folder, about, *more):
    def event(time, action, x=None, y=None, **fields):
        return {"time_stamp": 500 + time, "action": action} | ({"x": x, "y": y} if x else {}) | fields

    def click(time, x, y):
        return [event(time + 0.02 * up, "click", x, y, button="left", pressed=not up) for up in (0, 1)]

    log = [event(0.1, "release", name="t"), event(0.5, "move", 600, 400), *click(1.01, 40.5, 40.5)]
    log += [
        *(event(1.2, action, **fields) for action, fields in more),
        *click(2, 630, 5),
        *click(2.7, 620, 30),
    ]
    folder.mkdir(parents=True)
    video(folder / "2026-10-20 17-19-53.mp4")
    (folder / "events.jsonl").write_text("\n".join(map(json.dumps, log)))
    timings = {"OBS_WEBSOCKET_OUTPUT_STARTED": [500], "OBS_WEBSOCKET_OUTPUT_STOPPING": [503]}
    metadata = {"screen_width": 640, "screen_height": 480, "obs_record_state_timings": timings}
    (folder / "metadata.json").write_text(json.dumps(metadata))
    (folder / about[0]).write_text(about[1])


def test_ducktracks_folders_convert_without_the_stopping_clicks_or_episodes_with_keys(
    tmp_path, refused, caplog
):
    ducktrack(tmp_path / "in/a", ("README.md", "Click it"))
    ducktrack(tmp_path / "in/b", ("task_name.json", '{"task_name": "Press it"}'))
    ducktrack(tmp_path / "in/c", ("README.md", "Copy it"), ("press", {"name": "ctrl"}))
    ducktrack(tmp_path / "in/d", ("README.md", "Find it"), ("scroll", {"x": 9, "y": 9, "dx": 0, "dy": 1}))
    assert (
        cli.main(["convert", "recording", f"--source={tmp_path / 'in'}", f"--root={tmp_path / 'out'}"]) == 0
    )
    presses = [row for row in converted(tmp_path / "out") if row[-1]]
    assert presses == [("Click it", 3, 20, 20, 1), ("Press it", 3, 20, 20, 1)]
    assert "'key'" in caplog.text and "'scroll'" in caplog.text
    assert (tmp_path / "out").stat().st_mode & 0o077 == 0
    assert "No episode" in refused(
        "convert", "recording", f"--source={tmp_path / 'in/c'}", f"--root={tmp_path / 'no'}"
    )


def test_a_file_that_is_no_video_or_has_no_log_is_named(tmp_path, refused):
    (tmp_path / "a.mp4").write_text("text")
    flags = ["convert", "recording", f"--source={tmp_path / 'a.mp4'}", f"--root={tmp_path / 'out'}"]
    assert "needs one log beside it" in refused(*flags)
    (tmp_path / "a.csv").write_text(LOG, "utf-8")
    assert "Cannot read the video" in refused(*flags)


@pytest.mark.slow
def test_record_repeats_an_episode_with_a_key_and_survives_a_kill_and_ctrl_c_while_it_saves(tmp_path):
    command = [BIN / "lerobot-gui", "record", f"--root={tmp_path / 'data'}", "--delay=0", "--rest=1"]
    stroke = [(500, 300, 0), *((300 + 10 * at, 300, 1) for at in range(11)), (400, 300, 0)]

    def start(instruction):
        recorder.stdin.write(instruction + "\n")
        recorder.stdin.flush()
        assert any("Recording:" in line for line in recorder.stderr)

    def launch():
        pipes = {"stdin": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
        return subprocess.Popen(command, **pipes, preexec_fn=lambda: signal.signal(2, signal.SIG_DFL))

    with Sandbox(1024, 720) as sandbox, sandbox.current(), Person() as person:
        sandbox.write(".mtpaint", "window_x = 0\nwindow_y = 0\nwindow_w = 1000\nwindow_h = 680\n")
        Image.new("RGB", (800, 500), "white").save(sandbox.home / "blank.png")
        sandbox.start("mtpaint", "blank.png")
        wait_for(lambda: len(sandbox.desktop.screenshot().getcolors(2**24)) > 200, "mtPaint")
        sandbox.desktop.display.wait_until_still(most=5, quiet=0.5)
        person.do([(700, 8, 1), (700, 8, 0)])  # the title bar
        load_pynput().keyboard.Controller().tap(load_pynput().keyboard.Key.f4)  # the brush
        with launch() as recorder:
            start("Draw a line")
            person.do(stroke)
            assert any("Saved episode 1" in line for line in recorder.stderr)
            start("Lost")
            person.do([(300, 350, 0)])
            recorder.kill()
        assert not (tmp_path / "data").exists()
        with launch() as recorder:
            start("Make a dot")
            person.do([(700, 450, 1), (700, 450, 0)])
            person.mouse.click(load_pynput().mouse.Button.right)
            assert "Discarded" in next(recorder.stderr) and "Recording:" in next(recorder.stderr)
            load_pynput().keyboard.Controller().tap(load_pynput().keyboard.Key.shift)
            assert "'key'" in next(recorder.stderr) and "Recording:" in next(recorder.stderr)
            time.sleep(0.3)
            person.do([(600, 400, 1), (600, 400, 0)], pace=0.01)
            assert "Saving" in next(recorder.stderr)
            recorder.send_signal(signal.SIGINT)
            recorder.communicate()
        assert recorder.returncode == 0

    reader = DatasetReader(str(tmp_path / "data"))
    line, dot = (reader.episode(number).frames for number in reader.indices)
    assert (line[0].task, line[0].action, line[-1].action) == (
        "Draw a line",
        (300, 300, True),
        (400, 300, False),
    )
    assert [frame.action for frame in dot] == [(600, 400, True), *[(600, 400, False)] * 4]
    for frames, place in ((line, (300, 300)), (dot, (600, 400))):
        before, after = (Image.open(io.BytesIO(frames[at].screen)).getpixel(place) for at in (0, -1))
        assert before == (255, 255, 255) != after
    ((_, log),) = episodes_of(read_log(tmp_path / "data/events/000000.csv"), "Draw a line")
    assert [event[1:4] for event in log if event.down][-1] == (400, 300, True) and len(log) > len(stroke)
    assert (tmp_path / "data").stat().st_mode & 0o077 == 0
