"""Krypkasino: the lowest total wins, and a player who can sweep must."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from pydantic import Field

import kasino
from kasino import Move, Offer, Position


class KrypOptions(kasino.Options):
    forced_sweep: bool = Field(True, description="Whether a player who can sweep must do so.")
    sweep_penalty: int = Field(
        0,
        ge=0,
        le=1000,
        description="What a sweep costs the sweeper, and takes off the player before.",
    )
    twin_sweep_penalty: int | None = Field(
        None, ge=0, le=1000, description="The same when a lone card is swept by its twin."
    )
    set_aside: kasino.Selectors = Field(
        [], description="Cards that leave the table when a deal has been played out."
    )


@kasino.hookimpl
def kasino_manifest() -> kasino.Manifest:
    return kasino.Manifest(
        options=KrypOptions,
        needs=["standard"],
        # With no duty, nobody would ever capture.
        settings={"capture": {"duty": "card", "take": "all"}},
        rule_files=Path(__file__).parent,
    )


@kasino.hookimpl
def kasino_win_condition(condition: kasino.WinCondition) -> kasino.WinCondition:
    return replace(condition, lowest_wins=True)


@kasino.hookimpl
def kasino_capture_rules(options: KrypOptions) -> Iterator[kasino.CaptureRule]:
    if options.forced_sweep:
        yield kasino.Duty("If you can sweep the table, you must.", _force_sweep, _name_the_sweep)


@kasino.hookimpl
def kasino_scoring(options: KrypOptions) -> Iterator[kasino.Scoring]:
    usual, twin = options.sweep_penalty, options.twin_sweep_penalty
    if usual:
        yield kasino.Award(
            "Sweep penalty",
            f"A sweep costs the sweeper {usual}, and takes {usual} off the player before.",
            usual,
            on="sweep",
            when=lambda move, _: twin is None or not _takes_only_twin(move),
            from_previous=True,
        )
    if twin:
        yield kasino.Award(
            "Twin sweep",
            f"Sweeping a lone card with its twin costs {twin}, and takes {twin} off the player "
            "before.",
            twin,
            on="sweep",
            when=lambda move, _: _takes_only_twin(move),
            from_previous=True,
        )


@kasino.hookimpl
def kasino_setup(setup: kasino.Setup, options: KrypOptions) -> kasino.Setup:
    if not options.set_aside:
        return setup
    leaving = kasino.cards_of(*options.set_aside)
    rule = kasino.SetAside(
        f"When a deal has been played out, any {', '.join(options.set_aside)} on the table is set "
        "aside, and goes with what remains after the round.",
        lambda table: [card for card in table if card in leaving],
    )
    return replace(setup, between_deals=(*setup.between_deals, rule))


def _force_sweep(offers: Sequence[Offer], position: Position) -> Sequence[Offer]:
    return position.sweeps(offers) or offers


def _name_the_sweep(_: Move, position: Position) -> str:
    return f"a sweep is forced, and your {next(position.legal_moves()).card} can take everything"


def _takes_only_twin(move: Move) -> bool:
    return move.cards == (move.card, move.card)
