"""What ships beside the code: templates, the macro library, trained weights and model cards."""

from pathlib import Path
from typing import Any

import yaml

DATA = Path(__file__).parent


def read_yaml(path: Path) -> Any:
    """With libyaml where there is one, since it is ten times as fast."""
    return yaml.load(path.read_bytes(), getattr(yaml, "CSafeLoader", yaml.SafeLoader))
