import pytest


@pytest.fixture(autouse=True)
def home(tmp_path_factory, monkeypatch):
    """Keeps every test away from the user's own house rules and saved games."""
    folder = tmp_path_factory.mktemp("home")
    monkeypatch.setenv("KASINO_HOME", str(folder))
    return folder
