"""A rule file as a tree that remembers its lines.

Every scalar stays text until an options model says what it should be. That is what keeps YAML's
own guesses out: `no` is not False, `010` is not 8, and `10:2` is not 602.
"""

from collections.abc import Callable, Iterator, Mapping
from pathlib import Path
from typing import Any, NamedTuple

import yaml

from ..engine.errors import RulesError
from ..engine.wording import quoted
from .syntax import explain_syntax

MOST_BYTES = 64 * 1024
MOST_NESTING = 12


class Origin(NamedTuple):
    """A file and a line in it. A source that is not a file has no line."""

    source: str
    line: int | None = None

    @property
    def is_file(self) -> bool:
        return self.line is not None

    def says(self, problem: str) -> str:
        line = f":{self.line}" if self.is_file else ""
        return f"{self.source}{line}: {problem}"


class Node(NamedTuple):
    """A value and where it was written. An explicit `null` is None."""

    value: str | list[Node] | dict[str, Node] | None
    origin: Origin
    is_blank: bool = False
    """Whether nothing at all follows the key. The value is then empty text."""

    @property
    def entries(self) -> dict[str, Node]:
        return self.value if isinstance(self.value, dict) else {}

    def plain(self) -> Any:
        if isinstance(self.value, dict):
            return {key: child.plain() for key, child in self.value.items()}
        if isinstance(self.value, list):
            return [child.plain() for child in self.value]
        return self.value

    def leaves(self) -> Iterator[Node]:
        if not self.entries:
            yield self
        for child in self.entries.values():
            yield from child.leaves()


def read_file(path: Path, problems: list[str]) -> Node:
    """Read a rule file. Problems that leave the rest readable are added to `problems`."""
    origin = Origin(str(path), 1)
    try:
        with path.open("rb") as file:
            data = file.read(MOST_BYTES + 1)
    except OSError as error:
        raise RulesError(origin.says(f"cannot read the file: {error.strerror}")) from None
    document = read_yaml(data, str(path), problems)
    if not isinstance(document.value, dict):
        raise RulesError(origin.says("expected settings, one on each line, like 'extends: kasino'"))
    return document


def read_yaml(data: bytes, source: str, problems: list[str], *, is_file: bool = True) -> Node:
    def origin(line: int) -> Origin:
        return Origin(source, line if is_file else None)

    if len(data) > MOST_BYTES:
        raise RulesError(origin(1).says(f"a rule file has at most {MOST_BYTES} bytes"))
    reader = _Reader(data, origin, problems)
    try:
        return reader.document()
    except yaml.YAMLError as error:
        line, problem = explain_syntax(error, data, reader.last_event)
        raise RulesError(origin(line).says(problem)) from None


def from_data(data: object, origin: Origin, depth: int = 0) -> Node:
    """Plain data as a tree. A dotted key at the top, like `match.rounds`, is a nested one."""
    if depth > MOST_NESTING:
        raise RulesError(origin.says(f"nested more than {MOST_NESTING} deep"))
    if isinstance(data, list | tuple):
        return Node([from_data(item, origin, depth + 1) for item in data], origin)
    if not isinstance(data, Mapping):
        return Node(None if data is None else str(data), origin)
    top: dict[str, Node] = {}
    for name, value in data.items():
        *parents, key = [str(name)] if depth else str(name).split(".")
        child, entries = from_data(value, origin, depth + len(parents) + 1), top
        for parent in parents:
            if not isinstance(entries.setdefault(parent, Node({}, origin)).value, dict):
                raise RulesError(origin.says(f"{quoted(parent)} is set twice"))
            entries = entries[parent].entries
        if entries.setdefault(key, child) is not child:
            raise RulesError(origin.says(f"{quoted(key)} is set twice"))
    return Node(top, origin)


class _Reader:
    """Builds the tree from parser events, which show aliases, tags and repeated keys."""

    def __init__(self, data: bytes, at_line: Callable[[int], Origin], problems: list[str]) -> None:
        self._events = yaml.parse(data, Loader=yaml.CSafeLoader)
        self._at_line = at_line
        self._problems = problems
        self.last_event: object = None

    def document(self) -> Node:
        documents: list[Node] = []
        for event in self._events:
            if isinstance(event, yaml.NodeEvent) and not _is_blank(event):
                if documents:
                    raise RulesError(self._origin(event).says("remove the '---' above this line"))
                documents.append(self._node(event, 0))
        return documents[0] if documents else Node(None, self._at_line(1))

    def _origin(self, event: Any) -> Origin:
        return self._at_line(event.start_mark.line + 1)

    def _node(self, event: Any, depth: int) -> Node:
        self.last_event, origin = event, self._origin(event)
        if isinstance(event, yaml.AliasEvent):
            raise RulesError(origin.says("aliases (*name) are not allowed; write the value out"))
        if event.tag is not None:
            raise RulesError(origin.says("tags (!name) are not allowed; write only the value"))
        if depth > MOST_NESTING:
            raise RulesError(origin.says(f"nested more than {MOST_NESTING} deep"))
        if isinstance(event, yaml.ScalarEvent):
            is_null = not event.style and event.value in ("null", "Null", "NULL", "~")
            return Node(None if is_null else event.value, origin, _is_blank(event))
        if isinstance(event, yaml.SequenceStartEvent):
            return Node([self._node(item, depth + 1) for item in self._children()], origin)
        return Node(self._mapping(depth + 1), origin)

    def _children(self) -> Iterator[Any]:
        while not isinstance(event := next(self._events), yaml.CollectionEndEvent):
            yield event

    def _mapping(self, depth: int) -> dict[str, Node]:
        entries: dict[str, Node] = {}
        for event in self._children():
            key, origin, _ = self._node(event, depth)
            if not isinstance(key, str):
                raise RulesError(origin.says("a key must be a word or a number"))
            if key.startswith("\N{NO-BREAK SPACE}"):
                raise RulesError(origin.says("indented with no-break spaces; type ordinary ones"))
            node = self._node(next(self._events), depth)._replace(origin=origin)
            if entries.setdefault(key, node) is not node:
                first = entries[key].origin.line
                where = f" on line {first}" if first else ""
                self._problems.append(origin.says(f"{quoted(key)} is already set{where}"))
        return entries


def _is_blank(event: Any) -> bool:
    return isinstance(event, yaml.ScalarEvent) and not (event.value or event.style or event.tag)
