"""Where rule files and saved games live."""

import os
from pathlib import Path

import platformdirs


def bundled_rules_dir() -> Path:
    """A wheel holds `rules/` inside the package; a checkout has it at the top."""
    here = Path(__file__).resolve().parent
    return here / "_rules" if (here / "_rules").is_dir() else here.parents[1] / "rules"


def house_rules_dir() -> Path:
    return _home(platformdirs.user_config_path("kasino", appauthor=False)) / "rules"


def saves_dir() -> Path:
    return _home(platformdirs.user_data_path("kasino", appauthor=False)) / "games"


def _home(usual: Path) -> Path:
    return Path(os.environ.get("KASINO_HOME") or usual)
