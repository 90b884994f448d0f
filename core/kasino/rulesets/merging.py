"""How a rule file's settings go on top of those that it extends."""

from ..engine.wording import quoted
from .document import Node
from .options import suggestion
from .shape import Shape

_BLANK = "give it one, or write null to remove it"


def merge(inherited: Node | None, own: Node, shape: Shape, problems: list[str]) -> Node:
    """Mappings merge key by key, `null` removes a key, and anything else replaces."""
    if shape.shorthand and not isinstance(own.value, dict):
        own = Node(dict.fromkeys(shape.shorthand, own), own.origin)
    if not isinstance(own.value, dict):
        return own
    before = inherited.entries if inherited else {}
    merged = dict(before)
    if any(key in own.value and own.value[key].value for key in shape.alternatives):
        merged = {key: node for key, node in merged.items() if key not in shape.alternatives}
    spelled: dict[str, str] = {}
    for written, node in own.value.items():
        key = shape.spelling(written)
        if spelled.setdefault(key, written) != written:
            problem = f"{quoted(written)} is already set, as {quoted(spelled[key])}"
            problems.append(node.origin.says(problem))
        elif node.is_blank:
            # YAML calls a blank null, but a section with only comments in it must stay as it is.
            if not shape.child(key).is_section:
                hint = "put a space after the colon" if ":" in key else _BLANK
                problems.append(node.origin.says(f"{quoted(written)} has no value; {hint}"))
        elif node.value is not None:
            merged[key] = merge(before.get(key), node, shape.child(key), problems)
        elif key in before:
            merged.pop(key, None)
        else:
            problems.append(node.origin.says(nothing_to_remove(written) + suggestion(key, before)))
    return Node(merged, own.origin)


def nothing_to_remove(key: str) -> str:
    return f"{quoted(key)} is null, but there is no inherited value to remove"
