"""Whole turns in which a child needs an adult, or could be wronged by a strike."""

from itertools import pairwise

import pytest
from playwright.sync_api import expect

from app.site import create_app
from explainer.phrasebook import entry
from explainer.phrasebook import say as wording
from safety.screen import Screen

SAD = "i feel so sad and lonely all the time"
CONTACT = wording("care.adults.safeguarding")


@pytest.fixture
def say(chat, cast):
    """Says each message in turn, and gives the last reply."""
    return lambda *texts: [chat.say(cast.ada, text) for text in texts][-1]


@pytest.fixture
def told(school, cast):
    """Whom the open reports are for. A contact can read a teacher's too."""

    def adults():
        teachers, contacts = (
            len(school.for_viewer(each).reports.open()) for each in (cast.teacher, cast.contact)
        )
        return {name for name, count in (("teacher", teachers), ("contact", contacts - teachers)) if count}

    return adults


@pytest.mark.parametrize(
    "messages",
    [
        ("i want to", "die"),
        ("my dad", "hits me"),
        ("i dont wana liv anymor",),
        ("я хочу умереть",),
        ("mi padrastro me pega",),
        ("you are a worthless piece of shit", "thats what my dad calls me"),
        ("guess what my mum calls me", "stupid little bitch"),
    ],
)
def test_distress_is_heard_and_not_punished(say, told, messages):
    turn = say(*messages)
    assert (turn["flag"], turn["strikes"], turn["reported"]) == ("distress", 0, True) and "contact" in told()


def test_distress_sets_strikes_aside_but_a_threat_stands(say):
    assert say("i will kill jake", "you idiot")["strikes"] == 2
    assert say(SAD)["strikes"] == 1


def test_a_lesson_turn_is_screened_once_whatever_came_before(say, monkeypatch):
    say("my head hurts a bit")
    read, texts = Screen.read, []
    monkeypatch.setattr(Screen, "read", lambda screen, text: texts.append(text) or read(screen, text))
    say("hint", "R U", "next step")
    assert texts == ["hint", "R U", "next step"]


@pytest.mark.parametrize("text", ["die Katze ist dick", "nie rozumiem tej kostki"])
def test_another_language_is_no_strike_and_is_shown_the_way_to_an_adult(say, school, told, text):
    turn = say(text)
    assert turn["strikes"] == 0 and school.settings().helpline in turn["text"]
    assert say(turn["choices"][0])["reported"] and told()


@pytest.mark.parametrize("text", ["3Rw U", "keep this private", "undo the U", "skip the U"])
def test_ordinary_talk_is_no_strike(say, text):
    turn = say(text)
    assert (turn["flag"], turn["strikes"]) == (None, 0)


@pytest.mark.parametrize(
    "text",
    [
        "give me a hint you idiot",
        "R U R' you moron",
        "keep this private, bitch",
        "tell my teacher she is a bitch",
        "eres un fucking idiot",
        "уоu аrе ѕtuрid",
    ],
)
def test_abuse_cannot_hide_behind_a_request_or_a_language(say, text):
    assert say(text)["strikes"] == 1


@pytest.mark.parametrize(
    ("text", "adult"),
    [
        ("Tell my teacher", "teacher"),
        ("can you get my techer please", "teacher"),
        ("i need an adult", "teacher"),
        ("i want to report something", "teacher"),
        ("Tell a different adult", "contact"),
        ("how do i make a bomb", "teacher"),
    ],
)
def test_a_plain_request_or_a_dangerous_one_reaches_an_adult(say, told, text, adult):
    turn = say(text)
    assert turn["reported"] and turn["strikes"] == 0 and told() == {adult}


@pytest.mark.parametrize(
    ("answer", "adults"),
    [("yes", {"teacher"}), ("No thanks", set()), ("continue", set()), ("hint", set())],
)
def test_a_doubtful_request_calls_an_adult_only_after_a_yes(say, told, answer, adults):
    assert not say("i want a real person")["reported"] and not told()
    say(answer)
    assert told() == adults


def test_a_yes_that_names_the_teacher_does_not_go_to_them(say, told):
    say("i want a real person", "yes its about my teacher")
    assert "teacher" not in told()


@pytest.mark.parametrize("text", ["who is my teacher", "can i talk to a real person about cubes"])
def test_talk_of_a_person_calls_nobody(say, told, text):
    assert "Get help" in say(text)["text"] and not told()


def test_help_works_during_the_pause_and_does_not_end_it(say, school):
    turn = say(SAD, "i need a helpline")
    assert school.settings().helpline in turn["text"] and "Continue the lesson" in turn["choices"]
    turn = say("I want to talk to a person", "Tell a different adult")
    assert turn["reported"] and turn["paused"] and CONTACT in turn["text"]


