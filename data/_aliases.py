"""Names that were released and have since changed. Each old one gives the very same module or object."""

import sys
from collections.abc import Sequence
from importlib import import_module
from importlib.abc import Loader, MetaPathFinder
from importlib.machinery import ModuleSpec, PathFinder, SourceFileLoader
from operator import attrgetter
from types import ModuleType

MOVED = {
    "actions.sitting": "actions.open_lesson",
    "app.access": "app.web.access",
    "app.chat": "app.turn.chat",
    "app.cookies": "app.web.cookies",
    "app.district": "app.serving.shared_state",
    "app.form": "app.web.form",
    "app.guards": "app.serving.guards",
    "app.limits": "app.serving.limits",
    "app.logs": "app.serving.logs",
    "app.metrics": "app.serving.metrics",
    "app.mover": "app._retired",
    "app.pool": "app.serving.pool",
    "app.priority": "app._retired",
    "app.problems": "app.web.problems",
    "app.rates": "app.serving.rates",
    "app.rendering": "app.web.rendering",
    "app.spreadsheet": "app.web.spreadsheet",
    "app.traffic": "app.serving.traffic",
    "app.turns": "app._retired",
    "audit.attribution.twin": "audit.attribution.differentiable",
    "audit.shelf": "audit.site_runs",
    "privacy.accounts": "privacy.identity.accounts",
    "privacy.admission": "privacy.identity.admission",
    "privacy.backlog": "privacy.safeguarding.backlog",
    "privacy.backup": "privacy.storage.backup",
    "privacy.columns": "privacy.storage.columns",
    "privacy.database": "privacy.storage.database",
    "privacy.desk": "privacy.transaction",
    "privacy.environment": "privacy.storage.environment",
    "privacy.erasure": "privacy.consent.erasure",
    "privacy.filing": "privacy.safeguarding.filing",
    "privacy.keys": "privacy.storage.keys",
    "privacy.ledger": "privacy.storage.ledger",
    "privacy.locks": "privacy.storage.locks",
    "privacy.names": "privacy.identity.names",
    "privacy.notices": "privacy.safeguarding.notices",
    "privacy.passwords": "privacy.identity.passwords",
    "privacy.policy": "privacy.consent.policy",
    "privacy.prepared": "privacy.storage.statements",
    "privacy.retention": "privacy.consent.retention",
    "privacy.retriever": "privacy.access.retriever",
    "privacy.rotation": "privacy.storage.rotation",
    "privacy.routing": "privacy.safeguarding.routing",
    "privacy.rules": "privacy.access.rules",
    "privacy.schema": "privacy.storage.schema",
    "privacy.sessions": "privacy.identity.sessions",
    "privacy.store": "privacy.storage.store",
    "privacy.transcript": "privacy.consent.transcript",
    "privacy.transfer": "privacy.storage.transfer",
    "privacy.viewer": "privacy.access.viewer",
    "solver.census": "solver.patterns.census",
    "solver.cross": "solver.puzzle.cross",
    "solver.cube": "solver.puzzle.cube",
    "solver.discovery": "solver.learning.cross.discovery",
    "solver.entry": "solver.formats.entry",
    "solver.exact": "solver.searching.exact",
    "solver.geometry": "solver.puzzle.geometry",
    "solver.goal": "solver.searching.goal",
    "solver.grip": "solver.puzzle.grip",
    "solver.heuristic": "solver.searching.heuristic",
    "solver.induction": "solver.learning.cross.induction",
    "solver.legality": "solver.puzzle.legality",
    "solver.macro": "solver.patterns.macro",
    "solver.moves": "solver.puzzle.moves",
    "solver.notation": "solver.formats.notation",
    "solver.pattern": "solver.searching.pattern",
    "solver.plan": "solver.patterns.plan",
    "solver.precondition": "solver.patterns.precondition",
    "solver.proof": "solver.learning.cross.proof",
    "solver.search": "solver.searching.search",
    "solver.testers": "solver.learning.cross.testers",
    "solver.training": "solver.learning.cross.training",
    "tutor.algorithms": "tutor.ideas",
    "tutor.algorithms.shown": "tutor.ideas.shown",
    "tutor.algorithms.told": "tutor.ideas.told",
    "tutor.algorithms.verdict": "tutor.ideas.verdict",
    "tutor.cards": "tutor.curriculum.cards",
    "tutor.coach": "tutor.coaching.coach",
    "tutor.course": "tutor.curriculum.course",
    "tutor.daisy": "tutor.coaching.daisy",
    "tutor.drills": "tutor.curriculum.drills",
    "tutor.games": "tutor.coaching.games",
    "tutor.hand": "tutor.coaching.matching",
    "tutor.lesson": "tutor.state.lesson",
    "tutor.mastery": "tutor.curriculum.mastery",
    "tutor.mistakes": "tutor.coaching.mistakes",
    "tutor.pace": "tutor._retired",
    "tutor.questions.itself": "tutor.questions.about_the_tutor",
    "tutor.review": "tutor.coaching.review",
    "tutor.route": "tutor.coaching.route",
    "tutor.stages": "tutor.curriculum.lessons",
    "tutor.standing": "tutor.curriculum.standing",
    "tutor.stored": "tutor.state.stored",
    "tutor.subgoals": "tutor.ideas.subgoals",
    "tutor.teaching": "tutor.coaching.teaching",
}

