"""What the options models say about each place in a rule file."""

from collections.abc import Mapping
from functools import cache
from types import NoneType
from typing import Annotated, Any, NamedTuple, TypeAliasType, Union, get_args, get_origin

from pydantic import BaseModel, TypeAdapter, ValidationError


class Shape(NamedTuple):
    """A mapping with named fields, a mapping with free keys, or (if empty) anything else."""

    fields: Mapping[str, Any] = {}
    key: Any = None
    item: Any = None
    alternatives: tuple[str, ...] = ()
    shorthand: tuple[str, ...] = ()

    @property
    def is_section(self) -> bool:
        return bool(self.fields or self.key) and not self.shorthand

    def child(self, key: str) -> Shape:
        return shape_of(self.fields.get(key, self.item))

    def spelling(self, key: str) -> str:
        """The one spelling of a free key, so that `10d` and `♦10` merge."""
        if self.key is None:
            return key
        try:
            spelled = _adapter(self.key).validate_python(key)
        except ValidationError:
            return key  # Validation reports it later.
        return str(spelled) if isinstance(spelled, str | int) else key


def shape_of(annotation: Any) -> Shape:
    origin, arguments = get_origin(annotation), get_args(annotation)
    if isinstance(annotation, TypeAliasType):
        return shape_of(annotation.__value__)
    if origin is Annotated or origin is Union:
        return shape_of(next(each for each in arguments if each is not NoneType))
    if origin in (dict, Mapping):
        return Shape(key=arguments[0], item=arguments[1])
    if isinstance(annotation, type) and issubclass(annotation, BaseModel):
        return Shape(
            {name: field.annotation for name, field in annotation.model_fields.items()},
            alternatives=getattr(annotation, "alternatives", ()),
            shorthand=getattr(annotation, "shorthand", ()),
        )
    return Shape()


@cache
def _adapter(annotation: Any) -> TypeAdapter[Any]:
    return TypeAdapter(annotation)
