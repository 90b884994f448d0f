"""The `mulle` section of a rule file."""

from typing import Annotated

from pydantic import Field

import kasino


class MulleOptions(kasino.Options):
    high_cards_need_pile: bool = Field(
        True, description="Whether an ace, 2S or 10D captures only a pile of its value."
    )
    intag: dict[kasino.Selector, Annotated[int, Field(ge=0, le=1000)]] = Field(
        {}, description="What a card, a rank or a suit counts towards intag."
    )
    intag_points: int = Field(
        0, ge=-1000, le=1000, description="Points for each point of intag over the threshold."
    )
    intag_over: int | None = Field(
        None,
        ge=0,
        le=100_000,
        description="The threshold. Unless set, an even share of all intag, rounded down.",
    )
