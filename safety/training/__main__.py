"""The retraining command. It uses a GPU where there is one."""

import argparse
from pathlib import Path

import torch
from safetensors.torch import load_file
from tokenizers import Tokenizer

from data.hub import ModelUnavailable, model_folder
from safety.network import Network, save
from safety.reading import MOST_TOKENS
from safety.screen import LEXICON, SHIPPED, TOKENIZER, WEIGHTS
from safety.training.corpora import UnreadableCorpus, convabuse, davidson, dbdc3
from safety.training.fine_tuning import EPOCHS, Material, fine_tune
from safety.training.lexicon import build_lexicon
from safety.training.messages import questions, templates

BASE = "sentence-transformers/all-MiniLM-L6-v2"


def main() -> None:
    parser = argparse.ArgumentParser("python -m safety.training", description="Retrain the safety screen.")
    parser.add_argument("--convabuse", type=Path, required=True, help="the folder that holds train.csv")
    parser.add_argument("--davidson", type=Path, required=True, help="the folder that holds labeled_data.csv")
    parser.add_argument("--dbdc3", type=Path, required=True, help="the folder that holds its zip files")
    parser.add_argument(
        "--out", type=Path, default=SHIPPED, help="where to save (default: the shipped model)"
    )
    parser.add_argument("--epochs", type=int, default=EPOCHS)
    parser.add_argument("--seed", type=int, default=0)
    arguments = parser.parse_args()
    if arguments.epochs < 1:
        parser.error("--epochs must be 1 or more")
    torch.manual_seed(arguments.seed)
    try:
        arguments.out.mkdir(parents=True, exist_ok=True)
        chats = convabuse(arguments.convabuse / "train.csv") + dbdc3(arguments.dbdc3)
        material = Material(
            templates("train") + questions(), chats, davidson(arguments.davidson / "labeled_data.csv")
        )
        network, tokenizer = pretrained()
        lexicon = build_lexicon(material.templates, material.chats + material.tweets)
    except (UnreadableCorpus, ModelUnavailable, OSError) as error:
        parser.exit(1, f"{error}\n")
    fine_tune(network, tokenizer, lexicon, material, arguments.epochs, arguments.seed)
    save(network, arguments.out / WEIGHTS)
    tokenizer.save(str(arguments.out / TOKENIZER), pretty=False)
    lexicon.save(arguments.out / LEXICON)
    print(f"Saved the screen in {arguments.out}.")


def pretrained() -> tuple[Network, Tokenizer]:
    folder = model_folder(BASE, ["model.safetensors", "tokenizer.json"])
    network, weights = Network(), load_file(folder / "model.safetensors")
    network.encoder.load_state_dict({name: weights[name] for name in network.encoder.state_dict()})
    tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
    tokenizer.no_padding()
    tokenizer.enable_truncation(MOST_TOKENS)
    return network, tokenizer


if __name__ == "__main__":
    main()
