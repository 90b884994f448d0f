"""One browser's requests, and the answers. Its seat comes from its token, and nothing else."""

import asyncio
from dataclasses import dataclass

import segno

from ..engine.errors import KasinoError
from . import messages
from .messages import FromAnyone, FromSeat, Json
from .presenting import present_result
from .room import Room
from .rulebook import Rulebook, explanation
from .seating import HOST
from .table import Listener, Table


@dataclass(frozen=True)
class House:
    """What all visits share."""

    room: Room
    rulebook: Rulebook
    link: str
    """The address that invitations use."""
    is_shared: bool


class Visit:
    def __init__(self, house: House, listener: Listener) -> None:
        self._house = house
        self._listener = listener
        self._place: tuple[Table, int] | None = None

    async def leave(self) -> None:
        if self._place:
            (table, _), self._place = self._place, None
            await table.leave(self._listener)

    async def answer(self, request: FromAnyone | FromSeat) -> Json | None:
        room, rulebook = self._house.room, self._house.rulebook
        match request:
            case messages.Menu():
                return rulebook.menu | {"is_shared": self._house.is_shared}
            case messages.Waiting():
                return {"tables": room.waiting()}
            case messages.Describe(rules=name, options=options):
                return await asyncio.to_thread(rulebook.describe, name, options)
            case messages.Create(rules=name, options=options):
                rules = await asyncio.to_thread(rulebook.rules, name, options)
                table = await room.create(rules, request.name, request.others)
                return {"table": table.id, "token": table.seating.holders[HOST].token}
            case messages.Join():
                table = await room.find(request.table)
                return {"table": table.id, "token": (await table.join(request.name)).token}
            case messages.Sit():
                await self.leave()
                table = await room.find(request.table, request.token)
                self._place = table, await table.sit(request.token, self._listener)
                return None
        if self._place is None:
            raise KasinoError("take a seat at a table first")
        return await self._answer_at(*self._place, request)

    async def _answer_at(self, table: Table, seat: int, request: FromSeat) -> Json | None:
        game = table.match.game
        match request:
            case messages.Consider():
                return await table.consider(seat, request)
            case messages.Play():
                await table.play(seat, request.stamp, request.move)
            case messages.AskHint():
                return await table.hint(seat, request.stamp)
            case messages.Undo():
                await table.undo(request.stamp)
            case messages.HandOver():
                await table.hand_over(seat, request.seat)
            case messages.Scores():
                if not 1 <= request.round <= len(game.results):
                    raise KasinoError("that round has not been played")
                return present_result(game.results[request.round - 1], table.match.narrator)
            case messages.Explain():
                return explanation(game.rules)
            case messages.Invite():
                link = f"{self._house.link}table/{table.id}"
                code = segno.make_qr(link).svg_data_uri(light="white", omitsize=True)
                return {"link": link, "qr_code": code if self._house.is_shared else None}
            case messages.Download():
                if not game.is_over:
                    raise KasinoError("the record shows every card, so it waits until the end")
                text = table.match.record().model_dump_json(indent=1)
                return {"name": f"kasino-{table.id}.json", "text": text}
            case messages.Rematch():
                return {"table": await self._house.room.rematch(table)}
        return None
