"""The top-level sections of a rule file."""

from typing import Annotated, Literal, Self

from pydantic import BeforeValidator, Field, model_validator

import kasino
from kasino import OptionError, Options, Selector, Selectors

Points = Annotated[int, Field(ge=-1000, le=1000)]
PlayerCount = Annotated[int, Field(ge=2, le=kasino.MOST_PLAYERS)]
HandSize = Annotated[int, Field(ge=1, le=26)]
TableSize = Annotated[int, Field(ge=0, le=40)]
Value = Annotated[int, Field(ge=1, le=kasino.MOST_VALUE)]
Choice = Annotated[
    list[Value],
    Field(min_length=1, max_length=4),
    BeforeValidator(
        lambda given: given if isinstance(given, list) else [given],
        json_schema_input_type=Value | list[Value],
    ),
]


class Players(Options):
    min: PlayerCount = Field(2, description="The fewest players.")
    max: PlayerCount = Field(4, description="The most players.")

    @model_validator(mode="after")
    def _is_a_range(self) -> Self:
        if self.min > self.max:
            problem = f"players.min ({self.min}) is more than players.max ({self.max})"
            raise OptionError(problem, "min", "max")
        return self


class Deck(Options):
    copies: int = Field(1, ge=1, le=kasino.MOST_DECKS, description="How many decks are mixed.")
    remove: Selectors = Field([], description="Cards, ranks or suits to leave out, like [8, 9].")


class DealChange(Options):
    hand: HandSize | None = None
    first_hand: HandSize | None = None
    table: TableSize | None = None


class Deal(Options):
    hand: HandSize = Field(4, description="Cards for each player in a deal.")
    first_hand: HandSize | None = Field(
        None, description="Cards for each player in a round's first deal, if that differs."
    )
    table: TableSize = Field(4, description="Cards dealt to the table when a round starts.")
    packet: HandSize = Field(1, description="Cards dealt at a time.")
    by_players: dict[PlayerCount, DealChange] = Field(
        {}, description="Other sizes for a number of players, like {3: {first_hand: 5, table: 5}}."
    )


class CardValues(Options):
    shorthand = ("hand", "table")

    hand: Choice | None = None
    table: Choice | None = None


class Capture(Options):
    duty: Literal["none", "card", "hand"] = Field(
        "none",
        description="When trailing is refused: never (none), if the played card can capture "
        "(card), or if any card in the hand can (hand).",
    )
    take: Literal["any", "all"] = Field(
        "any", description="Whether a capture may leave groups behind (any) or not (all)."
    )
    leftovers: Literal["last_capturer", "nobody"] = Field(
        "last_capturer", description="Who gets the cards that remain after a round."
    )


class SpadesOver(Options):
    count: int = Field(0, ge=0, le=52, description="The spades that a side must pass to score.")
    points: Points = Field(0, description="Points for each spade over that count.")


class Sweeps(Options):
    last_card: bool = Field(True, description="Whether a sweep with a round's last card scores.")
    last_deal: bool = Field(True, description="Whether a sweep in a round's last deal scores.")
    until_score: int | None = Field(
        None,
        ge=1,
        le=100_000,
        description="Sweeps do not score in a round that starts with a side at this total.",
    )
    cancel: bool = Field(
        False, description="Whether every side loses as many sweeps as the side with fewest has."
    )


class Scoring(Options):
    sweep: Points = Field(0, description="Points for each sweep.")
    most_cards: Points = Field(0, description="Points for capturing the most cards.")
    most_spades: Points = Field(0, description="Points for capturing the most spades.")
    last_capture: Points = Field(0, description="Points for a round's last capture.")
    cards: dict[Selector, Points] = Field(
        {}, description="Points for a card, a rank or a suit, like {A: 1, 10D: 2}."
    )
    tied_majority: Literal["nobody", "split", "carry_over"] = Field(
        "nobody",
        description="Who scores a tied majority: nobody, the tied sides if the points divide "
        "evenly (split), or the next round's winner (carry_over).",
    )
    spades_over: SpadesOver = Field(default_factory=SpadesOver)
    sweeps: Sweeps = Field(default_factory=Sweeps)


class Match(Options):
    alternatives = ("rounds", "target")

    rounds: int | None = Field(
        None, ge=1, le=kasino.MOST_ROUNDS, description="The match ends after this many rounds."
    )
    target: int | None = Field(
        None,
        ge=1,
        le=100_000,
        description="The match ends when a side has this many points, in place of inherited "
        "rounds.",
    )
    tie: Literal["shared", "play_on", "most_spades"] = Field(
        "shared",
        description="A tie for the win is shared, played on, or goes to the leader with most "
        "spades in the last round.",
    )

    @model_validator(mode="after")
    def _ends(self) -> Self:
        if self.rounds is None and self.target is None:
            raise OptionError("match needs 'rounds' or 'target', or it would never end")
        return self


class StandardOptions(Options):
    top_level = True

    players: Players = Field(default_factory=Players)
    teams: bool = Field(False, description="With four players, seats 0 and 2 play seats 1 and 3.")
    deck: Deck = Field(default_factory=Deck)
    deal: Deal = Field(default_factory=Deal)
    values: dict[Selector, CardValues] = Field(
        {},
        description="What a card, a rank or a suit counts, like {A: {hand: 14, table: 1}, J: 8}. "
        "A list is a choice. Other cards count their rank.",
    )
    capture: Capture = Field(default_factory=Capture)
    scoring: Scoring = Field(default_factory=Scoring)
    match: Match
