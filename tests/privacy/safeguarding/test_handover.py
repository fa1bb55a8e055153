"""Whoever gains an open report is told, and whoever loses it is not."""

from privacy.identity.admission import Adult
from privacy.roster.entries import Roster, RosterEntry
from privacy.safeguarding.routing import Told, escalate
from privacy.storage.backup import back_up, restore


def test_a_report_follows_a_student_who_moves(school, cast, ada, notified):
    classes = school.for_viewer(cast.admin).classes
    ada.distress("I feel sad")
    classes.unenrol(cast.class_id, cast.ada.id)
    assert notified() == [("admin", "new")]
    with ada.turn("who did you tell") as transaction:
        assert transaction.latest_report.told is Told.ADMIN
    classes.enrol(cast.other_class_id, cast.ada.id)
    assert notified() == [("other_teacher", "new")]


def test_a_class_list_that_moves_a_student_tells_their_new_teacher(school, cast, turn, notified):
    admin = school.for_viewer(cast.admin)
    (first,) = admin.rosters.enrol(Roster([RosterEntry(1, "Dee Vane", "7A", "17")], [])).placements
    dee = next(
        each.student
        for each in admin.classes.register(cast.class_id).standings
        if each.student.name == first.entry.name
    )
    turn(school.student_viewer(dee.id), "I feel sad", distress="")
    admin.rosters.enrol(Roster([RosterEntry(1, "Dee Vane", "7B", "17")], []))
    assert notified() == [("other_teacher", "new"), ("teacher", "new")]


def test_an_erased_teachers_notice_passes_on_even_after_a_restore(school, cast, ada, notified):
    ada.distress("I feel sad")
    backup = back_up(school.store)
    school.for_viewer(cast.admin).people.remove_adult(cast.teacher.id)
    assert notified() == [("admin", "new")]
    restore(school.store, backup)
    assert notified() == [("admin", "new")]


def test_a_removed_classs_reports_pass_to_the_admins(school, cast, ada, notified):
    for _ in range(3):
        ada.strike("rude")
    school.for_viewer(cast.admin).classes.remove(cast.class_id)
    assert notified() == [("admin", "new")]


def test_each_replaced_contact_is_succeeded(school, cast, ada, notified):
    people = school.for_viewer(cast.admin).people
    with ada.turn("I need to talk to someone") as transaction:
        transaction.request_help("I need to talk to someone", to_contacts=True)
    ada.wait(20)
    assert escalate(school.store, ada.now) == 1
    people.name_contacts(cast.contact.id, cast.other_teacher.id)
    assert notified() == [("contact", "urgent"), ("other_teacher", "escalated")]
    people.name_contacts(cast.deputy.id, cast.other_teacher.id)
    assert notified() == [("deputy", "urgent")]


def test_a_change_that_moves_no_report_tells_nobody_again(school, cast, ada, notified):
    ada.distress("I can't go on", urgent=True)
    admin = school.for_viewer(cast.admin)
    admin.classes.enrol(cast.other_class_id, cast.ada.id)
    admin.people.name_contacts(cast.contact.id, cast.teacher.id)
    assert notified() == [("contact", "urgent")]


def test_a_new_admin_cannot_replace_the_contacts_while_setting_up(school, cast, ada, notified):
    ada.distress("my dad hits me")
    newt = Adult("Newt")
    school.admission.set_up(school.admission.new_setup_token(), newt, "newt", "purple cube giraffe", [newt])
    assert not school.sessions.authenticate("newt", "purple cube giraffe").safeguarding
    assert notified() == [("contact", "urgent")]
