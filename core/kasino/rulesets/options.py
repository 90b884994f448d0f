"""What a plugin needs to describe its part of a rule file."""

from collections.abc import Iterable
from typing import Annotated, Any, ClassVar

from pydantic import BaseModel, BeforeValidator, ConfigDict

from ..engine.cards import DECK, SUITS, parse_selector
from ..engine.errors import NotationError


def _note_shorthand(schema: dict[str, Any], model: type[Options]) -> None:
    if model.shorthand:
        schema["x-shorthand"] = [schema["properties"][model.shorthand[0]]]


class Options(BaseModel):
    """The base of every options model. An unknown key is an error."""

    model_config = ConfigDict(
        extra="forbid", frozen=True, defer_build=True, json_schema_extra=_note_shorthand
    )

    top_level: ClassVar[bool] = False
    """Whether the fields are sections of the file itself, not under the plugin's name."""
    alternatives: ClassVar[tuple[str, ...]] = ()
    """Keys of which a file that names one drops the inherited others."""
    shorthand: ClassVar[tuple[str, ...]] = ()
    """Keys that all get the value when a file gives one value in place of this mapping."""


class OptionError(ValueError):
    """Options that do not work together. The error points at whichever of `keys` was set last.

    Keys are dotted, and start from the model that raises this or, in a hook, from `options`.
    """

    def __init__(self, message: str, *keys: str) -> None:
        super().__init__(message)
        self.keys = keys


def suggestion(word: str, known: Iterable[str]) -> str:
    """A "did you mean" to end a message with, if any known word is close."""
    from difflib import get_close_matches

    by_folded = {name.casefold(): name for name in known}
    word = word.casefold()[:80]
    close = get_close_matches(word, by_folded, n=1)
    close += (name for name in by_folded if len(word) > 2 and name.startswith(word))
    return f"; did you mean '{by_folded[close[0]]}'?" if close else ""


_RANK_WORDS = {"ace": "A", "jack": "J", "queen": "Q", "king": "K", "1": "A"}


def _selector(value: object) -> str:
    text = str(value)
    try:
        return parse_selector(text)
    except NotationError as error:
        rank = _RANK_WORDS.get(text.lower().removesuffix("s"))
        known = [*SUITS.values(), *map(str, DECK)]
        hint = f"; did you mean '{rank}'?" if rank else suggestion(text, known)
        raise ValueError(f"{error}{hint}") from None


def as_list(value: Any) -> Any:
    """Lets a file give a list of words without its brackets."""
    if isinstance(value, str):
        return value.replace(",", " ").split()
    return value if isinstance(value, list | tuple | dict) else [value]


Selector = Annotated[str, BeforeValidator(_selector, json_schema_input_type=str | int)]
"""A card (`2S`), a rank (`A`) or a suit (`spades`), in any spelling."""

Selectors = Annotated[
    list[Selector], BeforeValidator(as_list, json_schema_input_type=list[str | int] | str | int)
]
