"""A dataset's card, and its upload to the Hub."""

from pathlib import Path
from typing import Any

from huggingface_hub import HfApi
from huggingface_hub.errors import HFValidationError, LocalTokenNotFoundError, RepositoryNotFoundError
from lerobot.datasets import LeRobotDataset, create_lerobot_dataset_card

from lerobot_gui.core.errors import InputError

COLUMNS = (
    "Each step is `(x, y, m)`: x and y in pixels of the screenshot, m = 1 while the button is down. "
    "`observation.state` is the step before, `(-1, -1, 0)` at first. Screenshots are stored without loss. "
    "Written by lerobot-gui, for `lerobot-train --policy.type=showui_pi`."
)


def _card_fields(about: str) -> dict[str, Any]:
    return {"tags": ["gui", "showui_pi"], "license": None, "dataset_description": f"{about}\n\n{COLUMNS}"}


def save_card(dataset: LeRobotDataset, about: str) -> None:
    card = create_lerobot_dataset_card(dataset_info=dataset.meta.info, **_card_fields(about))
    card.save(dataset.root / "README.md")


def check_upload(repo_id: str, public: bool) -> None:
    """Refuses, before any long work, an upload that would fail, overwrite or show more than was asked."""
    api = HfApi()
    try:
        api.whoami()
        if repo_id.count("/") != 1:
            raise HFValidationError("Give it as OWNER/NAME.")
        repo = api.dataset_info(repo_id)
    except LocalTokenNotFoundError as error:
        raise InputError("Uploading needs a Hub account: run `hf auth login`.") from error
    except HFValidationError as error:
        raise InputError(f"{repo_id!r} is not a Hub id. {error}") from error
    except RepositoryNotFoundError:
        return
    if any(file.rfilename != ".gitattributes" for file in repo.siblings or ()):
        raise InputError(f"{repo_id} already holds something on the Hub. Choose another name.")
    if not repo.private and not public:
        raise InputError(f"{repo_id} is public. Pass --public to upload screenshots there.")


def upload(root: Path, repo_id: str, public: bool, about: str) -> None:
    # `resume` opens the metadata alone; reading the dataset would first copy all of it into a cache.
    LeRobotDataset.resume(repo_id, root, video_backend="pyav").push_to_hub(
        private=not public, **_card_fields(about)
    )
