"""The school's records as one viewer may read and change them. Each part reads through the retriever."""

from privacy.access.retriever import Retriever
from privacy.classroom import assignments, room
from privacy.records.account import OwnAccount
from privacy.records.administration import Administration
from privacy.records.assessment import Assessment
from privacy.records.classes import Classes
from privacy.records.consents import Consents
from privacy.records.moves import Moves
from privacy.records.participation import Participation
from privacy.records.people import People
from privacy.records.reports import Reports
from privacy.records.reviews import Reviews
from privacy.records.rights import Rights
from privacy.records.rollover import Rollover
from privacy.records.rosters import Rosters
from privacy.records.sign_in import SignIn
from privacy.records.students import Students
from privacy.records.studies import Studies


class Records:
    def __init__(self, retriever: Retriever) -> None:
        self.viewer = retriever.viewer
        self.account = OwnAccount(retriever)
        self.administration = Administration(retriever)
        self.assignments = assignments.Assignments(retriever)
        self.assessment = Assessment(retriever)
        self.classes = Classes(retriever)
        self.consents = Consents(retriever)
        self.moves = Moves(retriever)
        self.participation = Participation(retriever)
        self.people = People(retriever)
        self.reports = Reports(retriever)
        self.reviews = Reviews(retriever)
        self.rights = Rights(retriever)
        self.rooms = room.Rooms(retriever)
        self.rollover = Rollover(retriever)
        self.rosters = Rosters(retriever)
        self.sign_in = SignIn(retriever)
        self.students = Students(retriever)
        self.studies = Studies(retriever)
