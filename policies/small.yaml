# The paper's network and weighted loss, cut down from the pretrained layers to train on a CPU. scripts/train-small runs it,
# with its ablations, on datasets/block.yaml.

job_name: showui_pi_small
seed: 0
batch_size: 16
steps: 2400
save_freq: 600
log_freq: 100
num_workers: 0

policy:
  type: showui_pi
  key_step_weight: 10.0
  direction_weight: 0.0 # with the paper's 0.1, it overshoots

  resize_imgs_with_padding: [128, 64]
  num_vision_layers: 1
  num_vlm_layers: 2
  expert_width_multiplier: 0.25
  freeze_embeddings: true

  # So small an expert cancels the noise only roughly. It gets less of it, in two steps, and trains near their times.
  noise_std: 0.1
  num_steps: 2
  time_beta: [4.0, 1.0]
  min_period: 0.25

  optimizer_lr: 3.0e-4
  optimizer_fused: true
  scheduler_warmup_steps: 40
  scheduler_decay_steps: 2400

trackio:
  push_to_hub: false
