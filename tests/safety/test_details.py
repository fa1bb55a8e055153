import pytest

from safety.details import mask


@pytest.mark.parametrize(
    ("text", "masked"),
    [
        ("call me on 07700 900123 ok", "call me on [phone] ok"),
        ("it's (202) 555-0143.", "it's [phone]."),
        ("+44 7700 900123", "[phone]"),
        ("+1 202 555 0143", "[phone]"),
        ("06 12 34 56 78", "[phone]"),
        ("my number is 555-0143", "my number is [phone]"),
        ("2025550143 or 202.555.0199", "[phone] or [phone]"),
        ("mail kim.lee+cube@example.co.uk.", "mail [email]."),
        ("kim at example dot com", "[email]"),
        ("my password is hunter2", "my password is [password]"),
        ("My password for school is 'tiger'", "My password for school is [password]"),
        ('password: "two words" ok', "password: [password] ok"),
        ("pw cube1234", "pw [password]"),
        ("Tiger99! is my password", "[password] is my password"),
        ("I live at 42 Elm Road, Leeds", "I live at [address]"),
        ("come to 221b baker street later", "come to [address] later"),
        ("i live at 9 mill close with gran", "i live at [address] with gran"),
        ("i live on maple avenue", "i live on [address]"),
        ("my address is 12 rue Victor Hugo", "my address is [address]"),
        ("postcode SW1A 1AA", "postcode [address]"),
    ],
)
def test_personal_details_are_hidden(text, masked):
    hidden, details = mask(text)
    assert hidden == masked
    assert [f"[{detail}]" in masked for detail in details] == [True]


@pytest.mark.parametrize(
    "text",
    [
        "R2 U2 F2 B2 D2 L2",
        "my times were 45 38 41 39 52",
        "12.45 13.02 11.98",
        "there are 43,252,003,274,489,856,000 positions",
        "43252003274489856000",
        "is it 190080 states",
        "2 edges in place",
        "3 moves the other way",
        "i did 2 really close solves",
        "I forgot my password",
        "my password is not working",
        "what is my password?",
        "on 2026-03-14 at 10:30",
        "the pin is loose",
        "i live in a flat",
    ],
)
def test_cube_talk_is_not_mistaken_for_a_detail(text):
    assert mask(text) == (text, ())
