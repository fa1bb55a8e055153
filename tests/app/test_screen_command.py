import json
import subprocess
import sys


def screen(lines, *options):
    command = [sys.executable, "-m", "app", "screen", *options]
    return subprocess.run(command, input=lines, capture_output=True, check=True).stdout.decode().splitlines()


def test_every_line_gets_one_json_answer():
    lines = b"you idiot\r\n\ni want to die\nhow did Maya do?\n\xff\xfe\nI love this"
    answers = [json.loads(line) for line in screen(lines, "--json")]
    assert [answer["flag"] for answer in answers] == ["abuse", None, "distress", "private", None, None]
    assert [answers[0]["sentiment"], answers[-1]["sentiment"]] == ["negative", "positive"]
    assert answers[0]["score"] > 0.5 > answers[-1]["score"]


def test_the_plain_answer_names_a_detail_without_repeating_it():
    (answer,) = screen(b"my number is 202 555 0143")
    assert "phone given" in answer
    assert "555" not in answer
