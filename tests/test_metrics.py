"""Each metric against values worked out by hand."""

import math

import pytest
from hypothesis import given
from hypothesis import strategies as st
from support.paths import path

from lerobot_gui.core import gesture
from lerobot_gui.core.action import NO_ACTION
from lerobot_gui.scoring.estimates import Estimate, mean, mean_of_groups, rate
from lerobot_gui.scoring.offline import measure
from lerobot_gui.scoring.protocol import SUCCESS, Metric
from lerobot_gui.scoring.results import summarise
from lerobot_gui.scoring.stills import measure_drag
from lerobot_gui.tasks import paths

CORNER = path((100, 100, 1), (200, 100, 1), (200, 200, 1), (200, 200, 0))
steps = st.lists(st.tuples(st.integers(0, 500), st.integers(0, 500), st.booleans()), max_size=12)


def test_intervals():
    value, interval = rate([1] * 81 + [0] * 182)  # Newcombe's example
    assert (value, *interval) == pytest.approx((30.80, 25.53, 36.62), abs=0.01)
    assert rate([0] * 20).interval == pytest.approx((0, 16.11), abs=0.01)
    # The standard deviation of 10, 20 and 30 is 10.
    assert mean([10, 20, 30]).interval == pytest.approx((20 - 19.6 / 3**0.5, 20 + 19.6 / 3**0.5), abs=0.01)
    assert mean([7]) == (7, None) and mean([0, 100], 100).interval == (0, 100)
    # Sides of 6 and 8 below, and of 10 and 24 above.
    assert mean_of_groups([Estimate(50, (44, 60)), Estimate(30, (22, 54))]) == (40, (35, 53))


def test_overall_is_the_mean_over_domains_and_leaves_clicks_apart():
    def episodes(domain, *results):
        facts = {"domain": domain, "category": "kind", "error": None}
        return [
            facts | {"metrics": {"success_rate": ok, "miss": 8.0 * ok}, "reason": None if ok else "no"}
            for ok in results
        ]

    metrics = [SUCCESS, Metric("miss", "Miss", "px", binary=False)]
    summary = summarise(episodes("a", 1, 1, 1, 0) + episodes("b", 0) + episodes("click", 1, 1, 1), metrics)
    assert [summary["overall"][key] for key in ("success_rate", "miss", "episodes")] == [37.5, 3, 5]
    assert summary["overall"]["failures"] == {"no": 2} and summary["pooled"]["success_rate"] == 75
    assert summary["domains"]["a"]["categories"]["kind"]["success_rate"] == 75
    assert summarise(episodes("click", 1, 0), metrics)["overall"]["success_rate"] == 50


def test_the_offline_metrics():
    truth = path((2, 3, 1), (102, 3, 1), (202, 3, 1), (212, 3, 0))
    guided = path((2, 33, 1), (114, 19, 1), (202, 3, 1), (212, 24, 0))  # 30, 20, 0 and 21 px away
    own = path((2, 3, 1), (202, 3, 1), (302, 3, 1), (402, 3, 0))  # sweeps over the goal
    assert measure(guided, own, [NO_ACTION, *truth[:-1]], truth) == {
        "trajectory_error": 71 / 4,
        "step_accuracy": 50,
        "endpoint_accuracy": False,
        "echo_trajectory_error": (5 + 100 + 100 + 10) / 4,
        "echo_step_accuracy": 25,  # no action is 5 px from the press, and still no hit
        "echo_endpoint_accuracy": True,
        "own_trajectory_error": (0 + 100 + 100 + 190) / 4,
        "own_best_step_accuracy": True,
        "own_final_step_accuracy": False,
    }


def test_distance_and_recall_of_a_drag():
    wanted, size = path((0, 0, 1), (400, 300, 0)), (800, 600)  # 1000 and 500 px from the farthest corner
    assert measure_drag(path((60, 80, 1), (430, 340, 0)), wanted, size) == (
        {"recall": True, "distance": 10},
        None,
    )
    metrics, reason = measure_drag(path((0, 0, 1), (400, 401, 0)), wanted, size)
    assert (metrics, reason) == ({"recall": False, "distance": pytest.approx(10.1)}, "wrong target")
    assert measure_drag(None, wanted, size) == ({"recall": False, "distance": 100}, "did not press")


def test_the_distance_is_to_the_polyline_not_its_waypoints():
    points = path((140, 115, 1), (160, 85, 1), (230, 240, 1))
    assert [paths.nearest(point, CORNER) for point in points] == [(15, 0), (15, 1), (50, 2)]


@pytest.mark.parametrize(
    ("made", "reason"),
    [
        ([(112, 116, 1), (0, 0, 1), (216, 212, 0)], None),
        ([(200, 200, 0)], "did not press"),
        ([(121, 100, 1), (200, 200, 0)], "missed the grab"),
        ([(100, 100, 1), (200, 200, 1)], "never released"),
        ([(100, 100, 1), (210, 150, 0)], "released early"),
        ([(100, 100, 1), (200, 230, 0)], "overshot"),
        ([(100, 100, 1), (210, 280, 0)], "overshot"),
        ([(100, 100, 1), (200, 200, 1), (300, 200, 0)], "wrong target"),
        ([(100, 100, 1), (200, 200, 0), (9, 9, 1), (9, 9, 0)], "pressed again"),
    ],
)
def test_each_failure_has_its_reason(made, reason):
    assert paths.fault(gesture.strokes(path(*made)), [CORNER]) == reason


def test_a_click_is_not_a_short_drag_or_a_ring_and_one_stroke_is_not_two():
    click = path((100, 100, 1), (100, 100, 0))
    for wanted in (path((100, 100, 1), (112, 100, 0)), [*CORNER[:3], click[1]]):
        assert paths.fault([click], [wanted]) == "released early"
    assert paths.fault([click], [click, CORNER]) == "stopped short"


@given(steps, st.floats(0, 2 * math.pi))
def test_a_path_passes_against_itself_and_fails_when_shifted(rows, angle):
    wanted = gesture.strokes(path(*rows, (0, 0, 0)))
    assert paths.fault(wanted, wanted) is None
    assert sum(step.down for stroke in wanted for step in stroke) == sum(down for _, _, down in rows)
    shifted = [
        path(*[(x + 21 * math.cos(angle), y + 21 * math.sin(angle), m) for x, y, m in each])
        for each in wanted
    ]
    assert (paths.fault(shifted, wanted) is None) == (not wanted)
