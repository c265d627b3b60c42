# One round of training for the pointer policy that reads, watches and checks. It runs on a CPU, on a cache of
# datasets/pointer_v2.yaml. scripts/reproduce-v2 runs all the rounds.
#
#   lerobot-train --config_path=policies/pointer_v2.yaml \
#     --dataset.repo_id=local/pointer --dataset.root=data/pointer-v2 --output_dir=outputs/pointer-v2

job_name: showui_pointer_v2
seed: 0
batch_size: 4 # scenes, each with up to 12 of its instructions
steps: 900
save_freq: 150
log_freq: 50
num_workers: 0

policy:
  type: showui_pointer_v2
  # The rate stays at its peak, so that another round can follow.
  optimizer_lr: 2.0e-3
  scheduler_warmup_steps: 30
  scheduler_decay_steps: 900
  scheduler_decay_lr: 2.0e-3

ema:
  type: warmup
  max_decay: 0.99

accelerator:
  ddp:
    find_unused_parameters: false

trackio:
  push_to_hub: false
