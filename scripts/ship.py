"""Makes a trained pointer policy the shipped one: its tensors in float16, and no file that names a path.

python scripts/ship.py outputs/pointer
"""

import argparse

from lerobot.policies import make_pre_post_processors
from safetensors.torch import load_file, save_file

from lerobot_gui.checkpoints import SHIPPED, open_checkpoint

LIMIT = 25_000_000  # bytes


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("checkpoint")
    with open_checkpoint(parser.parse_args().checkpoint, "cpu", "float32") as config:
        tensors = load_file(f"{config.pretrained_path}/model.safetensors")
    tensors = {name: each.half() if each.is_floating_point() else each for name, each in tensors.items()}
    if sum(each.nbytes for each in tensors.values()) > LIMIT:
        parser.error(f"The tensors take more than {LIMIT} bytes.")
    if not all(each.isfinite().all() for each in tensors.values()):
        parser.error("A tensor does not fit into float16.")

    save_file(tensors, SHIPPED / "model.safetensors", {"format": "pt"})
    config.pretrained_path = config.dtype = None
    for pipeline in make_pre_post_processors(config):
        pipeline.save_pretrained(SHIPPED)
    config.device = None  # the best one present, wherever it is loaded
    config.save_pretrained(SHIPPED)
    print(f"Wrote {SHIPPED}. Put its scores in its README.md.")


if __name__ == "__main__":
    main()
