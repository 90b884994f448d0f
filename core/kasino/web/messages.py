"""Everything that a browser may ask. Each request gets one reply, which carries its `id`."""

from typing import Annotated, Any, Literal

from pydantic import BaseModel, ConfigDict, Field, TypeAdapter, ValidationError

from ..engine.dealing import MOST_PLAYERS
from ..engine.errors import KasinoError
from ..engine.wording import quoted

type Json = dict[str, Any]

# A table's id names its files, so it can hold nothing that a path could use.
TableId = Annotated[str, Field(pattern=r"^[0-9a-f-]{1,64}$")]
Token = Annotated[str, Field(pattern=r"^[0-9a-f]{1,64}$")]
Index = Annotated[int, Field(ge=0)]


class Request(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, strict=True)

    id: int = Field(ge=0, lt=2**53)


class Menu(Request):
    type: Literal["menu"]


class Waiting(Request):
    type: Literal["waiting"]


class ChosenRules(Request):
    rules: str
    options: dict[str, str] = {}
    """YAML text for each option that is changed, by its dotted key."""


class Describe(ChosenRules):
    type: Literal["describe"]


class Create(ChosenRules):
    type: Literal["create"]
    name: str
    others: list[str | None] = Field(max_length=MOST_PLAYERS)
    """For each seat after the host's: a bot's name, or null to keep it for a friend."""


class Join(Request):
    type: Literal["join"]
    table: TableId
    name: str


class Sit(Request):
    type: Literal["sit"]
    table: TableId
    token: Token


class AboutTurn(Request):
    stamp: str
    """The position that the browser was showing."""


class Consider(AboutTurn):
    type: Literal["consider"]
    card: str | None
    loose: list[str]
    piles: list[Index]


class Play(AboutTurn):
    type: Literal["play"]
    move: str


class AskHint(AboutTurn):
    type: Literal["hint"]


class Undo(AboutTurn):
    type: Literal["undo"]


class HandOver(Request):
    type: Literal["hand_over"]
    seat: Index


class Scores(Request):
    type: Literal["scores"]
    round: int


class Explain(Request):
    type: Literal["explain"]


class Invite(Request):
    type: Literal["invite"]


class Download(Request):
    type: Literal["download"]


class Rematch(Request):
    type: Literal["rematch"]


type FromAnyone = Menu | Waiting | Describe | Create | Join | Sit
type FromSeat = (
    Consider | Play | AskHint | Undo | HandOver | Scores | Explain | Invite | Download | Rematch
)

_REQUESTS: TypeAdapter[FromAnyone | FromSeat] = TypeAdapter(
    Annotated[FromAnyone | FromSeat, Field(discriminator="type")]
)


class _Numbered(Request):
    model_config = ConfigDict(extra="ignore")


def parse_request(data: str | bytes) -> FromAnyone | FromSeat:
    try:
        return _REQUESTS.validate_json(data)
    except ValidationError as error:
        first = error.errors()[0]
        field = ".".join(map(str, first["loc"][1:]))
        fault = f"{quoted(field)} is wrong" if field else "it is not a request"
        raise KasinoError(f"the server cannot read that message: {fault}") from None


def id_of(data: str | bytes) -> int | None:
    """The id of a message that may be unreadable, so that its refusal finds the sender."""
    try:
        return _Numbered.model_validate_json(data).id
    except ValidationError:
        return None
