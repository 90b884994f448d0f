"""`kasino rules`."""

import errno
import re
from pathlib import Path

import pytest

from kasino import load_rules
from kasino.rulesets.explaining import differences

ROOT = Path(__file__).parents[2]
GAMES = ["kasino", "krypkasino-two-decks", "byggkasino", "mulle", "overspader"]


def test_every_shipped_file_passes_the_check(kasino):
    files = sorted(ROOT.glob("rules/**/*.yaml"))
    done = kasino("rules", "check", *files)
    assert (done.status, done.err) == (0, "")
    assert [row.partition(": plays with")[0] for row in done.rows] == [*map(str, files)]


def test_check_goes_on_after_a_bad_file(kasino):
    Path("bad.yaml").write_text("extends: kasino\nteams: 7\nmatch: {runds: 3}")
    done = kasino("rules", "check", "bad.yaml", "kasino")
    assert done.status == 1
    assert sorted(line[:11] for line in done.err.splitlines()) == ["bad.yaml:2:", "bad.yaml:3:"]
    assert done.out == "kasino: plays with 2, 3 or 4 players\n"
    assert not kasino("rules", "check", "bad.yaml", "--json").json[0]["ok"]


def test_list_has_house_rules_last_and_reports_the_rest(kasino, house_rule):
    house_rule("Aaa.YML", "extends: kasino\nplayers: {max: 2}")
    house_rule("Mulle.yaml", "extends: kasino")
    house_rule("notepad.yaml.txt", "extends: kasino")
    house_rule(".swap.yaml", "not yaml")
    done = kasino("rules", "list", "--json")

    assert (done.json[0]["name"], done.json[-1]["name"]) == ("kasino", "Aaa")
    assert (done.json[-1]["players"], done.json[-1]["installed"]) == ([2], False)
    taken, renamed = done.err.splitlines()
    assert "Mulle.yaml:1: the name 'mulle' is taken by an installed rule set" in taken
    assert renamed.endswith("save this as plain text named notepad.yaml")


def test_a_files_text_is_shown_as_text(kasino, house_rule):
    text = '"[bold]:smile: \\e[31m\\u202e"'
    house_rule("odd.yaml", f"extends: kasino\nname: {text}\ndescription: {text}")
    for command in (["rules", "list"], ["rules", "show", "odd"], ["play", "odd"], ["games"]):
        shown = kasino(*command).out
        assert "[bold]:smile: \ufffd[31m\ufffd" in shown
        assert "\x1b" not in shown


def test_show_explains_the_resolved_options(kasino):
    changes = "--set", "plugins=krypkasino", "--set", "match.target=21"
    text = " ".join(kasino("rules", "show", *changes).rows)
    assert "a side reaches 21" in text
    assert "The lowest total wins." in text


@pytest.mark.parametrize("name", GAMES)
def test_resolved_yaml_loads_as_the_same_rules(kasino, name):
    Path("copy.yaml").write_text(kasino("rules", "show", name, "--yaml").out, encoding="utf-8")
    assert load_rules("copy.yaml").settings == load_rules(name).settings


def test_diff_shows_only_what_differs(kasino):
    Path("ours.yaml").write_text("extends: kasino\nmatch: {target: 16}")
    assert kasino("rules", "diff", "kasino", "ours.yaml").rows == [
        "kasino ours.yaml",
        "match.rounds 9 -",
        "match.target - 16",
    ]
    assert kasino("rules", "diff", "kasino", "Kasino", "--json").json == []


def test_the_schema_has_the_options_of_plugins(kasino):
    schema = kasino("rules", "schema").json
    section, null = schema["properties"]["krypkasino"]["anyOf"]
    assert section["properties"]["forced_sweep"]["anyOf"][0]["type"] == "boolean"
    assert null == {"type": "null"}
    assert schema["additionalProperties"] is False


def test_the_option_reference_is_current(kasino):
    page = (ROOT / "docs/options.md").read_text(encoding="utf-8")
    assert page == kasino("rules", "options").out, "run: kasino rules options > docs/options.md"


@pytest.mark.parametrize("parent", GAMES)
def test_a_starter_file_is_its_parent_with_every_setting_on_or_off(kasino, parent):
    path = Path(kasino("rules", "new", "vår", "--extends", parent, "--json").json["file"])
    assert differences(load_rules("vår"), load_rules(parent)) == []

    text, count = re.subn(r"(?m)^( *)#(\S.*: .)", r"\1\2", path.read_text(encoding="utf-8"))
    path.write_text(text, encoding="utf-8")
    assert count > 20
    assert differences(load_rules("vår"), load_rules(parent)) == []


def test_new_never_overwrites(kasino, house_rule):
    path = house_rule("Ours.yml", "# broken, but ours")
    done = kasino("rules", "new", "ours")
    assert (done.status, done.err) == (1, f"there is already a rule set called 'Ours': {path}\n")
    assert [*path.parent.iterdir()] == [path]


@pytest.mark.parametrize("name", ["../up", "a/b", "", ".hidden", "12", "Mulle", "x" * 41])
def test_new_refuses_a_name_that_would_not_work(kasino, home, name):
    assert kasino("rules", "new", name).status == 1
    assert not list(home.iterdir())


@pytest.mark.parametrize("group", ["rules", "plugins"])
def test_a_full_disk_leaves_no_half_starter(kasino, home, monkeypatch, group):
    def fail(*_, **__):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(Path, "write_text", fail)
    assert kasino(group, "new", "ours").err.endswith(": No space left on device\n")
    assert [*home.glob("rules/*"), *Path().iterdir()] == []
