"""One WebSocket: its messages in and out, within the limits."""

import asyncio
import json
from contextlib import suppress

from starlette import status
from starlette.websockets import WebSocket, WebSocketDisconnect

from ..engine.errors import KasinoError
from .limits import Allowance, Limits
from .messages import Json, id_of, parse_request
from .visit import House, Visit


class Connection:
    """Messages go out through a queue, so that a slow browser delays nobody else."""

    def __init__(self, socket: WebSocket, house: House, limits: Limits) -> None:
        self._socket = socket
        self._limits = limits
        self._outbox: asyncio.Queue[Json] = asyncio.Queue(limits.unsent_messages)
        self._visit = Visit(house, self._post)
        self._farewell = ""

    async def run(self) -> None:
        sending = asyncio.create_task(self._send_all())
        try:
            await self._answer_all()
        finally:
            sending.cancel()
            await self._visit.leave()
        if self._farewell:
            with suppress(WebSocketDisconnect, RuntimeError):  # It may be gone already.
                await self._socket.close(status.WS_1008_POLICY_VIOLATION, self._farewell)

    async def _answer_all(self) -> None:
        allowance = Allowance(self._limits)
        while not self._farewell:
            event = await self._socket.receive()
            if event["type"] == "websocket.disconnect":
                return
            if allowance.spend():
                self._post(await self._reply(event.get("text") or event.get("bytes") or ""))
            else:
                most = self._limits.messages_per_second
                self._farewell = f"too many messages; the limit is {most:g} a second"

    async def _reply(self, data: str | bytes) -> Json:
        try:
            request = parse_request(data)
            return {"id": request.id, "result": await self._visit.answer(request)}
        except KasinoError as error:
            return {"id": id_of(data), "error": str(error)}

    def _post(self, message: Json) -> None:
        try:
            self._outbox.put_nowait(message)
        except asyncio.QueueFull, asyncio.QueueShutDown:
            # A browser that has missed an update must start afresh, so it gets no later one.
            self._outbox.shutdown(immediate=True)
            self._farewell = "this browser has fallen too far behind"

    async def _send_all(self) -> None:
        with suppress(WebSocketDisconnect, RuntimeError, asyncio.QueueShutDown):
            while True:
                message = await self._outbox.get()
                await self._socket.send_text(json.dumps(message, separators=(",", ":")))
