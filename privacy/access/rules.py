"""Who may see what. Each rule is a query's filter, and the default is the empty set."""

from typing import Any

from sqlalchemy import exists, false, or_, select, true
from sqlalchemy.sql import ColumnElement, Select

from privacy.access.viewer import Role, Viewer
from privacy.storage.schema import classes, guardians, memberships, people, report_exclusions, reports

SMALLEST_GROUP = 5
"""An average over fewer students says too much about each of them."""

_theirs, _mine, _adult = memberships.alias("theirs"), memberships.alias("mine"), people.alias("adult")


def _classmates(person_id: Any) -> Select:
    """Everyone who shares a class with this person, whether they teach or study in it."""
    shared = _mine.join(_theirs, _mine.c.class_id == _theirs.c.class_id)
    return select(_theirs.c.person_id).select_from(shared).where(_mine.c.person_id == person_id)


def _children(parent_id: str) -> Select:
    return select(guardians.c.student_id).where(guardians.c.parent_id == parent_id)


def teachers_of(student_id: Any) -> Select:
    return (
        _classmates(student_id)
        .join(_adult, _adult.c.id == _theirs.c.person_id)
        .where(_adult.c.role != Role.STUDENT)
    )


def students_for(viewer: Viewer) -> ColumnElement:
    """Students see themselves, parents their children, teachers their classes and admins the school."""
    related = {
        Role.STUDENT: lambda: people.c.id == viewer.id,
        Role.PARENT: lambda: people.c.id.in_(_children(viewer.id)),
        Role.TEACHER: lambda: people.c.id.in_(_classmates(viewer.id)),
        Role.ADMIN: true,
    }.get(viewer.role, false)
    return related() & (people.c.role == Role.STUDENT) & people.c.erased_at.is_(None)


def adults_for(viewer: Viewer) -> ColumnElement:
    return people.c.role != Role.STUDENT if viewer.role is Role.ADMIN else false()


def classes_for(viewer: Viewer) -> ColumnElement:
    if viewer.role is Role.ADMIN:
        return true()
    if viewer.role is Role.TEACHER:
        return classes.c.id.in_(select(_mine.c.class_id).where(_mine.c.person_id == viewer.id))
    return false()


def reports_for(viewer: Viewer) -> ColumnElement:
    """What is for the safeguarding contacts is closed to all others. Parents see only what is shared."""
    if viewer.role is Role.STUDENT:
        # A parent or teacher may know a child's password, so a disclosure is not kept behind it.
        return (reports.c.student_id == viewer.id) & (reports.c.concern == "abuse")
    if viewer.role is Role.PARENT:
        return reports.c.student_id.in_(_children(viewer.id)) & reports.c.shared_with_parents
    for_teachers = reports.c.audience == "teacher"
    grounds = [for_teachers & reports.c.student_id.in_(_classmates(viewer.id))]
    if viewer.role is Role.ADMIN:
        grounds += [reports.c.concern == "abuse", for_teachers & ~exists(teachers_of(reports.c.student_id))]
    if viewer.safeguarding:
        grounds.append(reports.c.concern == "distress")
    return or_(*grounds) & reports.c.id.not_in(_naming(viewer))


def _naming(viewer: Viewer) -> Select:
    return select(report_exclusions.c.report_id).where(report_exclusions.c.person_id == viewer.id)


def reports_closed_to(viewer: Viewer) -> ColumnElement:
    """Those that name the viewer, who is not even to learn that they exist."""
    return reports.c.id.in_(_naming(viewer))
