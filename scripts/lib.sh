# What the scripts that train share.

# train OUTPUT FLAGS...: runs lerobot-train, or goes on from OUTPUT's last checkpoint.
train() {
  local saved=$1/checkpoints/last/pretrained_model
  if [ -d "$saved" ]; then
    lerobot-train --config_path="$saved/train_config.json" --resume=true
  else
    lerobot-train --dataset.repo_id=local/data --output_dir="$1" "${@:2}"
  fi
}

# The flag for bf16 where the hardware has it. Emulated, it is slower than float32.
precision() {
  python -c "
from lerobot_gui.policies.common.hardware import choose_device, choose_dtype
print('--accelerator.mixed_precision=' + ('bf16' if choose_dtype(None, choose_device(None)) == 'bfloat16' else 'no'))"
}
