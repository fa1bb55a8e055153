"""Fine-tune the encoder on the Rasa examples, with CLINC150's requests as more of what is off the topic."""

import argparse
import re
from pathlib import Path
from random import Random

import torch

from rasa_bot.encoder import WEIGHTS
from rasa_bot.encoder.examples import Example, varied, written_examples
from rasa_bot.encoder.fine_tuning import Labelled, Network, fine_tune, save

OFF_TOPIC_IN_AN_EPOCH = 400
# CLINC150's small talk and commands to the assistant are on our topic.
_OURS = re.compile(
    "yes|no|maybe|greeting|goodbye|thank_you|repeat|cancel|tell_joke|next_song|timer|reset_settings|user_name|"
    "change_.*|whisper_mode|are_you_a_bot|who_.*|what_.*|where_are_you_from|how_old_are_you|do_you_have_pets|"
    "definition|translate|sync_device"
)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--clinc150", type=Path, required=True, help="its training split: text, tab, intent")
    parser.add_argument("--epochs", type=int, default=8)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--output", type=Path, default=WEIGHTS)
    arguments = parser.parse_args()
    rows = (line.split("\t") for line in arguments.clinc150.read_text("utf-8").splitlines())
    off_topic = [Example(text, "off_topic") for text, intent in rows if not _OURS.fullmatch(intent)]
    written = written_examples()

    def epoch(random: Random) -> Labelled:
        return varied(written + random.sample(off_topic, OFF_TOPIC_IN_AN_EPOCH), random)

    torch.set_float32_matmul_precision("medium")  # 16 bits, only on processors that are quicker with them
    network = Network()
    fine_tune(network, epoch, arguments.epochs, arguments.seed)
    save(network, arguments.output)


if __name__ == "__main__":
    main()
