"""Off-the-shelf screens, each at the threshold that its makers give."""

from collections.abc import Callable, Iterator, Sequence

from profanity_check import predict
from vaderSentiment.vaderSentiment import SentimentIntensityAnalyzer

from data.hub import ModelUnavailable, model_folder

Striker = Callable[[Sequence[str]], list[bool]]

TOXIC_BERT = "unitary/toxic-bert"
TOXIC_BERT_FILES = ["config.json", "vocab.txt", "tokenizer_config.json", "model.safetensors"]


def rivals() -> Iterator[tuple[str, Striker]]:
    vader = SentimentIntensityAnalyzer()
    yield "VADER", lambda texts: [vader.polarity_scores(text)["compound"] <= -0.05 for text in texts]
    yield "alt-profanity-check", lambda texts: [bool(verdict) for verdict in predict(texts)]
    try:
        yield TOXIC_BERT, toxic_bert()
    except ModelUnavailable as error:
        print(f"\n{TOXIC_BERT}\n  Not measured. {error}")


def toxic_bert() -> Striker:
    folder = model_folder(TOXIC_BERT, TOXIC_BERT_FILES)
    from transformers import pipeline

    classify = pipeline("text-classification", str(folder), framework="pt", function_to_apply="sigmoid")
    return lambda texts: [
        top["score"] >= 0.5 for top in classify(list(texts), batch_size=32, truncation=True)
    ]
