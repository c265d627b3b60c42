# The pointer recipe: small networks aim each gesture over a frozen backbone, and the flow expert draws it.
# It trains on a CPU. scripts/reproduce runs it as it was run for the shipped weights.
#
#   lerobot-gui cache --config_path=datasets/pointer.yaml --root=data/pointer
#   lerobot-train --config_path=policies/pointer.yaml \
#     --dataset.repo_id=local/pointer --dataset.root=data/pointer --output_dir=outputs/pointer

job_name: showui_pi_pointer
seed: 0
batch_size: 4 # screenshots, each with up to 16 gestures
steps: 7000
save_freq: 1000
log_freq: 100
num_workers: 0

policy:
  type: showui_pi
  network: pointer
  chunk_size: 10
  n_action_steps: 1
  num_steps: 2
  key_step_weight: 1.0
  direction_weight: 0.1
  l1_weight: 1.0
  state_noise_std: 0.04
  time_beta: [4.0, 1.0]
  min_period: 0.25
  optimizer_lr: 3.0e-3
  optimizer_betas: [0.9, 0.98]
  optimizer_weight_decay: 0.03
  optimizer_grad_clip_norm: 30.0
  optimizer_fused: true
  scheduler_warmup_steps: 100
  scheduler_decay_steps: 7000
  scheduler_decay_lr: 1.0e-5

accelerator:
  mixed_precision: bf16
  ddp:
    find_unused_parameters: false

trackio:
  push_to_hub: false
