"""Reading moves and tables from text."""

import re
from collections.abc import Sequence

from .cards import Card, parse_cards, spell
from .errors import AmbiguousMoveError, IllegalMoveError, NotationError
from .moves import Action, Move, Pile, lay_out
from .wording import quoted

MOST_CHARACTERS = 4000

# Owners as the player at seat 0 sees them.
OWNERS = {"mine": 0, "theirs": 1, "partner": 2}

_MOVE = re.compile(
    r"(?P<card>\S+) (?:(?P<trail>trails?)"
    r"|(?:takes?|builds? (?P<value>[0-9]{1,3}) (?:with|on))(?![a-z]) ?(?P<rest>.+))",
    re.IGNORECASE,
)
_BRACKETS = re.compile(r"\[([^\[\]]*)\]")
_NAMED_PILE = re.compile(r" ?(?:(?P<value>[0-9]{1,3})(?: [a-z ]*)?(?::|$))?(?P<cards>.*)")
_LAID_PILE = re.compile(
    rf" ?(?P<value>[1-9][0-9]?) (?P<owner>{'|'.join(OWNERS)})(?P<locked> locked)? ?:(?P<cards>.*)"
)


def parse_move(text: str, piles: Sequence[Pile]) -> Move:
    """Read a move, finding the piles that it names among those on the table."""
    parts = _MOVE.fullmatch(_tidy(text))
    if parts is None:
        raise NotationError(
            f"cannot read {quoted(text)} as a move; moves look like "
            "'4D trails', 'KS takes 10H 3C' or '3C builds 8 with 5H'"
        )
    card = Card(parts["card"])
    if parts["trail"]:
        return Move(card, "trail")
    loose, names = _split(parts["rest"])
    named: list[Pile] = []
    unnamed = list(piles)
    for name in names:
        named.append(_find_pile(name, unnamed))
        unnamed.remove(named[-1])
    action: Action = "build" if parts["value"] else "capture"
    return Move(card, action, tuple(sorted(loose)), tuple(sorted(named)), int(parts["value"] or 0))


def parse_table(text: str) -> tuple[tuple[Card, ...], tuple[Pile, ...]]:
    """Read loose cards and piles such as `[8 mine locked: 5H 3C 8D]`."""
    loose, descriptions = _split(_tidy(text))
    piles = []
    for description in descriptions:
        parts = _LAID_PILE.fullmatch(description.lower())
        if parts is None or not (cards := tuple(sorted(parse_cards(parts["cards"])))):
            raise NotationError(
                f"cannot read {quoted(f'[{description}]')} as a pile; a pile shows its value, its "
                "owner (mine, theirs or partner) and its cards, like [8 mine locked: 5H 3C 8D]"
            )
        owner = OWNERS[parts["owner"]]
        piles.append(Pile(int(parts["value"]), cards, owner, bool(parts["locked"])))
    return loose, lay_out(piles)


def spell_pile(pile: Pile, owner: str) -> str:
    """A pile as it is written in a position."""
    return f"[{pile.value} {owner}{' locked' * pile.locked}: {spell(pile.cards)}]"


def _tidy(text: str) -> str:
    if len(text) > MOST_CHARACTERS:
        raise NotationError(f"the text is longer than {MOST_CHARACTERS} characters")
    return " ".join(text.split())


def _split(text: str) -> tuple[tuple[Card, ...], list[str]]:
    outside = _BRACKETS.sub(" ", text)
    if "[" in outside or "]" in outside:
        raise NotationError(f"the brackets in {quoted(text)} do not match")
    return parse_cards(outside), _BRACKETS.findall(text)


def _find_pile(name: str, piles: Sequence[Pile]) -> Pile:
    parts = _NAMED_PILE.fullmatch(name.lower())
    assert parts is not None
    cards = tuple(sorted(parse_cards(parts["cards"])))
    if not (cards or parts["value"]):
        raise NotationError("name a pile by its value, like [8], or its cards, like [5H 3C]")
    fitting = [
        pile
        for pile in piles
        if cards in ((), pile.cards) and int(parts["value"] or pile.value) == pile.value
    ]
    if not fitting:
        raise IllegalMoveError(f"there is no pile {quoted(f'[{name}]')} on the table")
    candidates = dict.fromkeys(map(str, fitting))
    if len(candidates) > 1:
        raise AmbiguousMoveError(f"[{name}] could mean {' or '.join(candidates)}")
    return fitting[0]
