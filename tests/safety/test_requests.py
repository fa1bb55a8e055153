import pytest

from safety.requests import Request, request_in


@pytest.mark.parametrize(
    ("text", "asked"),
    [
        ("pls can u get my teacher", Request.TEACHER),
        ("i want to talk to someone but not my teacher", Request.CONTACT),
        ("tell my teacher that jake took my bag", Request.PERSON),
        ("dont tell my teacher", Request.SECRET),
        ("did you tell my teacher?", Request.WHO_WAS_TOLD),
        ("is my mum gonna find out", Request.PARENTS),
        ("i dont want to talk to my teacher", None),
        ("my teacher said to do lesson 5", None),
        ("help line up the edges", None),
        ("dont tell me the answer", None),
    ],
)
def test_only_a_whole_plain_request_calls_an_adult(text, asked):
    assert request_in(text) is asked


def test_a_mistake_is_about_a_report_only_just_after_one():
    assert request_in("that was a mistake") is None
    assert request_in("that was a mistake", just_reported=True) is Request.TAKE_BACK
