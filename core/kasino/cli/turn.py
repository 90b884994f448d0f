"""The prompt at which a person takes a turn."""

from collections.abc import Iterator, Sequence
from itertools import islice, zip_longest

from ..bots.hints import hint
from ..engine.cards import Card
from ..engine.errors import AmbiguousMoveError, IllegalMoveError, NotationError
from ..engine.moves import Move
from ..engine.view import View
from .output import ask, say, say_items
from .screen import show_rules

MOVES_SHOWN = 12

HELP = [
    ("3", "Play the move with that number."),
    ("KS", "Play that card if it has one move, or else list its moves, largest first."),
    ("KS takes 10H 3C", "Capture. Name a pile by its value or its cards: [8], [5H 3C]."),
    ("4D trails", "Lay a card on the table."),
    ("3C builds 8 with 5H", "Build, in games that allow it."),
    ("more", "List more moves."),
    ("table", "Show the table again."),
    ("hint", "Ask the expert."),
    ("undo", "Go back to your last turn, when you alone play against bots."),
    ("rules", "Read the rules."),
    ("quit", "Stop. The game is saved, and `kasino resume` continues it."),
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

    def list_moves(self) -> None:
        """Start with each card's largest moves, so that a cut list still shows every card."""
        view = self._view
        cards = sorted(set(view.hand), key=lambda card: (view.rules.values[card].hand, card.suit))
        by_card = [view.legal_moves(card, largest_first=True) for card in cards]
        self._start_list((move for row in zip_longest(*by_card) for move in row if move), cards)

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
        return None

    def _start_list(self, moves: Iterator[Move], order: Sequence[Card] = ()) -> None:
        self._numbered, self._unlisted = [], moves
        self._next = next(moves, None)
        self._list_more(order)

    def _list_more(self, order: Sequence[Card] = ()) -> None:
        if self._next is None:
            say("There are no more moves in this list.")
            return
        page = [self._next, *islice(self._unlisted, MOVES_SHOWN - 1)]
        self._next = next(self._unlisted, None)
        if order:
            page.sort(key=lambda move: order.index(move.card))
        start = len(self._numbered) + 1
        say_items((f"{number:2}", str(move)) for number, move in enumerate(page, start))
        self._numbered += page
        if self._next:
            say("  ... and more: type 'more', a card to see its moves, or any move.", "dim")
