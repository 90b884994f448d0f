"""What the options models say about each place in a rule file."""

from collections.abc import Mapping
from functools import cache
from types import NoneType
from typing import Annotated, Any, Literal, NamedTuple, TypeAliasType, Union, get_args, get_origin

from pydantic import BaseModel, TypeAdapter, ValidationError

from .document import Node


class Shape(NamedTuple):
    """A mapping with named fields, a mapping with free keys, or (if empty) anything else."""

    fields: Mapping[str, Any] = {}
    key: Any = None
    item: Any = None
    alternatives: tuple[str, ...] = ()
    shorthand: tuple[str, ...] = ()
    choices: Mapping[str, Any] = {}
    """A `Literal`'s values by their text. pydantic reads '2' as an int, but not as `Literal[2]`."""

    @property
    def is_section(self) -> bool:
        return bool(self.fields or self.key) and not self.shorthand

    def child(self, key: str) -> Shape:
        return shape_of(self.fields.get(key, self.item))

    def plain(self, node: Node) -> Any:
        """What is written here, as data for an options model."""
        if isinstance(node.value, dict):
            return {key: self.child(key).plain(child) for key, child in node.value.items()}
        if isinstance(node.value, list):
            return [self.plain(item) for item in node.value]
        return self.choices.get(node.value.casefold(), node.value) if node.value else node.value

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
    if origin is Literal:
        return Shape(choices={str(choice).casefold(): choice for choice in arguments})
    if origin is list:
        return Shape(choices=shape_of(arguments[0]).choices)
    if isinstance(annotation, type) and issubclass(annotation, BaseModel):
        return _shape_of_model(annotation)
    return Shape()


@cache
def _shape_of_model(model: type[BaseModel]) -> Shape:
    return Shape(
        {name: field.annotation for name, field in model.model_fields.items()},
        alternatives=getattr(model, "alternatives", ()),
        shorthand=getattr(model, "shorthand", ()),
    )


@cache
def _adapter(annotation: Any) -> TypeAdapter[Any]:
    return TypeAdapter(annotation)
