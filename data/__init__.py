"""What ships beside the code: templates, the macro library, trained weights and model cards."""

from pathlib import Path

DATA = Path(__file__).parent
