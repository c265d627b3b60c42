"""Names what the policy has chosen, or nearly chosen, by the text and the boxes that it has seen."""

from itertools import groupby

import numpy as np

from lerobot_gui.core.result import Element
from lerobot_gui.policies.showui_pointer_v2.boxes import Floats, centres, distances, grown, ious, share_within
from lerobot_gui.policies.showui_pointer_v2.elements import Change
from lerobot_gui.policies.showui_pointer_v2.fusion import Fused
from lerobot_gui.policies.showui_pointer_v2.layout import Layout
from lerobot_gui.policies.showui_pointer_v2.network import held_boxes, referred

MAX_WORDS = 12
CANDIDATES, LEAST_SCORE = 5, 0.03
BESIDE = 3  # heights of the text


def element_at(fused: Fused, point: Floats, score: float) -> Element:
    layout = fused.layout
    words = layout.phrase_boxes[_words(layout) & (distances(layout.phrase_boxes, point) <= 2)]
    return _named(layout, words[0] if len(words) else held_boxes(fused, point[None])[0], score)


def candidates(fused: Fused) -> list[Element]:
    """The likeliest referents, of which no two are the same thing."""
    scores, boxes = referred(fused)[0], fused.layout.phrase_boxes
    kept: list[int] = []
    for at in np.argsort(-scores)[: 4 * CANDIDATES].tolist():
        if at and scores[at] >= LEAST_SCORE and not (ious(boxes[[at]], boxes[kept]) > 0.5).any():
            kept.append(at)
    return [_named(fused.layout, boxes[at], float(scores[at])) for at in kept[:CANDIDATES]]


def lines(fused: Fused) -> list[Element]:
    """In the order of reading, each with its score as a referent."""
    layout, scores = fused.layout, referred(fused)[0]
    phrases = (list(words) for _, words in groupby(layout.order, layout.elements.phrase.__getitem__))
    return [
        Element(
            " ".join(layout.elements.texts[each]),
            tuple(layout.phrase_boxes[each[0]].tolist()),
            float(scores[each].max()),
        )
        for each in phrases
    ]


def _words(layout: Layout) -> np.ndarray:
    return layout.elements.is_word & (layout.elements.change != Change.GONE)


def _named(layout: Layout, box: Floats, score: float) -> Element:
    """By the words in it, or else by those just beside it."""
    words, phrases = _words(layout), layout.elements.phrase
    within = words & (share_within(layout.boxes, grown(box, 2)[None])[:, 0] > 0.6)
    away = np.where(words, distances(layout.boxes, centres(box)), np.inf)
    if not within.any() and away.min() < BESIDE * layout.unit:
        within = phrases == phrases[away.argmin()]
    text = " ".join(layout.elements.texts[[at for at in layout.order if within[at]][:MAX_WORDS]])
    return Element(text, tuple(box.tolist()), score)
