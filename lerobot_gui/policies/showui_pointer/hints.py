"""Two rough guesses that get reading started, and fade away.

Which words are names can be learned only once letters are read, and letters only once the names are known.
So at first rare words count as names, and a label beside the pointer as the one that is meant.
An icon's name is spelled nowhere on the screen, so for those the first guess stays.
"""

import torch
import torch.nn.functional as F
from torch import Tensor, nn

from lerobot_gui.policies.showui_pointer.gestures import Kind
from lerobot_gui.policies.showui_pointer.reading import Instructions, Spelled
from lerobot_gui.policies.showui_pointer.samples import GESTURES_PER_SAMPLE, Sample
from lerobot_gui.policies.showui_pointer.senses import Texts

SAMPLES = 10_000
"""With a hint, in each process. Samples of one or two gestures are not counted."""
BUCKETS = 4096
COMMON = 0.03  # the share of samples from which a word is no name
SPREADS = ((30.0, 24.0), (130.0, 100.0))  # px from a label to the pointer: beside it, or on its thing
SHARPNESS = 12


class Hints(nn.Module):
    lessons: Tensor
    words: Tensor

    def __init__(self) -> None:
        super().__init__()
        self.register_buffer("lessons", torch.zeros((), dtype=torch.long))
        self.register_buffer("words", torch.zeros(BUCKETS, dtype=torch.int32))

    def forward(self, sample: Sample, labels: Spelled, said: Instructions) -> Tensor:
        """A loss for each gesture."""
        texts, paths = sample.texts, sample.paths
        if self.lessons >= SAMPLES or len(paths.kind) < GESTURES_PER_SAMPLE // 4:
            return torch.zeros_like(said.summary[:, 0])
        buckets = _buckets(texts)
        if self.training:
            self.lessons += 1
            self.words[buckets[texts.present].unique()] += 1
        with torch.autocast(buckets.device.type, enabled=False):
            rare = self.words[buckets] < 1.5 + COMMON * self.lessons
            shares = said.shares[..., : rare.shape[1]].clamp(1e-4, 1 - 1e-4)
            odd = F.binary_cross_entropy(
                shares, (0.1 + 0.7 * rare)[:, None].expand_as(shares), reduction="none"
            )

            away = (paths.anchors[:, :, None] - labels.boxes[:, :2]) * paths.supervision_mask[:, :, None]
            beside, around = (-(away / away.new_tensor(spread)).square().sum(-1) / 2 for spread in SPREADS)
            near = torch.stack([torch.logaddexp(beside, around - 4)[:, 0], beside[:, 1]], dim=1)
            counts = (
                paths.supervision_mask.any(-1) & (paths.kind != Kind.DRAWING)[:, None] & (near.amax(-1) > -6)
            )
            guess = (SHARPNESS * labels.likeness(said.spellings)).log_softmax(-1)
            missed = -(guess + (near - near.amax(-1, True)).clamp(min=-12)).logsumexp(-1)
        left = 1 - self.lessons / SAMPLES
        return 3 * left**2 * (missed * counts).sum(1) + 0.3 * left**10 * (odd * texts.present[:, None]).sum(
            (1, 2)
        )

    def rarity(self, texts: Texts) -> Tensor:
        """(N, tokens): shares that favour each instruction's rarest tokens."""
        return F.normalize(texts.present / (self.words[_buckets(texts)] + 2.0) ** 2, p=1, dim=1)


def _buckets(texts: Texts) -> Tensor:
    return (texts.words[..., :6].long() * 31 ** torch.arange(6, device=texts.words.device)).sum(-1) % BUCKETS
