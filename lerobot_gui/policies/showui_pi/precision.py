"""Acting in bfloat16 with a model whose own weights must stay in float32."""

from collections.abc import Callable
from copy import deepcopy
from typing import Any

from torch import nn

from lerobot_gui.policies.common.hardware import choose_dtype


class Bfloat16Copy:
    def __init__(self) -> None:
        self._stamp: list[Any] = []
        self._copy: Any = None

    def of(self, model: Any, on_change: Callable[[], None]) -> Any:
        """The model as if loaded in bfloat16; or itself, if it names a precision or bfloat16 is slow here."""
        weights = list(model.parameters())
        if model.config.dtype or choose_dtype(None, weights[0].device.type) == "float32":
            return model
        stamp = [mark for each in weights for mark in (each.data_ptr(), each.is_inference() or each._version)]
        if stamp != self._stamp:
            towers = model.vlm_with_expert.parameters()
            halved = {
                id(each): nn.Parameter(each.detach().bfloat16(), requires_grad=False) for each in towers
            }
            self._stamp, self._copy = stamp, deepcopy(model, halved | {id(model.config): model.config}).eval()
            on_change()
        return self._copy
