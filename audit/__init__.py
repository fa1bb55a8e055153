"""Experiments that a school or a researcher can run on the tutor, each ending in one readable report.

An audit is a module with `configure(parser)`, which adds its options, and `run(arguments, journal)`,
which returns a Report.
"""

import data._aliases  # noqa: F401

AUDITS = {
    "bias": "Do names, gender or race change how a message is scored?",
    "review": "Can we find the conversations in which the tutor failed?",
    "attribution": "Are the highlighted words the ones that really swayed the screen?",
    "evidence": "Does a claim check rest on the right passages?",
    "questions": "Does the tutor understand questions about its decisions?",
}


class CannotAudit(Exception):
    """Something wrong with what an audit was given. The message is for the person who ran it."""
