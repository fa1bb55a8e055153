from dataclasses import replace

import pytest

from privacy.access.viewer import Role
from privacy.consent.policy import FIRST_POLICY, Basis, Consent, DataKind
from privacy.errors import Conflict, NotFound, Refused
from privacy.progress import Progress


def allowed(school, student):
    with school.transaction(student) as transaction:
        return {kind for kind in DataKind if transaction.allows(kind)}


def publish(school, cast, kind, **changes):
    terms = replace(school.policy().terms[kind], **changes)
    school.for_viewer(cast.admin).administration.publish_policy({kind: terms}, "A change")


def kept(school, viewer, student):
    _, conversations = school.for_viewer(viewer).students.conversations(student.id)
    return [(exchange.text, exchange.reply) for each in conversations for exchange in each.exchanges]


def test_optional_kinds_start_off_and_nothing_of_them_is_kept_for_later(school, cast, turn):
    assert allowed(school, cast.ada) == {DataKind.EXPLANATIONS}
    turn(cast.ada, "before")
    school.for_viewer(cast.parent).consents.answer(cast.ada.id, DataKind.TEXT, True)
    turn(cast.ada, "after")
    assert kept(school, cast.teacher, cast.ada) == [("after", None)]


def test_withdrawing_deletes_at_once_and_agreeing_again_brings_nothing_back(school, cast, consenting, turn):
    turn(cast.ada, "hello")
    with school.transaction(cast.ada) as transaction:
        transaction.keep_unknown_question("what is a commutator?")
    assert [each.text for each in school.for_viewer(cast.admin).administration.questions()] == [
        "what is a commutator?"
    ]
    for granted in (False, True):
        school.for_viewer(cast.parent).consents.answer(cast.ada.id, DataKind.TEXT, granted)
        assert kept(school, cast.teacher, cast.ada) == [(None, "Reply to hello")]
        assert school.for_viewer(cast.admin).administration.questions() == []


def test_a_student_cannot_consent_for_a_parent_but_can_always_refuse():
    def allows(*answers):
        return FIRST_POLICY.allows(
            DataKind.TEXT, [Consent(DataKind.TEXT, by, granted, 1) for by, granted in answers]
        )

    assert allows((Role.PARENT, True))
    assert not allows((Role.STUDENT, True))
    assert not allows((Role.PARENT, True), (Role.STUDENT, False))
    assert not allows((Role.PARENT, True), (Role.PARENT, False))


def test_a_policy_that_asks_for_more_needs_fresh_consent(school, cast, consenting):
    publish(school, cast, DataKind.TEXT, keep_days=30)
    assert DataKind.TEXT in allowed(school, cast.ada)
    publish(school, cast, DataKind.TEXT, keep_days=400)
    assert allowed(school, cast.ada) == {DataKind.EXPLANATIONS, DataKind.COMMUNICATION, DataKind.INTERFACE}
    with pytest.raises(Conflict):
        school.for_viewer(cast.parent).consents.answer(cast.ada.id, DataKind.TEXT, True, policy_version=2)


def test_the_policy_decides_who_sees_each_kind(school, cast, consenting, turn):
    turn(cast.ada, "hello")
    publish(school, cast, DataKind.TEXT, visible_to=frozenset({Role.PARENT}))
    publish(school, cast, DataKind.EXPLANATIONS, visible_to=frozenset({Role.PARENT}))
    assert kept(school, cast.teacher, cast.ada) == [(None, "Reply to hello")]
    assert kept(school, cast.parent, cast.ada) == [("hello", "Reply to hello")]
    with pytest.raises(NotFound):
        school.for_viewer(cast.teacher).students.summary(cast.ada.id)
    assert school.for_viewer(cast.teacher).classes.register(cast.class_id).standings[0].summary is None


@pytest.mark.parametrize(
    ("kind", "changes", "cause"),
    [
        (DataKind.EXPLANATIONS, {"collected": False}, "lessons need"),
        (DataKind.TEXT, {"consent_from": frozenset()}, "who must consent"),
        (DataKind.TEXT, {"basis": Basis.PUBLIC_TASK}, "has to be consent"),
        (DataKind.TEXT, {"keep_days": 0}, "between 1 and"),
    ],
)
def test_a_policy_that_contradicts_itself_is_refused(kind, changes, cause):
    with pytest.raises(Refused, match=cause):
        FIRST_POLICY.revised({kind: replace(FIRST_POLICY.terms[kind], **changes)})


def test_an_adults_read_is_logged_and_the_students_own_is_not(school, cast):
    school.for_viewer(cast.ada).students.summary(cast.ada.id)
    school.for_viewer(cast.teacher).classes.register(cast.class_id)
    school.for_viewer(cast.parent).rights.export(cast.ada.id)
    reads = school.for_viewer(cast.ada).students.overview(cast.ada.id).reads
    assert [(read.reader, read.what) for read in reads[:2]] == [
        ("Pat Quillfeather", "export"),
        ("Teacher", "progress"),
    ]


def test_an_average_is_shown_only_over_five_students_or_more(school, cast):
    records, shown = school.for_viewer(cast.teacher), []
    for level in (0.2, 0.4, 0.6, 0.8, 1.0):
        with school.transaction(
            school.student_viewer(records.people.add_student(cast.class_id, "Sam").id)
        ) as transaction:
            transaction.save_lesson({}, Progress(mastery={"Flip": level}))
        shown.append(records.classes.register(cast.class_id).aggregate.mastery)
    assert shown == [{}, {}, {}, {}, {"Flip": 0.6}]
