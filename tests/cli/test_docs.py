"""The examples in the README and the docs run as they are written."""

import doctest
import re
import shlex
import sys
from pathlib import Path

import pytest

import kasino as api

ROOT = Path(__file__).parents[2]
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/**/*.md"))]
BLOCK = re.compile(r"^```(\w+)\n(.*?)^```$", re.MULTILINE | re.DOTALL)
FILE_NAME = re.compile(r"# ([\w-]+\.(?:py|yaml))\n")


def page_name(page):
    return str(page.relative_to(ROOT))


def examples(page):
    blocks = BLOCK.findall(page.read_text(encoding="utf-8"))
    return [
        (language, text)
        for language, text in blocks
        if language in ("console", "pycon") or FILE_NAME.match(text)
    ]


def run_commands(text, kasino):
    for command, shown in re.findall(r"^\$ (.*)\n((?:(?!\$ ).*\n)*)", text, re.MULTILINE):
        program, *arguments = shlex.split(command)
        assert program == "kasino"
        outcome = kasino(*arguments)
        lines = [
            "(?:.*\n)*" if line == "..." else re.escape(f"{line}\n") for line in shown.splitlines()
        ]
        printed = outcome.out + outcome.err
        assert re.fullmatch("".join(lines), printed), f"$ {command}\n{printed}"


def run_python(text, names):
    test = doctest.DocTestParser().get_doctest(text, names, "example", None, 0)
    report = []
    failed, _ = doctest.DocTestRunner().run(test, out=report.append, clear_globs=False)
    assert not failed, "".join(report)
    names.update(test.globs)


@pytest.mark.parametrize("page", [*filter(examples, PAGES)], ids=page_name)
def test_examples_give_what_they_show(page, kasino, tmp_path, monkeypatch):
    monkeypatch.syspath_prepend(tmp_path)
    names = {}
    for language, text in examples(page):
        if language == "console":
            run_commands(text, kasino)
        elif language == "pycon":
            run_python(text, names)
        else:
            path = Path(FILE_NAME.match(text)[1])
            path.write_text(text, encoding="utf-8")
            sys.modules.pop(path.stem, None)
            sys.path_importer_cache.clear()
            if language == "yaml":
                assert api.load_rules(path).player_counts


@pytest.mark.parametrize("page", PAGES, ids=page_name)
def test_links_lead_somewhere(page):
    targets = re.findall(r"\]\((?!http)([^)#]*)", page.read_text(encoding="utf-8"))
    assert [target for target in targets if not (page.parent / target).exists()] == []


def test_every_public_name_is_documented():
    text = "".join((ROOT / "docs" / page).read_text("utf-8") for page in ("api.md", "hooks.md"))
    assert [name for name in api.__all__ if not re.search(rf"[`.]{name}\b", text)] == []
