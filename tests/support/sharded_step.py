"""Run by torchrun: one bf16 step under FSDP2, with the policy's own wrap units, against the unsharded one.

Accelerate shards only across GPUs, so this applies `fully_shard` the way that it does, on CPUs.
"""

import os
import sys

import tiny
import torch
import torch.distributed as dist
from lerobot.distributed import full_model_state_dict
from torch.distributed.device_mesh import init_device_mesh
from torch.distributed.fsdp import MixedPrecisionPolicy, fully_shard

from lerobot_gui.policies.showui_pi.modeling_showui_pi import ShowUIPiPolicy

dist.init_process_group("gloo")
checkpoint = sys.argv[1]
plain, sharded = (ShowUIPiPolicy.from_pretrained(checkpoint).train() for _ in range(2))
options = {
    "mesh": init_device_mesh("cpu", (2,)),
    "mp_policy": MixedPrecisionPolicy(torch.bfloat16, torch.bfloat16, torch.bfloat16),
}
units = [module for module in sharded.modules() if type(module).__name__ in sharded._fsdp_wrap_modules]
assert {type(unit).__name__ for unit in units} == set(sharded._fsdp_wrap_modules)
for unit in [*units, sharded]:
    fully_shard(unit, **options)

states = []
batch = tiny.batch(plain.config, [(1000, 500, 1), (900, 400, 0)], state=(1919, 1079, 1))
for policy in (plain, sharded):
    policy.model.state_proj.register_forward_pre_hook(lambda module, inputs: states.append(inputs[0]))
    with torch.autocast("cpu", torch.bfloat16):
        loss, _ = policy(batch, noise=torch.full((1, 20, 3), 0.2), time=torch.tensor([0.5]))
    loss.backward()

assert torch.equal(*states), "x = 1919 was rounded on its way in"
expected = torch.cat([p.grad.flatten() for p in plain.parameters() if p.requires_grad])
found = torch.cat([p.grad.full_tensor().flatten() for p in sharded.parameters() if p.requires_grad])
assert torch.cosine_similarity(expected, found, dim=0) > 0.99
gathered = full_model_state_dict(sharded)  # what a checkpoint is saved from
if dist.get_rank() == 0:
    torch.testing.assert_close(gathered, dict(plain.state_dict()), rtol=0, atol=0)
    print("sharded and plain agree", flush=True)
dist.barrier()
dist.destroy_process_group()
os._exit(0)  # the mesh keeps gloo's threads alive, and they can abort an interpreter that is shutting down
