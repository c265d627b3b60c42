# The paper's recipe (section 4 and the appendix): four GPUs, 64 samples each.
#
#   torchrun --nproc-per-node=4 "$(which lerobot-train)" --config_path=policies/paper.yaml \
#     --dataset.repo_id=local/train --dataset.root=data/train --output_dir=outputs/paper
#
# docs/training.md covers one GPU, FSDP and less memory.

job_name: showui_pi_paper
batch_size: 64
steps: 15000 # not in the paper; the authors' released value
save_freq: 2500
num_workers: 8

policy:
  type: showui_pi
  chunk_size: 20
  n_action_steps: 1
  step_weighting: gesture
  key_step_weight: 10.0
  direction_weight: 0.1
  optimizer_lr: 1.0e-4
  scheduler_decay_steps: 15000

accelerator:
  mixed_precision: bf16
  ddp:
    find_unused_parameters: false

trackio:
  push_to_hub: false
