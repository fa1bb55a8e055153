"""Rasa's message processor, less the work that it would repeat in every turn.

Some of this overrides private parts of Rasa, which is why its version is pinned exactly.
"""

from collections.abc import Iterable
from functools import cached_property
from graphlib import TopologicalSorter
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from rasa.core.actions.action import RemoteAction
from rasa.core.lock_store import InMemoryLockStore
from rasa.core.nlg import TemplatedNaturalLanguageGenerator
from rasa.core.processor import MessageProcessor
from rasa.core.tracker_store import TrackerStore
from rasa.engine.loader import load_predict_graph_runner
from rasa.engine.runner.dask import DaskGraphRunner
from rasa.engine.runner.interface import GraphRunner
from rasa.engine.storage.local_model_storage import LocalModelStorage
from rasa.engine.storage.storage import ModelMetadata
from rasa.shared.core.events import ActionExecuted, SlotSet
from rasa.shared.core.trackers import DialogueStateTracker
from rasa.utils.endpoints import EndpointConfig


class Processor(MessageProcessor):
    def __init__(self, model: Path, actions: EndpointConfig) -> None:
        RemoteAction._validate_action_result = _trust
        # The lock store is never used: the caller holds the student's lock, which works across machines.
        super().__init__(
            model, _NoTrackers(None), InMemoryLockStore(), TemplatedNaturalLanguageGenerator({}), actions
        )

    @staticmethod
    def _load_model(model_path: Path) -> tuple[str, ModelMetadata, GraphRunner]:
        with TemporaryDirectory() as folder:
            metadata, runner = load_predict_graph_runner(
                Path(folder), model_path, LocalModelStorage, _InOrder
            )
        return model_path.name, metadata, runner

    async def fetch_tracker_and_update_session(
        self, sender_id: str, output_channel: Any = None, metadata: dict[str, Any] | None = None
    ) -> DialogueStateTracker:
        return self.tracker_with(sender_id, (metadata or {}).pop("slots", {}))

    def tracker_with(self, sender_id: str, slots: dict[str, Any]) -> DialogueStateTracker:
        """One for this message alone, with the lesson in its slots. Turn 1,000 costs what turn 1 does."""
        events = [*(SlotSet(*slot) for slot in slots.items()), ActionExecuted("action_listen")]
        return DialogueStateTracker.from_events(sender_id, events, self.domain.slots)

    async def run_action_extract_slots(
        self, output_channel: Any, tracker: DialogueStateTracker
    ) -> DialogueStateTracker:
        """No slot is filled from a message."""
        return tracker

    def _check_for_unseen_features(self, parse_data: dict[str, Any]) -> None:
        """Rasa builds a whole domain here, only to warn. An intent with no rule fails the turn anyway."""


class _NoTrackers(TrackerStore):
    """Keeps nothing, since the stored lesson is the dialogue's state."""

    async def save(self, tracker: DialogueStateTracker) -> None:
        pass

    async def retrieve(self, sender_id: str) -> None:
        return None

    async def keys(self) -> Iterable[str]:
        return []


class _InOrder(DaskGraphRunner):
    """Runs the model's graph in an order that is worked out once, where Dask would plan each run."""

    def run(self, inputs: dict[str, Any] | None = None, targets: list[str] | None = None) -> dict[str, Any]:
        outputs, schema = dict(inputs or {}), self._graph_schema
        targets = targets or schema.target_names
        for name in (name for target in targets for name in self._orders[target] if name not in outputs):
            needed = [(need, outputs[need]) for need in schema.nodes[name].needs.values()]
            _, outputs[name] = self._instantiated_nodes[name](*needed)
        return {target: outputs[target] for target in targets}

    @cached_property
    def _orders(self) -> dict[str, list[str]]:
        """For each node, all that it depends on and then itself."""
        orders = {}
        for target in self._graph_schema.nodes:
            nodes = self._graph_schema.minimal_graph_schema([target]).nodes
            needs = {name: node.needs.values() for name, node in nodes.items()}
            orders[target] = list(TopologicalSorter(needs).static_order())
        return orders


def _trust(action: RemoteAction, result: dict[str, Any]) -> bool:
    """The result is from our own process. Rasa's check of it costs more than the rest of a turn."""
    return True
