"""CUDA graphs: thousands of small kernels, captured once and then launched in one call."""

import logging
from collections.abc import Callable, Hashable, Iterable, Sequence
from functools import cache
from typing import Any

import torch
from torch import Tensor

KEPT = 8
"""Graphs in the whole process. One more replaces them all."""
AGREEMENT = 1e-4  # model units: a fifth of a pixel

_graphs: dict[Hashable, "CapturedGraph"] = {}
"""They are freed only all at once, and not with their network. In some versions of PyTorch, freeing one frees
the cuBLAS workspace that all others of its stream use (pytorch/pytorch#193402)."""


class CudaGraphs:
    """The captured graphs of one function, one for each shape of its inputs."""

    def __init__(self) -> None:
        self._owner = object()
        self._usable = True

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), ()  # a copy of the network has its weights elsewhere

    def run(
        self,
        function: Callable[..., Tensor],
        inputs: Sequence[Tensor],
        weights: Iterable[Tensor],
        settings: Hashable,
    ) -> Tensor:
        """`function(*inputs)`, without gradients. It may depend on `weights` and `settings` as well."""
        if not self._usable:
            return function(*inputs)
        key = (
            self._owner,
            # A graph sees a weight change in place, but would read on from where a replaced one used to be.
            tuple((weight.data_ptr(), weight.dtype) for weight in weights),
            settings,
            torch.is_autocast_enabled("cuda") and torch.get_autocast_dtype("cuda"),
            torch.is_inference_mode_enabled(),
            *((tensor.shape, tensor.dtype) for tensor in inputs),
        )
        if key not in _graphs:
            if len(_graphs) >= KEPT:
                _graphs.clear()
            try:
                _graphs[key] = CapturedGraph(function, inputs)
            except RuntimeError as error:
                logging.getLogger(__name__).warning("Going on without CUDA graphs: %s", str(error))
                _graphs.clear()  # since the failed one is freed
                self._usable = False
                return function(*inputs)
        return _graphs[key].replay(inputs)


class CapturedGraph:
    def __init__(self, function: Callable[..., Tensor], inputs: Sequence[Tensor]) -> None:
        self._inputs = [tensor.clone() for tensor in inputs]
        self._graph = torch.cuda.CUDAGraph()
        stream = _capture_stream(inputs[0].device)
        stream.wait_stream(torch.cuda.current_stream(stream.device))
        # Autocast's cached copies of the weights would be freed while the graph still reads them.
        autocast = torch.autocast("cuda", enabled=torch.is_autocast_enabled("cuda"), cache_enabled=False)
        with torch.cuda.device(stream.device), autocast:
            with torch.cuda.stream(stream):
                # Libraries set themselves up at first use, which cannot be recorded.
                plain = function(*self._inputs)
            # A data loader's thread may pin memory meanwhile.
            with torch.cuda.graph(self._graph, stream=stream, capture_error_mode="thread_local"):
                self._output = function(*self._inputs)
        if not torch.allclose(self.replay(inputs), plain, rtol=0, atol=AGREEMENT):
            raise RuntimeError("a replay differs from the plain computation")

    def replay(self, inputs: Sequence[Tensor]) -> Tensor:
        for recorded, given in zip(self._inputs, inputs, strict=True):
            recorded.copy_(given)
        with torch.cuda.device(self._output.device):
            self._graph.replay()
        return self._output.clone()


@cache
def _capture_stream(device: torch.device) -> torch.cuda.Stream:
    """Shared, since cuBLAS keeps a workspace for every stream that it has run on."""
    return torch.cuda.Stream(device)
