"""A plugin's own section of a rule file, and how it comes back from a saved game."""

from typing import Literal

import kasino
from kasino.rulesets.library import Library


class OddOptions(kasino.Options):
    jokers: Literal[0, 2] = 0
    motto: str = ""
    bonus: int | None = None


class Odd:
    @kasino.hookimpl
    def kasino_manifest(self):
        settings = {"scoring": {"cards": {"7D": 1}}, "odd": {"bonus": 5}}
        return kasino.Manifest(options=OddOptions, settings=settings)

    @kasino.hookimpl
    def kasino_scoring(self, options):
        if options.bonus == 13:
            raise kasino.OptionError("13 is unlucky", "bonus")
        yield from ()


PLUGINS = {"odd": Odd()}
HEAD = "extends: kasino\nplugins: [odd]\n"


def test_an_option_can_be_a_choice_of_numbers(load, problems):
    assert load(HEAD + "odd: {jokers: 2}", plugins=PLUGINS).settings["odd"]["jokers"] == 2
    assert problems(HEAD + "odd: {jokers: 1}", plugins=PLUGINS) == [
        "ours.yaml:3: odd.jokers must be 0 or 2, not '1'"
    ]


def test_a_hook_can_refuse_an_option_at_its_line(problems):
    found = problems(HEAD + "odd:\n  jokers: 2\n  bonus: 13", plugins=PLUGINS)
    assert found == ["ours.yaml:5: 13 is unlucky"]


def test_restored_rules_keep_empty_text_and_do_not_regain_removed_settings(load):
    rules = load(HEAD + "odd: {bonus: null}\nscoring: {cards: {7D: null}}", plugins=PLUGINS)
    assert rules.settings["odd"] == {"jokers": 0, "motto": ""}
    assert Library(PLUGINS).restore(rules.settings).settings == rules.settings
