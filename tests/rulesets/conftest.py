from pathlib import Path

import pytest

import kasino


@pytest.fixture
def load(tmp_path, monkeypatch):
    """Loads text or bytes as `ours.yaml`, in an empty folder."""
    monkeypatch.chdir(tmp_path)

    def run(content, **options):
        Path("ours.yaml").write_bytes(content if isinstance(content, bytes) else content.encode())
        return kasino.load_rules("ours.yaml", **options)

    return run


@pytest.fixture
def problems(load):
    """The lines of the error that loading gives."""

    def run(content, **options):
        with pytest.raises(kasino.RulesError) as refusal:
            load(content, **options)
        return str(refusal.value).splitlines()

    return run
