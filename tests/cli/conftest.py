import gc
import importlib
import io
import json
import sys
from textwrap import dedent
from typing import NamedTuple

import pytest

from kasino.cli import main
from kasino.cli.output import console


class Outcome(NamedTuple):
    status: int
    out: str
    err: str

    @property
    def json(self):
        return json.loads(self.out)

    @property
    def rows(self):
        """The lines of output, without the spaces that line columns up."""
        return [" ".join(line.split()) for line in self.out.splitlines()]


@pytest.fixture
def kasino(capsys, monkeypatch, tmp_path):
    """Runs the command in this process and an empty folder, with `typed` lines as its input."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(console, "width", 80)

    def run(*arguments, typed=()):
        monkeypatch.setattr(sys, "argv", ["kasino", *map(str, arguments)])
        monkeypatch.setattr(sys, "stdin", io.StringIO("".join(f"{line}\n" for line in typed)))
        with pytest.raises(SystemExit) as exit_:
            main()
        gc.unfreeze()
        return Outcome(exit_.value.code, *capsys.readouterr())

    return run


@pytest.fixture
def house_rule(home):
    def write(name, text):
        path = home / "rules" / name
        path.parent.mkdir(exist_ok=True)
        path.write_text(text, encoding="utf-8")
        return path

    return write


@pytest.fixture
def install_plugin(tmp_path, monkeypatch):
    """Installs source as the plugin `odd`, which has an entry point as any other does."""
    site = tmp_path / "site"
    package = site / "kasino_odd-1.2.dist-info"
    package.mkdir(parents=True)
    monkeypatch.syspath_prepend(site)
    monkeypatch.setattr(sys, "dont_write_bytecode", True)

    def install(source):
        (package / "METADATA").write_text("Name: kasino-odd\nVersion: 1.2\n")
        (package / "entry_points.txt").write_text("[kasino]\nodd = kasino_odd\n")
        (site / "kasino_odd.py").write_text(f"import kasino\n{dedent(source)}")
        sys.modules.pop("kasino_odd", None)
        importlib.invalidate_caches()

    yield install
    sys.modules.pop("kasino_odd", None)
