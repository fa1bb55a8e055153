"""The retraining command. It uses a GPU where there is one."""

import argparse
from collections.abc import Mapping
from pathlib import Path

import torch
from tokenizers import Tokenizer

from data.hub import ModelUnavailable
from safety.lexicon import Lexicon
from safety.network import Network, load, save
from safety.scorer import TOKENIZER, WEIGHTS
from safety.screen import LEXICON, MULTILINGUAL, SHIPPED
from safety.training import corpora, encoders
from safety.training.corpora import HARMLESS, RUDE, UnreadableCorpus
from safety.training.fine_tuning import EPOCHS, Material, fine_tune
from safety.training.lexicon import build_lexicon
from safety.training.messages import Example, questions, requests, templates
from safety.training.teacher import toxicity

BASE = encoders.ENGLISH
_FILES = {
    "convabuse": "train.csv",
    "davidson": "labeled_data.csv",
    "dbdc3": "",
    "goemotions": "train.tsv",
    "clinc150": "train.tsv",
    "topical-chat": "valid.jsonl",
    "cima": "student-turns.txt",
}
_NEEDED = ("convabuse", "davidson", "dbdc3")


def main() -> None:
    parser = argparse.ArgumentParser("python -m safety.training", description="Retrain the safety screen.")
    parser.add_argument("--corpora", type=Path, help="a folder that holds a folder for each corpus below")
    for name, file in _FILES.items():
        parser.add_argument(
            f"--{name}", dest=name, type=Path, help=f"the folder that holds {file or 'its zip files'}"
        )
    parser.add_argument(
        "--out", type=Path, default=SHIPPED, help="where to save (default: the shipped model)"
    )
    parser.add_argument("--only", choices=("english", MULTILINGUAL), help="train one of the two networks")
    parser.add_argument("--resume", type=Path, help="a saved screen to go on from, such as data/safety")
    parser.add_argument("--epochs", type=int, default=EPOCHS)
    parser.add_argument("--seed", type=int, default=0)
    arguments = parser.parse_args()
    folders = {
        name: vars(arguments)[name] or (arguments.corpora and arguments.corpora / name) for name in _FILES
    }
    if arguments.epochs < 1:
        parser.error("--epochs must be 1 or more")
    if not all(folders[name] for name in _NEEDED):
        parser.error("give --corpora, or at least --convabuse, --davidson and --dbdc3")
    torch.set_float32_matmul_precision("medium")  # 16 bits, only on processors that are quicker with them
    try:
        material = _material({name: folder / _FILES[name] for name, folder in folders.items() if folder})
        lexicon = build_lexicon(material.templates, material.chats + material.tweets)
        for network in [arguments.only] if arguments.only else ["english", MULTILINGUAL]:
            _train(network == MULTILINGUAL, material, lexicon, arguments)
    except (UnreadableCorpus, ModelUnavailable, OSError) as error:
        parser.exit(1, f"{error}\n")
    print(f"Saved the screen in {arguments.out}.")


def pretrained() -> tuple[Network, Tokenizer]:
    return encoders.english()


def _material(paths: Mapping[str, Path]) -> Material:
    chats, tweets = corpora.convabuse(paths["convabuse"]), corpora.davidson(paths["davidson"])
    others = [(corpora.dbdc3(paths["dbdc3"]), 400), (requests(), 4000)]
    if path := paths.get("goemotions"):
        comments = corpora.goemotions(path, toxicity)
        others += [
            ([each for each in comments if each.source.startswith("distress")] * 2, 200),
            ([each for each in comments if each.source == "goemotions.near"], 350),
            ([each for each in comments if each.source == "goemotions" and each.kinds != RUDE], 2000),
            ([each for each in comments if each.kinds == RUDE], 300),
        ]
    if path := paths.get("clinc150"):
        others.append((corpora.everyday(path, columns=2), 500))
    if path := paths.get("cima"):
        others.append((corpora.everyday(path), 120))
    if path := paths.get("topical-chat"):
        # Every other conversation is kept back for the benchmark.
        turns = [turn for talk in corpora.topical_chat(path)[::2] for turn in talk]
        others.append(([Example(turn, HARMLESS) for turn in turns], 400))
    return Material(templates("train") + questions(), chats, tweets, others)


def _train(multilingual: bool, material: Material, lexicon: Lexicon, arguments: argparse.Namespace) -> None:
    part = MULTILINGUAL if multilingual else ""
    folder = arguments.out / part
    folder.mkdir(parents=True, exist_ok=True)
    torch.manual_seed(arguments.seed)
    if arguments.resume:
        network = load(arguments.resume / part / WEIGHTS)
        tokenizer = Tokenizer.from_file(str(arguments.resume / part / TOKENIZER))
    else:
        network, tokenizer = encoders.multilingual() if multilingual else pretrained()
    fine_tune(network, tokenizer, lexicon, material, arguments.epochs, arguments.seed, multilingual)
    save(network, folder / WEIGHTS)
    tokenizer.save(str(folder / TOKENIZER), pretty=False)
    lexicon.save(arguments.out / LEXICON)


if __name__ == "__main__":
    main()
