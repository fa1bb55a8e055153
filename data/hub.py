"""Pretrained models: fetched once from the model hub, or read from the folder CUBETUTOR_MODELS."""

import os
from collections.abc import Sequence
from pathlib import Path

# A publisher may change a model's files at any time, and what was trained and measured here assumes these.
REVISIONS = {
    "Xenova/all-MiniLM-L6-v2": "751bff37182d3f1213fa05d7196b954e230abad9",
    "cross-encoder/nli-deberta-v3-small": "fa2804872c3b4bd748f38c0185cc85775361e735",
    "distilbert/distilbert-base-uncased-finetuned-sst-2-english": "714eb0fa89d2f80546fda750413ed43d93601a13",
    "google-bert/bert-base-cased": "cd5ef92a9fb2f889e972770a36d4ed042daf221e",
    "openai/whisper-base": "e37978b90ca9030d5170a5c07aadb050351a65bb",
    "rhasspy/piper-voices": "787e2bde51f316fdd6727dbe37b765f37c766413",
    "sentence-transformers/all-MiniLM-L6-v2": "1110a243fdf4706b3f48f1d95db1a4f5529b4d41",
    "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2": "e8f8c211226b894fcb81acc59f3b34ba3efd5f42",
    "unitary/toxic-bert": "4d6c22e74ba2fdd26bc4f7238f50766b045a0d94",
}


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

    revision = REVISIONS.get(name)
    for file in files:
        found = try_to_load_from_cache(name, file, revision=revision)
        if not isinstance(found, str):
            try:
                found = hf_hub_download(name, file, revision=revision)
            except OSError as error:
                raise ModelUnavailable(
                    f"Could not download {file} of the model {name} from huggingface.co. Connect this "
                    f"machine once, or put the file in $CUBETUTOR_MODELS/{name}. The cause: {error}"
                ) from error
    return Path(str(found)).parents[file.count("/")]
