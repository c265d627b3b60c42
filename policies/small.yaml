# The paper's network and loss, cut down from the pretrained layers to train on a CPU. scripts/train-small runs it,
# with its ablations, on datasets/block.yaml.

job_name: showui_pi_small
seed: 0
batch_size: 32
steps: 3000
save_freq: 500
log_freq: 50
num_workers: 0

policy:
  type: showui_pi
  resize_imgs_with_padding: [128, 64]
  num_vision_layers: 1
  num_vlm_layers: 2
  expert_width_multiplier: 0.25
  freeze_embeddings: true
  key_step_weight: 10.0
  direction_weight: 0.1
  optimizer_lr: 3.0e-4
  optimizer_fused: true
  scheduler_warmup_steps: 100
  scheduler_decay_steps: 3000

trackio:
  push_to_hub: false