# By today's module.
RENAMED = {
    "actions.open_lesson": {"Sitting": "OpenLesson", "OpenLesson.desk": "transaction"},
    "app.serving.metrics": {"Records": "RecordsCollector"},
    "app.serving.shared_state": {"District": "SharedState"},
    "app.serving.traffic": {"Crowd": "ConcurrencyLimit"},
    "audit.evidence.claims": {"Claim": "LabelledClaim"},
    "audit.report": {"Report": "AuditReport"},
    "audit.site_runs": {"Standing": "RunStatus", "Shelf": "AuditRuns"},
    "perception.layout": {"Reading": "Arrangement"},
    "perception.pieces": {"Kind": "PieceKind"},
    "privacy.consent.policy": {"Kind": "DataKind"},
    "privacy.identity.accounts": {"Card": "SignInCard"},
    "privacy.progress": {"Game": "GameRecord"},
    "privacy.records.administration": {"Question": "UnknownQuestion"},
    "privacy.records.classes": {"Standing": "RegisterEntry"},
    "privacy.records.students": {"Conversation": "SavedConversation"},
    "privacy.roster.entries": {"Entry": "RosterEntry"},
    "privacy.safeguarding.routing": {"Route": "Recipients"},
    "privacy.school": {"School.desk": "transaction"},
    "privacy.transaction": {"open_desk": "open_transaction", "Desk": "StudentTransaction"},
    "safety.gradients": {"Twin": "DifferentiableScreen"},
    "safety.screening": {"Kind": "MessageKind"},
    "tutor.curriculum.lessons": {"Stage": "CourseLesson"},
}


class _Finder(MetaPathFinder):
    def find_spec(
        self, name: str, path: Sequence[str] | None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        if name in MOVED:
            return ModuleSpec(name, _Moved())
        if name in RENAMED and (spec := PathFinder.find_spec(name, path)):
            spec.loader = _WithOldNames(name, str(spec.origin))
            return spec
        return None


class _Moved(Loader):
    def exec_module(self, module: ModuleType) -> None:
        sys.modules[module.__name__] = import_module(MOVED[module.__name__])


class _WithOldNames(SourceFileLoader):
    def exec_module(self, module: ModuleType) -> None:
        super().exec_module(module)
        for old, new in RENAMED[module.__name__].items():
            owner, _, member = old.rpartition(".")
            if owner:
                setattr(getattr(module, owner), member, property(attrgetter(new)))
            else:
                setattr(module, old, getattr(module, new))


sys.meta_path.insert(0, _Finder())
