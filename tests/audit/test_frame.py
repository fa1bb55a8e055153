import json
import sys

import numpy as np
import pytest

from audit import CannotAudit
from audit.classifiers import load_classifier
from audit.datasets import read_rows
from audit.journal import Journal
from audit.plots import Plot
from audit.report import AuditReport, Table, in_100


def test_a_report_is_one_file_in_which_text_stays_text(tmp_path):
    table = Table("Rows", ["Text", "Score"], [["<script>x</script>", np.float32(0.5)], ["غبي", float("nan")]])
    AuditReport("Title", "Fine.", [table], [Plot("Bars", "Score", ["$a^$", "b"], {"One": [1, None]})]).write(
        tmp_path, "r"
    )
    page = (tmp_path / "r.html").read_text("utf-8")
    assert "<script>" not in page and "http" not in page and 'src="data:image/svg+xml' in page
    assert json.loads((tmp_path / "r.json").read_text("utf-8"))["tables"][0]["rows"][1] == ["غبي", None]
    assert AuditReport.read(tmp_path / "r.json").findings().split("<table>")[1] in page


def test_a_verdicts_first_sentence_stands_alone():
    findings = AuditReport("Title", "It was right 0.5 of the time. LIME won. So did SHAP.").findings()
    assert "<strong>It was right 0.5 of the time.</strong>" in findings
    assert ">LIME won. So did SHAP.<" in findings
    assert AuditReport("Title", "One sentence.").headline == "One sentence."


@pytest.mark.parametrize(("share", "count"), [(0, 0), (0.001, 1), (0.763, 76), (0.999, 99), (1, 100)])
def test_a_share_is_never_rounded_to_all_or_none(share, count):
    assert in_100(share) == f"{count} in every 100"


def test_a_stopped_run_goes_on_where_it_was(tmp_path):
    worked = []

    def square(number):
        worked.append(number)
        if len(worked) == 3:
            raise KeyboardInterrupt
        return number**2

    with pytest.raises(KeyboardInterrupt):
        Journal(tmp_path, "run").each("Squares", [1, 2, 3, 4], square)
    with (tmp_path / "run.journal").open("a") as journal:
        journal.write('\n{"half a li')
    assert Journal(tmp_path, "run").each("Squares", [1, 2, 3, 4], square) == [1, 4, 9, 16]
    assert worked == [1, 2, 3, 3, 4]
    assert Journal(tmp_path, "run", "other settings").each("Squares", [1], lambda _: "anew") == ["anew"]


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        ('Text,My_Label\r\n"café, ok",1\r\n,\r\n', "utf-8-sig"),
        ("sep=;\ntext; my label\ncafé, ok;1", "cp1252"),
        ("text\tmy label\ncafé, ok\t1\n", "utf-16"),
        ('{"text": "café, ok", "my_label": "1"}\n\n', "utf-8"),
        ('[\n{"text": "café, ok", "my_label": "1"}\n]', "utf-8"),
    ],
)
def test_data_is_read_however_it_was_saved(saved, text, encoding):
    assert read_rows(saved("data.txt", text, encoding)) == [{"text": "café, ok", "my label": "1"}]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "no rows"),
        ('{"a": 1}\n{oops', "Line 2"),
        ('a,b\n"open,1\n', "quotation mark"),
        ("PK\0\0", "not text"),
    ],
)
def test_bad_data_is_refused_with_its_cause(saved, text, cause):
    with pytest.raises(CannotAudit, match=cause):
        read_rows(saved("data.csv", text))


@pytest.mark.parametrize(
    ("function", "cause"),
    [("absent", "no function named"), ("short", "finite scores for each"), ("broken", "ZeroDivisionError")],
)
def test_a_faulty_classifier_is_refused_with_its_cause(saved, function, cause):
    file = saved("own.py", "short = lambda texts: [1]\nbroken = lambda texts: 1 / 0")
    with pytest.raises(CannotAudit, match=cause):
        load_classifier(f"{file}:{function}")(["one", "two"])


def test_a_missing_file_or_column_is_an_error_line(audit, saved):
    assert "Cannot read" in audit("bias", "--data", "nowhere.csv")["error"]
    assert "It has: words" in audit("attribution", "--data", saved("data.csv", "words\nhi"))["error"]


def test_without_torch_an_audit_says_what_it_skipped(audit, monkeypatch):
    monkeypatch.setitem(sys.modules, "captum", None)
    report = audit("attribution", "--limit", 2, "--most-words", 5)
    assert set(report["figures"]["methods"]) == {"LIME", "SHAP", "LIME+SHAP", "Random"}
    assert "needs torch" in report["notes"][-1]
    assert "needs torch" in audit("bias", "--model", "some/model")["error"]


def test_the_questions_audit_opens_with_its_accuracy_in_plain_words(audit, saved):
    topics = {"timer": "how fast was I", "colours": "which colour is opposite white"}
    rows = [f"{text}{'?' * marks},{label}" for label, text in topics.items() for marks in range(1, 7)]
    verdict = audit("questions", "--data", saved("own.csv", "\n".join(["text,label", *rows])))["verdict"]
    assert verdict.split(". ")[0].endswith("chose the right topic for 100 in every 100")
