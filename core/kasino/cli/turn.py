"""The prompt at which a person takes a turn."""

from collections.abc import Iterator, Sequence
from itertools import chain, filterfalse, islice, zip_longest
from math import ceil, inf

from ..bots.hints import hint
from ..engine.cards import Card
from ..engine.errors import AmbiguousMoveError, IllegalMoveError, NotationError
from ..engine.moves import Move
from ..engine.view import View
from .output import ask, console, say, say_items
from .screen import show_rules

MOVES_SHOWN = 12

HELP = [
    ("3", "Play the move with that number."),
    ("KS", "Play this card's only move, or list its moves."),
    ("KS takes 10H 3C", "Capture. Name a pile like [8] or [5H 3C]."),
    ("4D trails", "Lay a card on the table."),
    ("3C builds 8 with 5H", "Build, in games that allow it."),
    ("more", "List more moves."),
    ("table", "Show the table again."),
    ("hint", "Ask the expert."),
    ("undo", "Go back to your last turn, if the others are bots."),
    ("rules", "Read the rules."),
    ("quit", "Stop. `kasino resume` continues the game."),
]

SITTING_COMMANDS = ("quit", "undo", "table")
_SHORT_FORMS = {"q": "quit", "exit": "quit", "?": "help", "h": "help", "": "help"}


class TurnPrompt:
    def __init__(self, view: View, name: str) -> None:
        self._view = view
        self._prompt = f"{name}> "
        self._numbered: list[Move] = []
        self._unlisted: Iterator[Move] = iter(())
        self._next: Move | None = None

    def list_moves(self, lines: float) -> None:
        """Fill up to `lines`, taking a move from each card in turn so that all cards show."""
        view = self._view
        cards = sorted(set(view.hand), key=lambda card: (view.rules.values[card].hand, card.suit))
        # Builds can be many and large, and must not crowd out a card's best capture.
        shortlist = view.position.shortlist(1, largest_captures=True)
        captures = [move for move in shortlist if move.action == "capture"]
        captures.sort(key=lambda move: -len(move.cards))
        by_card = []
        for card in cards:
            best = [move for move in captures if move.card is card][:1]
            rest = filterfalse(best.__contains__, view.legal_moves(card, largest_first=True))
            by_card.append(chain(best, rest))
        self._start_list(move for row in zip_longest(*by_card) for move in row if move)
        self._list_more(lines, cards)

    def read(self) -> Move | str:
        """A legal move, or one of the commands that the sitting carries out."""
        while True:
            answer = ask(self._prompt)
            word = _SHORT_FORMS.get(answer.lower(), answer.lower())
            if word in SITTING_COMMANDS:
                return word
            try:
                if move := self._answer(answer, word):
                    return move
            except (NotationError, IllegalMoveError, AmbiguousMoveError) as error:
                lead = "Not allowed" if isinstance(error, IllegalMoveError) else "Not understood"
                say(f"{lead}: {error}", "red")

    def _answer(self, answer: str, word: str) -> Move | None:
        if word == "help":
            say_items(HELP)
        elif word == "rules":
            show_rules(self._view.rules)
        elif word == "hint":
            say("Try {}: {}.".format(*hint(self._view)))
        elif word == "more":
            self._list_more()
        elif answer.isdecimal() and len(answer) < 9:
            if not 1 <= int(answer) <= len(self._numbered):
                raise NotationError(f"the moves are numbered 1 to {len(self._numbered)}")
            return self._numbered[int(answer) - 1]
        elif len(answer) <= 4 and " " not in answer:
            return self._card(Card(answer))
        else:
            return self._view.check(answer)
        return None

    def _card(self, card: Card) -> Move | None:
        first = list(islice(self._view.legal_moves(card), 2))
        if not first:
            return self._view.check(Move(card, "trail"))  # This says why the card cannot move.
        if len(first) == 1:
            return first[0]
        self._start_list(self._view.legal_moves(card, largest_first=True))
        self._list_more()
        return None

    def _start_list(self, moves: Iterator[Move]) -> None:
        self._numbered, self._unlisted = [], moves
        self._next = next(moves, None)

    def _list_more(self, lines: float = inf, order: Sequence[Card] = ()) -> None:
        """List the moves that fit in `lines`, and at least one for each card in `order`."""
        if self._next is None:
            say("There are no more moves in this list.")
            return
        page: list[Move] = []
        while self._next:
            lines -= ceil(len(f"  12  {self._next}") / console.width)
            if len(page) >= len(order) and (lines < 0 or len(page) >= MOVES_SHOWN):
                break
            page.append(self._next)
            self._next = next(self._unlisted, None)
        if order:
            page.sort(key=lambda move: order.index(move.card))
        start = len(self._numbered) + 1
        say_items((f"{number:2}", str(move)) for number, move in enumerate(page, start))
        self._numbered += page
        if self._next:
            say("  ... and more: type 'more', a card to see its moves, or any move.", "dim")
