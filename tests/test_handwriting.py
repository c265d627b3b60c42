"""The expert's handwriting fits its box in few steps, and the verifier reads it and nothing else."""

import string

import numpy as np
import pytest
from measurements import handwriting as check

from lerobot_gui.core.errors import InputError
from lerobot_gui.tasks.ink_recognition import reads_as
from lerobot_gui.tasks.lettering import MAX_STEP, handwrite

# Not the task's vocabulary, so that a new word there does not redraw every case here.
WORDS = ("quick", "brown", "fox", "jumps", "over", "lazy", "dog", "with", "five", "little")
CANVAS = (0, 0, 1700, 800)


def write(text, box=CANVAS, seed=0):
    return handwrite(text, box, np.random.default_rng(seed))


@pytest.mark.parametrize("box", [(30, 200, 180, 70), (5, 5, 180, 800), (0, 90, 1700, 70), CANVAS])
@pytest.mark.parametrize("text", ["ill", "Jiggly", "WOMBAT MEOWS"])
def test_the_text_fits_its_box_in_short_steps(box, text):
    for seed in range(10):
        strokes = write(text, box, seed)
        points = np.concatenate(strokes) - box[:2]
        assert (points > 0).all() and (points < box[2:]).all()
        assert points[:, 0].min() < 70
        assert abs(points[:, 1].min() + points[:, 1].max() - box[3]) / 2 <= 20
        for stroke in strokes:
            assert len(stroke) >= 2
            assert np.hypot(*np.diff(stroke, axis=0).T).max() <= MAX_STEP + 1e-6


def test_letters_take_few_points():
    texts = [check.draw_text(WORDS, np.random.default_rng(seed)) for seed in range(50)]
    points = sum(len(stroke) for seed, text in enumerate(texts) for stroke in write(text, seed=seed))
    assert points / len("".join(texts).replace(" ", "")) < 9


def test_the_seed_alone_decides_the_hand():
    first, again, other = (np.concatenate(write("hand", seed=seed)) for seed in (1, 1, 2))
    assert np.array_equal(first, again)
    assert not np.array_equal(first, other)


@pytest.mark.parametrize("character", ["é", "7", "\n"])
def test_a_character_without_strokes_is_named(character):
    for call in (write, lambda text: reads_as([], text)):
        with pytest.raises(InputError) as error:
            call(f"caf{character}")
        assert repr(character) in str(error.value)


def test_blank_text_cannot_be_written():
    with pytest.raises(InputError, match="no letters"):
        write(" ")


@pytest.mark.parametrize("text", [string.ascii_lowercase, string.ascii_uppercase])
def test_every_letter_is_read(text):
    assert reads_as(write(text), text)


@pytest.mark.parametrize("kind", check.RIGHT)
def test_right_ink_is_accepted(kind):
    assert [
        text for text, ink in check.cases(check.RIGHT[kind], 8, 0, WORDS) if not reads_as(ink, text)
    ] == []


@pytest.mark.parametrize("kind", check.WRONG)
def test_wrong_ink_is_rejected(kind):
    assert [text for text, ink in check.cases(check.WRONG[kind], 8, 0, WORDS) if reads_as(ink, text)] == []


@pytest.mark.parametrize(
    "pair",
    [
        "cat/cot",
        "hand/band",
        "cat/eat",
        "not/hot",
        "cure/curve",
        "haue/have",
        "salt/slat",
        "fail/fall",
        "skill/skil",
        "clog/dog",
        "burn/bum",
        "COAT/GOAT",
        "cat/CAT",
        "red cat/redcat",
        "red cat/cat red",
    ],
)
def test_near_misses_are_told_apart(pair):
    one, other = pair.split("/")
    assert not reads_as(write(one), other)
    assert not reads_as(write(other), one)


def test_a_dot_may_be_one_point_and_strokes_may_be_lists():
    ink = [(stroke[:1] if np.ptp(stroke, axis=0).max() < 8 else stroke).tolist() for stroke in write("jig")]
    assert sum(len(stroke) == 1 for stroke in ink) == 2
    assert reads_as([[], *ink], "jig")


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("text", ["ill", "cat", "red cat"])
@pytest.mark.parametrize(
    "ink",
    [
        [],
        [[]],
        [[(5, 5)]],
        [[(5, 5), (5, 5)]] * 8,
        [[(x, x % 7)] for x in range(250)],
        [[(10 * x, 0), (10 * x + 5, 0)] for x in range(8)],
        [[(0, 10 * y), (0, 10 * y + 5)] for y in range(8)],
        [[(0, 0), (9, 9)]] * 8,
        [[(0, 0), (np.nan, 9)]] * 8,
    ],
)
def test_degenerate_ink_is_rejected(ink, text):
    assert reads_as(ink, text) is False
