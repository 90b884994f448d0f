"""What the page shows while a player picks cards. Only the engine decides what is legal."""

from collections.abc import Iterator, Sequence
from itertools import islice

from ..engine.capture_rules import Lock
from ..engine.cards import Card
from ..engine.errors import IllegalMoveError
from ..engine.moves import Move, Pile
from ..engine.view import View
from ..engine.wording import listed, plural
from .messages import Consider, Json
from .presenting import present_move

# A crowded table has too many moves to list, so it gets the first, the largest and a spread.
FIRST_MOVES = 200
LARGEST_MOVES = 10
MOVES_OF_EACH_KIND = 10
MOST_TERMS_SHOWN = 6
MOST_TOTALS_SHOWN = 4


def guide(view: View, picked: Consider) -> Json:
    """The running sum, the buttons, and what the picked card reaches, for the seat to move."""
    loose = tuple(map(Card, picked.loose))
    if not set(loose) <= set(view.table) or len(loose) > len(view.table):
        raise IllegalMoveError("those cards are not on the table")
    if any(place >= len(view.piles) for place in picked.piles):
        raise IllegalMoveError("that pile is not on the table")
    piles = tuple(view.piles[place] for place in sorted(set(picked.piles)))
    running_sum = _running_sum(_terms(view, loose, piles))
    if picked.card is None:
        return {"sum": running_sum, "buttons": [], "suggestions": []}
    card = Card(picked.card)
    if card not in view.hand:
        raise IllegalMoveError(f"you do not hold {card}")
    moves = _sample(view, card)
    take = Move(card, "capture", loose, piles)
    return {
        "sum": running_sum,
        "takes": _reach(view, [move for move in moves if move.action == "capture"]),
        "builds": _reach(view, [move for move in moves if move.action == "build"]),
        "buttons": [
            _button(view, "Take", take),
            *_build_buttons(view, take, moves),
            _button(view, "Trail", take._replace(action="trail")),
        ],
        "suggestions": [present_move(move, view.piles) for move in _suggestions(moves)],
    }


def has_builds(view: View) -> bool:
    """Whether the rules say anything about piles, and so call for a Build button."""
    return any(isinstance(rule, Lock) for rule in view.rules.capture_rules)


def _sample(view: View, card: Card) -> list[Move]:
    first = list(islice(view.legal_moves(card), FIRST_MOVES))
    if len(first) < FIRST_MOVES:
        return first
    largest = islice(view.legal_moves(card, largest_first=True), LARGEST_MOVES)
    spread = view.position.shortlist(MOVES_OF_EACH_KIND, largest_captures=True)
    return list(dict.fromkeys([*first, *largest, *(move for move in spread if move.card is card)]))


def _reach(view: View, moves: Sequence[Move]) -> Json:
    """The loose cards and piles that such moves can use."""
    values = view.rules.values
    used_in = {card: move for move in moves for card in move.loose}

    def can_stand_in(card: Card, other: Card) -> bool:
        loose = list(used_in[other].loose)
        loose[loose.index(other)] = card
        return _refusal(view, used_in[other]._replace(loose=tuple(loose))) is None

    def is_reached(card: Card) -> bool:
        equals = (other for other in used_in if values[other].table == values[card].table)
        return card in used_in or any(can_stand_in(card, other) for other in equals)

    piles = {pile for move in moves for pile in move.piles}
    return {
        "loose": [str(card) for card in dict.fromkeys(view.table) if is_reached(card)],
        "piles": [place for place, pile in enumerate(view.piles) if pile in piles],
    }


def _suggestions(moves: Sequence[Move]) -> Iterator[Move]:
    """The largest capture, and the largest build of each value."""
    largest: dict[int, Move] = {}
    for move in sorted(moves, key=lambda move: (move.value, -len(move.cards))):
        if move.action != "trail" and largest.setdefault(move.value, move) is move:
            yield move


def _build_buttons(view: View, take: Move, moves: Sequence[Move]) -> list[Json]:
    """A button for each value that the picked cards can build, or one that says why not."""
    on_offer = sorted({move.value for move in moves if move.action == "build"})
    if not (on_offer or has_builds(view)):
        return []
    builds = [take._replace(action="build", value=value) for value in on_offer]
    if legal := [build for build in builds if _refusal(view, build) is None]:
        return [_button(view, f"Build {build.value}", build) for build in legal]
    total = min(_totals(_terms(view, (take.card, *take.loose), take.piles)), default=0)
    likeliest = next((value for value in reversed(on_offer) if total % value == 0), total)
    return [_button(view, "Build", take._replace(action="build", value=likeliest))]


def _button(view: View, label: str, move: Move) -> Json:
    has_picks = move.loose or move.piles
    if move.action == "trail":
        slip = "to trail, pick no cards on the table" if has_picks else None
        refusal = _refusal(view, Move(move.card, "trail")) or slip
    else:
        refusal = _refusal(view, move)
        if refusal and not has_picks:
            refusal = "pick cards on the table first"
    return {"action": move.action, "label": label, "move": str(move), "refusal": refusal}


def _refusal(view: View, move: Move) -> str | None:
    try:
        view.check(move)
    except IllegalMoveError as error:
        return str(error)
    return None


def _terms(view: View, loose: Sequence[Card], piles: Sequence[Pile]) -> list[tuple[int, ...]]:
    values = view.rules.values
    return [(pile.value,) for pile in piles] + [values[card].table or (0,) for card in loose]


def _totals(terms: Sequence[tuple[int, ...]]) -> list[int]:
    totals = {0}
    for choices in terms:
        totals = {total + value for total in totals for value in choices}
    return sorted(totals)


def _running_sum(terms: Sequence[tuple[int, ...]]) -> str:
    """`5 + 1/14 = 6 or 19`."""
    if not terms:
        return ""
    totals = _totals(terms)
    total = listed(totals, "or") if len(totals) <= MOST_TOTALS_SHOWN else f"{totals[0]} or more"
    if len(terms) == 1:
        return total
    if len(terms) > MOST_TERMS_SHOWN:
        return f"{plural(len(terms), 'card')} = {total}"
    return f"{' + '.join('/'.join(map(str, choices)) for choices in terms)} = {total}"
