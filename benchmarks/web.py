"""The web table under load, on loopback: `uv run python -m benchmarks.web`.

The scripted people share this process and the machine with the server, so each figure includes
their own delays too.
"""

import asyncio
import json
import os
import re
import subprocess
import sys
from collections.abc import AsyncIterator, Iterator, Sequence
from contextlib import AsyncExitStack, asynccontextmanager, contextmanager
from http.client import HTTPConnection
from itertools import count
from statistics import median, quantiles
from tempfile import TemporaryDirectory
from time import perf_counter
from typing import Any
from unittest.mock import patch
from urllib.parse import urlsplit

from websockets.asyncio.client import ClientConnection, connect
from websockets.typing import Origin

import kasino
from kasino.matches.match import Match
from kasino.matches.players import Player
from kasino.matches.store import SaveFile
from kasino.rulesets.library import Library
from kasino.web.app import STATIC
from kasino.web.seating import Holder, Seating
from kasino.web.table import bot_player

TABLES = 100
EXPERT_TABLES = 10
SECONDS = 20
MOST_SECONDS = 300
TURNS_TIMED = 10


def run() -> None:
    with TemporaryDirectory() as home, patch.dict(os.environ, KASINO_HOME=home), _server() as link:
        first_load(link)
        asyncio.run(asyncio.wait_for(_measure(link), MOST_SECONDS))


async def _measure(link: str) -> None:
    await long_match(link)
    await crowded_table(link)
    await many_tables(link)


def first_load(link: str) -> None:
    """Every file of both pages, which is more than any one visit loads."""
    files = [path for path in STATIC.rglob("*") if path.is_file()]
    connection, sent = HTTPConnection(urlsplit(link).netloc), 0
    for path in files:
        address = f"/static/{path.relative_to(STATIC).as_posix()}"
        connection.request("GET", address, headers={"Accept-Encoding": "gzip"})
        sent += len(connection.getresponse().read())
    connection.close()
    whole = sum(path.stat().st_size for path in files)
    print(f"first load: {sent / 1000:.0f} kB sent, {whole / 1000:.0f} kB unpacked (goal: 1000)")


async def long_match(link: str) -> None:
    for round_ in (1, 90):
        seat = _saved_table(round_)
        async with _person(link) as person:
            began = perf_counter()
            await person.ask("sit", **seat)
            opening, times = perf_counter() - began, []
            for _ in range(TURNS_TIMED + 1):
                times.append(await person.move_and_await_turn())
        print(
            f"round {round_}: opening the table {opening * 1000:.0f} ms, "
            f"a move and greedy's answer {median(times) * 1000:.1f} ms"
        )


async def crowded_table(link: str) -> None:
    for rules in ("kasino", "krypkasino", "byggkasino", "mulle"):
        async with _person(link) as person:
            await person.create(rules, [None], {"deal.table": "40"})
            times = []
            for card in person.state["hand"]:
                began = perf_counter()
                await person.consider(card["name"])
                times.append(perf_counter() - began)
        print(f"{rules}, 40 table cards: picking a card takes at most {max(times) * 1000:.0f} ms")


async def many_tables(link: str) -> None:
    async with AsyncExitStack() as stack:
        tables = []
        for _ in range(TABLES):
            host, guest = [await stack.enter_async_context(_person(link)) for _ in range(2)]
            table = await host.create("kasino", [None])
            await guest.ask("sit", **await guest.ask("join", table=table, name="Guest"))
            tables.append((host, guest))
        _report(f"{TABLES} tables", await _move_each_second(tables), goal=50)

        players = [await stack.enter_async_context(_person(link)) for _ in range(EXPERT_TABLES)]
        playing = [asyncio.create_task(_play_experts(player)) for player in players]
        times = await _move_each_second(tables)
        for task in playing:
            if not task.cancel():
                task.result()
        _report(f"with {EXPERT_TABLES} more tables of experts", times, goal=100)
        print(f"  those tables made {sum(player.moves_seen for player in players)} moves meanwhile")


