"""Pretrained models: fetched once from the model hub, or read from the folder CUBETUTOR_MODELS."""

import os
from collections.abc import Sequence
from pathlib import Path


class ModelUnavailable(RuntimeError):
    """A pretrained model is neither on this machine nor reachable."""


def model_folder(name: str, files: Sequence[str]) -> Path:
    """The folder that holds these files of a model. The network is used only if one is missing."""
    if chosen := os.environ.get("CUBETUTOR_MODELS"):
        folder = Path(chosen) / name
        if missing := [file for file in files if not (folder / file).is_file()]:
            raise ModelUnavailable(f"CUBETUTOR_MODELS is set, but {folder} lacks {', '.join(missing)}.")
        return folder

    os.environ.setdefault("HF_HUB_DISABLE_TELEMETRY", "1")
    from huggingface_hub import hf_hub_download, try_to_load_from_cache

    for file in files:
        found = try_to_load_from_cache(name, file)
        if not isinstance(found, str):
            try:
                found = hf_hub_download(name, file)
            except OSError as error:
                raise ModelUnavailable(
                    f"Could not download {file} of the model {name} from huggingface.co. Connect this "
                    f"machine once, or put the file in $CUBETUTOR_MODELS/{name}. The cause: {error}"
                ) from error
    return Path(str(found)).parents[file.count("/")]
