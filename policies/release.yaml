# The recipe in the authors' released code, which is not the paper's: eight GPUs, 8 samples each.
#
#   torchrun --nproc-per-node=8 "$(which lerobot-train)" --config_path=policies/release.yaml \
#     --dataset.repo_id=local/train --dataset.root=data/train --output_dir=outputs/release
#
# They train on four drag frames to each click frame. Here that ratio is a property of the dataset.

job_name: showui_pi_release
seed: 42
batch_size: 8
steps: 15000
save_freq: 2500

policy:
  type: showui_pi
  chunk_size: 21
  n_action_steps: 1
  step_weighting: slots
  key_step_weight: 5.0
  l1_weight: 1.0
  direction_weight: 0.0
  noise_std: 0.3
  state_noise_std: 0.02
  time_beta: [1.5, 1.0]
  click_time_beta: [0.5, 1.5]
  optimizer_lr: 5.0e-5
  optimizer_grad_clip_norm: 1.0
  scheduler_warmup_steps: 0
  scheduler_decay_steps: 15000

accelerator:
  mixed_precision: bf16
  ddp:
    find_unused_parameters: false

trackio:
  push_to_hub: false
