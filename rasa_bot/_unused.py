"""Lets Rasa load without the packages in excludes.txt, and keeps them unloaded where they are installed.

Rasa imports all its components and channels in order to list them, though we configure few. So each module
that would import such a package is replaced by one that offers empty classes.
"""

import importlib
import sys
from types import ModuleType

_REPLACED = (
    "aiormq",
    "boto3.dynamodb.conditions",
    "pymongo.collection",
    "rasa.core.channels.facebook",
    "rasa.core.channels.hangouts",
    "rasa.core.channels.slack",
    "rasa.core.channels.socketio",
    "rasa.core.channels.telegram",
    "rasa.core.channels.twilio",
    "rasa.core.channels.twilio_voice",
    "rasa.core.channels.webexteams",
    "rasa.core.policies.ted_policy",
    "rasa.core.policies.unexpected_intent_policy",
    "rasa.nlu.classifiers.diet_classifier",
    "rasa.nlu.featurizers.dense_featurizer.convert_featurizer",
    "rasa.nlu.featurizers.dense_featurizer.lm_featurizer",
    "rasa.nlu.selectors.response_selector",
    "rasa.utils.tensorflow.callback",
    "rasa.utils.tensorflow.data_generator",
)


class _Absent:
    def __init__(self, *arguments: object, **keywords: object) -> None:
        raise NotImplementedError(f"Cube Tutor leaves out {self.name()}. See rasa_bot/_unused.py.")

    @classmethod
    def name(cls) -> str:
        """Rasa lists its channels by this."""
        return cls.__name__


class _StandIn(ModuleType):
    def __getattr__(self, name: str) -> type:
        if not name[0].isupper():
            raise AttributeError(name)
        return type(name, (_Absent,), {})


def leave_out() -> None:
    for name in _REPLACED:
        sys.modules.setdefault(name, _StandIn(name))  # Rasa's own commands have imported some already.
    _import_without("thinc.compat", "h5py", "tensorflow", "torch")  # spaCy loads whichever of them it finds.


def _import_without(module: str, *unwanted: str) -> None:
    hidden = [name for name in unwanted if name not in sys.modules]
    sys.modules.update(dict.fromkeys(hidden))  # type: ignore[arg-type]
    try:
        importlib.import_module(module)
    finally:
        for name in hidden:
            del sys.modules[name]
