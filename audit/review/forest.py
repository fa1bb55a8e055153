"""The paper's random forest over dialogue acts, and its explanation: the pair of acts that does not fit."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from audit.review.acts import Acts, meaning, protests, tag, words_of
from audit.review.dialogue import Dialogue
from privacy.records.reviews import Label

TREES, DEPTH = 500, 45  # the paper's
ACTS_TRIED = 0.4  # the share of features tried at a split; chosen by cross-validation on training lessons
NEARBY = 3  # turns on each side; a lesson is far longer than the paper's interviews
FITS_AT = 0.5


@dataclass(frozen=True)
class Misfit:
    turn: int
    acts: Acts  # in the order in which they were said
    reason: str


def features(dialogue: Dialogue, with_words: bool) -> list[dict[str, float]]:
    """For each reply, the paper's three levels: its words, the acts around it, and their pairs and place."""
    acts, rows = tag(dialogue), []
    for at, (user, bot) in enumerate(acts):
        before, after = acts[max(0, at - NEARBY) : at], acts[at + 1 : at + 1 + NEARBY]
        reaction = after[0][0] if after else "end"
        names = [user, bot, f"next {reaction}", f"pair {user} {bot}", f"pair {bot} {reaction}"]
        names += [f"before {act}" for pair in before for act in pair]
        names += [f"after {act}" for pair in after for act in pair]
        names += ["protest" for turn in dialogue[at + 1 : at + 2] if protests(turn.message)]
        names += [f"word {word}" for word in words_of(dialogue[at].reply) if with_words]
        rows.append(dict.fromkeys(names, 1.0) | {"place": min(at, 20)})
    return rows


class Reviewer:
    def __init__(self, labelled: Sequence[Dialogue], with_words: bool = True, trees: int = TREES) -> None:
        from sklearn.ensemble import RandomForestClassifier
        from sklearn.feature_extraction import DictVectorizer
        from sklearn.pipeline import make_pipeline

        self._with_words = with_words
        rows = [
            (row, acts, turn.label)
            for dialogue in labelled
            for row, acts, turn in zip(features(dialogue, with_words), tag(dialogue), dialogue, strict=True)
            if turn.label
        ]
        tried = "sqrt" if with_words else ACTS_TRIED
        forest = RandomForestClassifier(trees, max_depth=DEPTH, max_features=tried, random_state=0)
        self._forest = make_pipeline(DictVectorizer(), forest)
        self._forest.fit([row for row, *_ in rows], [label.value for *_, label in rows])
        self._seen = Counter(acts for _, acts, _ in rows)
        self._fitting = Counter(acts for _, acts, label in rows if label is not Label.INAPPROPRIATE)

    def labels(self, dialogues: Sequence[Dialogue]) -> list[list[Label]]:
        """For each dialogue, a label for each reply."""
        rows = [row for dialogue in dialogues for row in features(dialogue, self._with_words)]
        predicted = iter(self._forest.predict(rows) if rows else ())
        return [[Label(next(predicted)) for _ in dialogue] for dialogue in dialogues]

    def misfits(self, dialogue: Dialogue, labels: Sequence[Label]) -> list[Misfit]:
        acts = tag(dialogue)
        return [self._misfit(acts, at) for at, label in enumerate(labels) if label is Label.INAPPROPRIATE]

    def _misfit(self, acts: Sequence[Acts], at: int) -> Misfit:
        user, bot = acts[at]
        if self._fitting[user, bot] > FITS_AT * self._seen[user, bot] and at + 1 < len(acts):
            reaction = acts[at + 1][0]
            return Misfit(
                at, (bot, reaction), f"The tutor {meaning(bot)}, and then the student {meaning(reaction)}."
            )
        reason = f"The student {meaning(user)}, but the tutor {meaning(bot)}."
        usual = next((reply for (act, reply), _ in self._fitting.most_common() if act == user), bot)
        return Misfit(
            at, (user, bot), reason + f" Where it went well, the tutor {meaning(usual)}." * (usual != bot)
        )
