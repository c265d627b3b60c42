"""A GPU without one: tensors that compute on the CPU, say that they are on cuda:0, and refuse to meet others.

It serves forward passes. With `tf32`, products take 10 bits of each mantissa, as tensor cores do.
"""

from contextlib import ExitStack, contextmanager
from unittest import mock

import torch
from torch.utils._python_dispatch import TorchDispatchMode
from torch.utils._pytree import tree_leaves, tree_map_only

aten = torch.ops.aten
DEVICE = torch.device("cuda", 0)
CROSSING = {aten.copy_, aten._has_compatible_shallow_copy_type}
INDEXING = {aten.index, aten.index_put, aten.index_put_, aten._index_put_impl_}
"""A tensor on the GPU takes indices from the CPU, but not the other way round."""
FACTORS = {
    aten.mm: (0, 1),
    aten.bmm: (0, 1),
    aten.convolution: (0, 1),
    aten.addmm: (1, 2),
    aten.baddbmm: (1, 2),
}


class OnGpu(torch.Tensor):
    __torch_function__ = torch._C._disabled_torch_function_impl

    def __new__(cls, values):
        layout = {"strides": values.stride(), "storage_offset": values.storage_offset()}
        tensor = cls._make_wrapper_subclass(cls, values.shape, dtype=values.dtype, device=DEVICE, **layout)
        tensor.inner = values
        return tensor

    @classmethod
    def __torch_dispatch__(cls, *_):
        raise RuntimeError("A tensor has outlived its simulated device.")

    def __repr__(self):
        return f"OnGpu({self.inner})"

    def tolist(self):
        return self.inner.tolist()

    def data_ptr(self):
        return self.inner.data_ptr()

    def __tensor_flatten__(self):
        return ["inner"], None

    @staticmethod
    def __tensor_unflatten__(parts, *_):
        return OnGpu(parts["inner"])


class _Dispatch(TorchDispatchMode):
    def __init__(self, tf32):
        super().__init__()
        self.tf32, self.seen = tf32, set()

    def __torch_dispatch__(self, operator, types, args=(), kwargs=None):
        kwargs, kind = dict(kwargs or {}), operator.overloadpacket
        tensors = [each for each in tree_leaves((args, kwargs)) if isinstance(each, torch.Tensor)]
        if lands := any(isinstance(each, OnGpu) for each in tensors):
            self.seen.add((kind, tensors[0].dtype))
            checked = [] if kind in CROSSING else args[:1] if kind in INDEXING else tensors
            if any(each.ndim and not isinstance(each, OnGpu) for each in checked):
                raise RuntimeError(f"{operator} got tensors of two devices.")
        if kwargs.get("device") is not None:
            lands, kwargs["device"] = torch.device(kwargs["device"]).type == "cuda", torch.device("cpu")
        plain, kwargs = tree_map_only(OnGpu, lambda each: each.inner, (list(args), kwargs))
        if lands and self.tf32:
            if kind is aten._euclidean_dist:
                raise RuntimeError("cdist squares pixel positions in a product, which TF32 rounds.")
            for at in FACTORS.get(kind, ()):
                plain[at] = _rounded(plain[at])
        if kind in (aten._softmax, aten._log_softmax) and plain[2]:  # only a GPU widens as it goes
            plain = [plain[0].float(), plain[1], False]
        result = operator(*plain, **kwargs)
        if operator._schema.is_mutable and result is plain[0]:
            return args[0]
        return tree_map_only(torch.Tensor, OnGpu, result) if lands else result


def _rounded(factor):
    if factor.dtype != torch.float32:
        return factor
    mantissa, exponent = factor.frexp()
    return torch.ldexp((mantissa * 2**11).round(), exponent - 11)


@contextmanager
def simulated_cuda(tf32=False):
    """Yields the set of operators, each with its first tensor's dtype, that have run on the device."""
    answers = {"_lazy_init": None, "is_available": True, "is_bf16_supported": True, "current_device": 0}
    torch._C._ensureCUDADeviceGuardSet()
    with ExitStack() as stack:
        for name, answer in answers.items():
            stack.enter_context(mock.patch.object(torch.cuda, name, return_value=answer))
        stack.enter_context(torch.backends.cudnn.flags(enabled=False))
        stack.callback(torch._C._set_only_lift_cpu_tensors, torch._C._only_lift_cpu_tensors())
        torch._C._set_only_lift_cpu_tensors(True)  # so that `torch.tensor` makes its copy through an operator
        stack.enter_context(torch.no_grad())
        yield stack.enter_context(_Dispatch(tf32)).seen