async def _move_each_second(tables: Sequence[tuple[Person, Person]]) -> list[float]:
    """The time from each move until both people at its table have the update."""
    began, times = perf_counter(), []

    async def play(people: tuple[Person, Person], offset: float) -> None:
        for second in range(SECONDS):
            await asyncio.sleep(began + offset + second - perf_counter())
            mover = people[people[0].state["turn"]]
            move, stamp = await mover.any_move(), mover.state["stamp"]
            sent = perf_counter()
            await mover.ask("play", stamp=stamp, move=move)
            for person in people:
                while person.state["stamp"] == stamp:
                    await person.receive()
            times.append(perf_counter() - sent)

    await asyncio.gather(*(play(table, index / len(tables)) for index, table in enumerate(tables)))
    return times


async def _play_experts(person: Person) -> None:
    await person.create("kasino", ["expert"] * 3)
    while True:
        await person.move_and_await_turn()


def _report(title: str, times: Sequence[float], goal: int) -> None:
    p99 = quantiles(times, n=100)[-1]
    print(
        f"{title}: median {median(times) * 1000:.1f} ms, 99th percentile {p99 * 1000:.1f} ms "
        f"of {len(times)} moves (goal: {goal})"
    )


class Person:
    """Asks what the page would ask, and makes the first move that it is shown."""

    def __init__(self, socket: ClientConnection) -> None:
        self.state: dict[str, Any] = {}
        self.moves_seen = 0
        self._socket = socket
        self._ids = count()

    async def receive(self) -> Any:
        message = json.loads(await self._socket.recv())
        self.state = message.get("state", self.state)
        self.moves_seen += bool(message.get("report"))
        return message

    async def ask(self, kind: str, **fields: object) -> Any:
        await self._socket.send(json.dumps({"id": next(self._ids), "type": kind, **fields}))
        while "state" in (reply := await self.receive()):
            pass
        if "error" in reply:
            raise RuntimeError(reply["error"])
        return reply["result"]

    async def create(self, rules: str, others: Sequence[str | None], options: object = None) -> Any:
        seat = await self.ask("create", rules=rules, options=options or {}, name="A", others=others)
        await self.ask("sit", **seat)
        return seat["table"]

    async def consider(self, card: str) -> Any:
        return await self.ask("consider", stamp=self.state["stamp"], card=card, loose=[], piles=[])

    async def any_move(self) -> Any:
        for card in self.state["hand"]:
            advice = await self.consider(card["name"])
            moves = [move["text"] for move in advice["suggestions"]]
            moves += [button["move"] for button in advice["buttons"] if not button["refusal"]]
            if moves:
                return moves[0]
        raise RuntimeError("the server showed no legal move")

    async def move_and_await_turn(self) -> float:
        move = await self.any_move()
        began = perf_counter()
        await self.ask("play", stamp=self.state["stamp"], move=move)
        while self.state["turn"] != self.state["seat"]:
            await self.receive()
        return perf_counter() - began


@asynccontextmanager
async def _person(link: str) -> AsyncIterator[Person]:
    address, origin = f"{link.replace('http', 'ws')}socket", Origin(link.rstrip("/"))
    async with connect(address, origin=origin, proxy=None, max_queue=None) as socket:
        yield Person(socket)


def _saved_table(round_: int) -> dict[str, str]:
    """A table against greedy, at the person's first turn in this round."""
    game = kasino.Game(kasino.load_rules("kasino", {"match.rounds": 90}), seed=1)
    while len(game.results) < round_ - 1 or game.turn != 0:
        game.play(next(game.legal_moves()))
    file, holder = SaveFile.new(), Holder(name="A")
    with Match(game, [Player(name="A"), bot_player("greedy")], Library()) as match:
        match.save_to(file)
    Seating(holders={0: holder}).write(file.path)
    return {"table": file.path.stem, "token": holder.token}


@contextmanager
def _server() -> Iterator[str]:
    start = [sys.executable, "-c", "from kasino.cli import main; main()"]
    command = [*start, "web", "--no-browser", "--port", "0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        try:
            assert process.stdout
            yield re.findall(r"http://\S+", process.stdout.readline())[0]
        finally:
            process.terminate()


if __name__ == "__main__":
    run()
