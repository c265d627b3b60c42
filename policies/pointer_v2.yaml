# The pointer policy that reads, watches and checks. It trains on a CPU, on a cache of datasets/pointer_v2.yaml.
#
#   lerobot-train --config_path=policies/pointer_v2.yaml \
#     --dataset.repo_id=local/pointer --dataset.root=data/pointer-v2 --output_dir=outputs/pointer-v2

job_name: showui_pointer_v2
seed: 0
batch_size: 4 # scenes, each with up to 12 of its instructions
steps: 12000
save_freq: 500
log_freq: 50
num_workers: 0

policy:
  type: showui_pointer_v2
  scheduler_warmup_steps: 40
  scheduler_decay_steps: 12000

accelerator:
  ddp:
    find_unused_parameters: false

trackio:
  push_to_hub: false