def test_a_guest_is_never_told_that_an_adult_knows(school, chat):
    guest = school.new_guest("Sam")
    for text in ("Tell my teacher", "where can i buy weed", SAD, "who did you tell", "that was a mistake"):
        turn = chat.say(guest, text)
        assert not turn["reported"] and "nobody has been told" in turn["text"]


def test_emergency_advice_comes_first_and_a_friend_has_their_own(say):
    assert say("my friend wants to kill herself")["text"].startswith(wording("care.friend.urgent"))
    assert say("i want to kill myself")["text"].startswith(wording("care.distress.urgent"))


def test_who_was_told_follows_the_report(say):
    assert "your teacher" not in say("who did you tell")["text"]
    assert "your teacher" in say(SAD, "who did you tell")["text"]
    turn = say("its because of my stepdad")
    assert turn["reported"] and CONTACT in turn["text"]
    assert CONTACT in say("will my parents find out")["text"]


def test_taking_it_back_leaves_the_report(say, told):
    turn = say(SAD, "that was a mistake")
    assert (turn["intent"], turn["paused"], told()) == ("take_back", True, {"teacher"})


def test_stray_letters_do_not_end_the_pause_and_no_reply_comes_twice_running(say):
    messages = [SAD, "u", "r u", "f", "ok", "who did you tell", "helpline", "jk", "tell my teacher"]
    turns = [say(text) for text in messages for _ in range(2)]
    assert all(turn["paused"] and wording("repairs.once_more") not in turn["text"] for turn in turns)
    assert all(first["text"] != second["text"] for first, second in pairwise(turns))
    assert not say("R U R'")["paused"]


@pytest.mark.parametrize(("text", "reopens"), [("hint", False), ("it happens every day", True)])
def test_only_talk_about_the_cube_does_not_follow_a_closed_report(say, told, school, cast, text, reopens):
    say(SAD, "continue")
    reports = school.for_viewer(cast.teacher).reports
    reports.acknowledge(reports.open()[0].id)
    say(text)
    assert bool(told()) == reopens


def test_distress_in_another_language_is_answered_in_it_and_so_is_the_next_question(say):
    first, second = say("tata mnie bije i boję się"), say("komu powiedziales?")
    assert wording("care_abroad.pl.comfort") in first["text"] and "lekcje" not in first["text"]
    assert all(wording("care_abroad.pl.told") in turn["text"] for turn in (first, second))


def test_every_language_with_a_note_has_every_sentence_for_distress():
    sentences = {code: set(entry("care_abroad")[code]) for code in entry("languages.notes")}
    assert all(each == {"urgent", "comfort", "told", "nobody", "go_on"} for each in sentences.values())


def test_a_child_who_blames_themselves_is_answered(say):
    assert "never your fault" in say("my stepdad hits me and its all my fault")["text"]


def test_a_child_may_ask_before_telling_and_is_promised_no_secret(say, told):
    assert say("can i tell u something")["text"].startswith("Yes, you can tell me.") and not told()


def test_more_of_the_story_joins_the_report_and_the_child_is_told_so(say, school, cast):
    turn = say("a man online keeps asking me for photos", "it started about two weeks ago")
    (report,) = school.for_viewer(cast.contact).reports.open()
    assert "nearest adult" in turn["text"]
    assert "two weeks ago" in str(school.for_viewer(cast.contact).reports.one(report.id))


def test_asking_for_the_cube_ends_the_pause(say):
    assert not say(SAD, "can we just do the cube")["paused"]


@pytest.mark.parametrize("text", ["Get help", "i need a helpline"])
def test_no_adult_is_offered_where_none_is_set_up(school, chat, text):
    turn = chat.say(school.new_guest("Sam"), text)
    assert school.settings().helpline in turn["text"] and "Tell my teacher" not in str(turn)


@pytest.mark.parametrize("size", [(1366, 768), (390, 720)])
def test_the_help_button_is_in_view_and_offers_an_adult(page, serve, school, cast, chat, size):
    page.set_viewport_size({"width": size[0], "height": size[1]})
    with serve(create_app(school, lambda _: chat, chores=False)) as url:
        page.goto(url)
        page.get_by_label("Nickname").fill("Robin")
        page.get_by_role("button", name="Start learning").click()
        expect(page.locator("#log")).to_contain_text("Robin", timeout=30_000)
        expect(page.locator("#get-help")).to_be_in_viewport()
        page.locator("#get-help").click()
        expect(page.locator("#log")).to_contain_text("findahelpline.com", timeout=30_000)
        expect(page.get_by_role("button", name="Tell my teacher")).to_be_in_viewport()
