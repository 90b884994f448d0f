"""Servers, prepared tables and a scripted browser for the web tests."""

import json
import re
import subprocess
import sys
import threading
import time
from contextlib import contextmanager, suppress
from itertools import count
from typing import NamedTuple

from websockets.sync.client import connect

from kasino import Game, parse_cards
from kasino.matches.match import Match
from kasino.matches.players import Player
from kasino.matches.store import SaveFile, read_record
from kasino.rulesets.library import Library
from kasino.web.limits import Limits
from kasino.web.seating import Holder, Seating
from kasino.web.server import Server
from kasino.web.table import bot_player

PATIENCE = 30
BOTS = ("random", "greedy", "casual", "expert")
KASINO = [sys.executable, "-c", "from kasino.cli import main; main()"]


@contextmanager
def serving(*, share=False, **limits):
    """A server in a thread. Scripts are quicker than people, so their rate is not limited."""
    server = Server(0, share=share, limits=Limits(**{"messages_per_second": 1e6, **limits}))
    thread = threading.Thread(target=server.run)
    thread.start()
    try:
        yield server.link
    finally:
        server.stop()
        thread.join()


@contextmanager
def kasino_web(*arguments):
    """The real command. Yields its process, and the link that it printed."""
    command = [*KASINO, "web", "--no-browser", *arguments]
    with subprocess.Popen(command, stdout=subprocess.PIPE, encoding="utf-8") as process:
        try:
            yield process, re.search(r"http://\S+", process.stdout.readline())[0]
        finally:
            process.kill()
            process.communicate(timeout=PATIENCE)  # Times out if a worker outlives the server.


class Prepared(NamedTuple):
    """A saved table, as a server that has since stopped would have left it."""

    path: object
    tokens: dict

    @property
    def id(self):
        return self.path.stem

    def game(self):
        record = read_record(self.path)
        return record.replay(Library().restore(record.rules))


def prepare(rules="kasino", changes=None, players=("Ann", "greedy"), *, seed=1, moves=0, **cards):
    """`table` and `hands` fix the first deal of a single deck. `moves` are played beforehand."""
    library = Library()
    rules = library.load(rules, changes)
    game = Game(rules, len(players), seed)
    if cards:
        game = _stacked(game, **cards)
    for _ in range(moves):
        game.play(next(game.legal_moves()))
    seated = [bot_player(name) if name in BOTS else Player(name=name) for name in players]
    with Match(game, seated, library) as match:
        match.save_to(SaveFile.new())
    holders = {seat: Holder(name=players[seat]) for seat in match.people}
    Seating(holders=holders).write(match.file.path)
    return Prepared(match.file.path, {seat: holder.token for seat, holder in holders.items()})


def _stacked(game, table, hands):
    shuffle = list(game.shuffles[0])
    dealt = [game.view(0).table, *(game.view(seat).hand for seat in range(len(hands)))]
    wanted = {
        shuffle.index(old): new
        for cards, text in zip(dealt, [table, *hands], strict=True)
        for old, new in zip(cards, parse_cards(text), strict=True)
    }
    rest = (card for card in shuffle if card not in wanted.values())
    stacked = [wanted.get(place) or next(rest) for place in range(len(shuffle))]
    return Game(game.rules, game.players, game.seed, shuffles=[stacked])


class RefusedError(Exception):
    pass


def eventually(attempt):
    """The result of an attempt that may be refused for a while."""
    for _ in range(PATIENCE * 10):
        with suppress(RefusedError):
            return attempt()
        time.sleep(0.1)
    return attempt()


def open_socket(link, **options):
    options.setdefault("origin", link.rstrip("/"))
    return connect(link.replace("http", "ws") + "socket", proxy=None, close_timeout=0, **options)


class Client:
    """Speaks to the server as the page does, and keeps all that it hears."""

    def __init__(self, socket):
        self.socket = socket
        self.heard = []
        self.state = None
        self._ids = count(1)

    def receive(self):
        message = json.loads(self.socket.recv(PATIENCE))
        self.heard.append(message)
        self.state = message.get("state", self.state)
        return message

    def exchange(self, data):
        """Send anything, and return the reply."""
        self.socket.send(data)
        while "state" in (message := self.receive()):
            pass
        return message

    def ask(self, kind, **fields):
        reply = self.exchange(json.dumps({"id": next(self._ids), "type": kind, **fields}))
        if "error" in reply:
            raise RefusedError(reply["error"])
        return reply["result"]

    def act(self, kind, **fields):
        """Ask about the position that was last heard of."""
        return self.ask(kind, stamp=self.state["stamp"], **fields)

    def sit(self, table, seat=0):
        self.ask("sit", table=table.id, token=table.tokens[seat])
        return self

    def create(self, rules="kasino", others=("greedy",), name="Ann", **options):
        seat = self.ask("create", rules=rules, options=options, name=name, others=others)
        self.ask("sit", **seat)
        return seat

    def wait_until(self, condition):
        while not condition(self.state):
            self.receive()

    def wait_for_turn(self):
        self.wait_until(lambda state: state["turn"] in (state["seat"], None))

    def any_move(self):
        """A legal move, found from the server's guidance alone."""
        for card in self.state["hand"]:
            advice = self.act("consider", card=card["name"], loose=[], piles=[])
            moves = [move["text"] for move in advice["suggestions"]]
            moves += [button["move"] for button in advice["buttons"] if not button["refusal"]]
            if moves:
                return moves[0]
        raise AssertionError("the guidance shows no legal move")

    def play_to_the_end(self):
        self.wait_for_turn()
        while not self.state["outcome"]:
            self.act("play", move=self.any_move())
            self.wait_for_turn()
