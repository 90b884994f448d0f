"""The layers of the project, and how it is packaged."""

import ast
import re
import tomllib
from importlib.util import resolve_name
from pathlib import Path

import pytest

import kasino

ROOT = Path(__file__).parents[1]
CORE = ROOT / "core" / "kasino"
LAYERS = ["engine", "rulesets", "bots", "matches", "testing", "web", "cli"]
PLUGINS = sorted(ROOT.glob("plugins/*/pyproject.toml"))
PACKAGES = [*ROOT.glob("variants/kasino_*"), *ROOT.glob("plugins/*/src/kasino_*")]


def nodes(path):
    return ast.walk(ast.parse(path.read_text(encoding="utf-8")))


def imports(path, top):
    """The full name of everything that a file imports."""
    package = ".".join(path.relative_to(top.parent).parent.parts)
    for node in nodes(path):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            module = resolve_name("." * node.level + (node.module or ""), package)
            yield from (f"{module}.{alias.name}" for alias in node.names)


@pytest.mark.parametrize("layer", LAYERS)
def test_imports_run_one_way(layer):
    above = [f"kasino.{name}." for name in LAYERS[LAYERS.index(layer) + 1 :]]
    names = [name for path in (CORE / layer).rglob("*.py") for name in imports(path, CORE)]
    assert names
    assert [name for name in names if name.startswith(("kasino_", *above))] == []


def test_the_engine_names_no_variant():
    text = "".join(path.read_text("utf-8") for path in (CORE / "engine").glob("*.py"))
    assert re.findall(r"(?i)kryp|bygg|mulle|scopa|swedish|finnish", text) == []


@pytest.mark.parametrize("package", PACKAGES, ids=lambda package: package.name)
def test_plugins_use_only_the_public_api(package):
    public = {"kasino", *(f"kasino.{name}" for name in kasino.__all__)}
    for path in package.glob("*.py"):
        used = {name for name in imports(path, package) if name.startswith("kasino")}
        for node in nodes(path):
            if isinstance(node, ast.Attribute):
                owner = ast.unparse(node.value)
                is_private = node.attr.startswith("_") and node.attr != "_replace"
                if owner == "kasino" or (is_private and owner != "self"):
                    used.add(f"{owner}.{node.attr}")
        assert {name for name in used - public if not name.startswith(f"{package.name}.")} == set()


@pytest.mark.parametrize("pyproject", PLUGINS, ids=lambda path: path.parent.name)
def test_the_root_bundles_each_plugin_as_it_declares_itself(pyproject):
    own, root = (
        tomllib.loads(path.read_text("utf-8")) for path in (pyproject, ROOT / "pyproject.toml")
    )
    [(name, module)] = own["project"]["entry-points"]["kasino"].items()
    assert root["project"]["entry-points"]["kasino"][name] == module
    assert (
        f"plugins/{name}/src/{module}"
        in root["tool"]["hatch"]["build"]["targets"]["wheel"]["packages"]
    )
    assert own["project"]["dependencies"] == []
