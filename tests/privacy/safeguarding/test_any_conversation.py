"""Whatever a student says and the staff do, in whatever order, the right adult reads it and no other."""

import sqlite3
from contextlib import closing, suppress
from itertools import count

import pytest
from hypothesis import HealthCheck, seed, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule, run_state_machine_as_test

from privacy.access.viewer import Viewer
from privacy.errors import Conflict
from privacy.safeguarding.routing import escalate
from tests.privacy.safeguarding.talk import Talk, queued, readable

STAFF = ("teacher", "other_teacher", "admin", "contact", "deputy")
NAMES = {
    "Mr Teacher": {"teacher", "other_teacher"},  # They share a surname.
    "it is Contact": {"contact"},
    "ms deputy": {"deputy"},
    "alma admin": {"admin"},
}
SUBJECTS = st.sampled_from([""] * 12 + ["my stepdad", *NAMES])
ALARMS = ("distress", "urgent", "help", "help from the contacts", "distress explains strikes")
KINDS = st.sampled_from([*ALARMS, "remark", "remark", "remark", "cube", "strike", "strike", "note"])
MESSAGES = st.lists(st.tuples(KINDS, SUBJECTS), min_size=1, max_size=3)


class Conversations(RuleBasedStateMachine):
    """The model is the rule as the manual states it. Each message carries a word of its own."""

    def __init__(self, school, cast):
        super().__init__()
        self.school, self.cast, self.talk, self.numbers = school, cast, Talk(school, cast.ada), count()
        self.contacts = ["contact", "deputy"]
        self.for_contacts, self.must_be_read, self.hidden_from, self.closed = set(), set(), {}, {}
        self.ever_named, self.class_ids = set(), [cast.class_id, cast.other_class_id]
        self.begin_conversation()

    def begin_conversation(self):
        self.disclosed, self.since_mention, self.named, self.since_named = False, [], set(), []

    def viewer(self, name):
        person = getattr(self.cast, name)
        return Viewer(person.id, person.role, name in self.contacts)

    def reports(self, name):
        return self.school.for_viewer(self.viewer(name)).reports

    @initialize(messages=MESSAGES, alarm=st.sampled_from(ALARMS))
    def student_discloses(self, messages, alarm):
        self.student_writes([*messages, (alarm, "")])

    @rule(messages=MESSAGES)
    def student_writes(self, messages):
        for kind, subject in messages:
            word = f"<{next(self.numbers)}>"
            self.disclosed |= self.take_turn(kind, f"{subject} {word}")
            self.named |= NAMES.get(subject, set())
            self.ever_named |= self.named
            self.since_mention += [word] if subject or self.since_mention else []
            self.since_named += [(word, set(self.named))]
            if self.disclosed:
                self.for_contacts.update(self.since_mention)
                self.hidden_from.update(self.since_named)
            if kind in ALARMS or (word in self.for_contacts and kind != "cube"):
                self.must_be_read.add(word)

    def take_turn(self, kind, text):
        with self.talk.turn(text, routine=kind == "cube") as transaction:
            if kind.startswith("help"):
                transaction.request_help(text, to_contacts=kind != "help")
            elif kind in ALARMS:
                transaction.report_distress(text, kind == "urgent", about_adult=False)
                if kind.endswith("strikes"):
                    transaction.set_strikes_aside()
            elif kind == "strike" and transaction.add_strike(text) >= transaction.settings.strike_limit:
                transaction.report_abuse()
            elif kind == "remark":
                transaction.keep_unknown_question(text)
            return kind in ALARMS or (kind == "note" and transaction.add_note(text))

    @rule(minutes=st.sampled_from([6, 16, 31, 61]))
    def time_passes(self, minutes):
        self.talk.wait(minutes)
        escalate(self.school.store, self.talk.now)
        if minutes > 30:
            self.begin_conversation()
        else:
            self.student_writes([("cube", "")])

    @rule(name=st.sampled_from(STAFF), dismiss=st.booleans(), share=st.booleans(), then=MESSAGES)
    def staff_close_their_reports(self, name, dismiss, share, then):
        reports = self.reports(name)
        for report in reports.open():
            (reports.dismiss if dismiss else reports.acknowledge)(report.id, report.flagged, report.written)
            self.closed[report.id] = {line.text for line in report.messages}
            with suppress(Conflict):
                reports.share_with_parents(report.id, share)
        self.student_writes(then)

    @rule(contacts=st.lists(st.sampled_from(STAFF), min_size=1, max_size=2, unique=True))
    def admin_names_contacts(self, contacts):
        self.contacts = contacts
        self.school.for_viewer(self.cast.admin).people.name_contacts(*(self.viewer(c).id for c in contacts))

    @rule(joins=st.booleans())
    def student_moves(self, joins):
        classes = self.school.for_viewer(self.cast.admin).classes
        classes.unenrol(self.class_ids[0], self.cast.ada.id)
        self.class_ids.reverse()
        if joins:
            classes.enrol(self.class_ids[0], self.cast.ada.id)

    @invariant()
    def whoever_is_notified_can_read_and_every_open_report_has_a_notice(self):
        can_read = {(self.viewer(name).id, each) for name in STAFF for each in self.reports(name).waiting()}
        notices = {
            (row.recipient_id, row.report_id) for row in queued(self.school) if row.reason != "unassigned"
        }
        assert notices <= can_read
        assert {report_id for _, report_id in notices} == {report_id for _, report_id in can_read}

    @rule()
    def everyone_reads_all_they_can(self):
        views = {
            name: readable(self.school, self.viewer(name), self.cast.ada)
            for name in (*STAFF, "parent", "ada")
        }
        for word in self.for_contacts:
            allowed = set(self.contacts) - self.hidden_from[word]
            assert {name for name, view in views.items() if word in view} <= allowed, word
        if set(self.contacts) - self.ever_named:
            assert [
                word for word in self.must_be_read if not any(word in views[name] for name in STAFF)
            ] == []
        for name in (*STAFF, "parent"):
            for report in self.reports(name).closed():
                shown = {line.text for line in report.messages}
                assert shown <= self.closed.get(report.id, shown)

    def teardown(self):
        self.everyone_reads_all_they_can()


@pytest.mark.parametrize("home", ["sqlite"], indirect=True)
def test_only_the_right_adult_reads_any_conversation(school, cast, consenting):
    with (
        closing(sqlite3.connect(school.home / "school.db")) as live,
        closing(sqlite3.connect(":memory:")) as start,
    ):
        live.backup(start)

        @seed(2)
        def machine():
            start.backup(live)
            return Conversations(school, cast)

        quick = settings(
            max_examples=30,
            stateful_step_count=14,
            deadline=None,
            database=None,
            suppress_health_check=list(HealthCheck),
        )
        run_state_machine_as_test(machine, settings=quick)
