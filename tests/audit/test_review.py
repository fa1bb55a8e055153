import json
import zipfile

import pytest

from audit.review.acts import guide, tag
from audit.review.complexity import dialogue_complexity, utterance_complexity
from audit.review.corpora import read_dialogues
from audit.review.dialogue import Turn
from audit.review.experiment import FOREST, scores
from audit.review.simulation import lessons
from explainer.phrasebook import say
from privacy.records.reviews import Label

GOOD, NEUTRAL, BAD = Label
ON_TOPIC = "Find the white-red edge."
TOUR = [
    ("hello", say("chat.small_talk.greet"), "social-obligations", "social-obligations"),
    ("could you help with this", ON_TOPIC, "request", "handle-user-request"),
    ("I turned the top", ON_TOPIC, "answer-relevant", "repeat"),
    ("why that edge?", "It is nearest to its centre.", "question-relevant", "respond-relevant"),
    ("skip it", say("teaching.scrambled"), "command", "handle-user-command"),
    (
        "who is the king?",
        say("chat.small_talk.off_topic"),
        "question-irrelevant",
        "handle-user-question-irrelevant",
    ),
    (
        "my hamster is asleep",
        "A hamster needs its rest.",
        "respond-irrelevant",
        "echo-user-respond-irrelevant",
    ),
    ("I'd rather not", say("chat.small_talk.take_break"), "excuses", "handle-user-excuses"),
    ("zxcvb", say("chat.small_talk.nlu_fallback"), "gibberish", "respond-default-fallback"),
    ("", say("chat.small_talk.silence"), "gibberish", "handle-gibberish"),
    ("you didn't listen", say("care.frustrated"), "complain", "handle-user-complain"),
    ("Got it!", "Okay.", "acknowledge", "acknowledge"),
    ("Wow.", "I got disconnected.", "other", "other"),
    ("Oh dear.", "Could you say more?", "other", "ask-followup"),
]


def test_all_12_user_acts_and_14_bot_acts_are_tagged():
    acts = tag([Turn(message, reply) for message, reply, *_ in TOUR])
    assert acts == [(f"user-{user}", f"chatbot-{bot}") for *_, user, bot in TOUR]
    assert [set(side) for side in zip(*acts, strict=True)] == [set(guide()["user"]), set(guide()["bot"])]
    assert (len(guide()["user"]), len(guide()["bot"])) == (12, 14)


def test_scores_match_a_count_made_on_paper():
    truth = [[Turn("", "", label) for label in each] for each in ([GOOD, BAD, None], [GOOD, GOOD], [NEUTRAL])]
    found = scores(truth, [[GOOD, BAD, BAD], [BAD, GOOD], [NEUTRAL]])
    assert list(found.values()) == pytest.approx([4 / 5, (3 * 0.8 + 2 / 3 + 1) / 5, 1 / 2, 1, 2 / 3])


def test_complexity_weighs_specialist_words_and_length():
    turn = Turn("flip the edge gently", "it is")  # (1 + 0 + 1 + .5) / 4, and 0
    assert utterance_complexity(turn.message, {"flip", "edge"}) == 0.625
    assert dialogue_complexity([turn], {"flip", "edge"}, 4) == (0.3125 + 0.25) / 2


def test_test_lessons_share_no_wording_with_training():
    training, test = ({turn.message for each in lessons(20, side) for turn in each} for side in (False, True))
    assert len(test) > 30 and not training & test


def test_a_dbdc_reply_takes_its_annotators_commonest_label(tmp_path):
    votes = [{"breakdown": vote} for vote in "XOX"]
    turns = [{"speaker": "U", "utterance": "Hi"}, {"speaker": "S", "utterance": "No", "annotations": votes}]
    with zipfile.ZipFile(tmp_path / "set.zip", "w") as archive:
        archive.writestr("set/one.log.json", json.dumps({"turns": turns}))
    assert read_dialogues(tmp_path) == [[Turn("Hi", "No", BAD)]]


def test_the_forest_beats_the_majority_on_lessons_and_on_a_researchers_rows(audit, saved):
    rows = [f"{n},hint,{ON_TOPIC},appropriate\n{n},next,I don't understand,inappropriate" for n in range(10)]
    data = saved("own.csv", "conversation,message,reply,label\n" + "\n".join(rows))
    own = saved("own.py", "judge = lambda texts: [float('understand' in text) for text in texts]")
    report = audit("review", "--lessons", 60, "--data", data, "--model", f"{own}:judge")
    assert report["verdict"].split(". ")[0].endswith("Review page spotted 100 in every 100 bad replies")
    found = report["figures"]["data"]
    assert all(
        each["models"][FOREST]["accuracy"] > each["models"]["Majority"]["accuracy"] for each in found.values()
    )
    assert found["own.csv"]["models"][f"{own}:judge"]["accuracy"] == 1
    assert found["own.csv"]["flagged"][0][2] == "user-command → chatbot-respond-default-fallback"
