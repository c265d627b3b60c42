# The pointer policy: small networks ground each gesture over a frozen backbone, and the action expert draws it.
# It trains on a CPU. scripts/reproduce runs it as it was run for the shipped weights.
#
#   lerobot-gui cache --config_path=datasets/pointer.yaml --root=data/pointer
#   lerobot-train --config_path=policies/pointer.yaml \
#     --dataset.repo_id=local/pointer --dataset.root=data/pointer --output_dir=outputs/pointer

job_name: showui_pointer
seed: 0
batch_size: 4 # screenshots, each with up to 16 gestures
steps: 7000
save_freq: 1000
log_freq: 100
num_workers: 0

policy:
  type: showui_pointer

accelerator:
  ddp:
    find_unused_parameters: false

trackio:
  push_to_hub: false
