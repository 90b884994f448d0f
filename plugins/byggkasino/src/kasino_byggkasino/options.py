"""The `byggkasino` section of a rule file."""

from pydantic import Field

import kasino


class ByggOptions(kasino.Options):
    group_size: int | None = Field(
        None, ge=1, le=50, description="The most cards in a new group of a build."
    )
    lowering: bool = Field(
        False, description="Whether a card may go on an open pile and subtract from its value."
    )
    change_own: bool = Field(
        True, description="Whether an owner may raise or lower their own pile."
    )
    loose_cards_raise: bool = Field(
        False, description="Whether loose cards may help the played card to raise a pile."
    )
