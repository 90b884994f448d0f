"""A rule file as a tree that remembers its lines.

Every scalar stays text until an options model says what it should be. That is what keeps YAML's
own guesses out: `no` is not False, `010` is not 8, and `10:2` is not 602.
"""

from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any, NamedTuple

import yaml

from ..engine.errors import RulesError
from ..engine.wording import quoted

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
    """A value and where it was written. An explicit `null` is None, and a blank is empty text."""

    value: str | list[Node] | dict[str, Node] | None
    origin: Origin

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


def read_yaml(data: bytes, source: str, problems: list[str]) -> Node:
    if len(data) > MOST_BYTES:
        raise RulesError(Origin(source, 1).says(f"a rule file has at most {MOST_BYTES} bytes"))
    try:
        return _Reader(data, source, problems).document()
    except yaml.reader.ReaderError as error:
        line = data.count(b"\n", 0, error.position) + 1
        problem = "this line is not plain Unicode text; save the file as UTF-8"
    except yaml.MarkedYAMLError as error:
        marks = [mark for mark in (error.problem_mark, error.context_mark) if mark]
        lines = data.split(b"\n")
        line = min(marks[0].line + 1, len(lines))
        if lines[line - 1].lstrip(b" \0").startswith(b"\t"):
            problem = "this line is indented with a tab; use spaces"
        else:
            # Something that was opened and never finished is at fault where it began.
            if "block" not in (error.context or ""):
                line = min(marks[-1].line + 1, line)
            problem = f"{error.problem}; check the indent, brackets, colons and quotes here"
    raise RulesError(Origin(source, line).says(problem))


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

    def __init__(self, data: bytes, source: str, problems: list[str]) -> None:
        self._events = yaml.parse(data, Loader=yaml.CSafeLoader)
        self._source = source
        self._problems = problems

    def document(self) -> Node:
        documents: list[Node] = []
        for event in self._events:
            if isinstance(event, yaml.NodeEvent) and not _is_blank(event):
                if documents:
                    raise RulesError(self._origin(event).says("remove the '---' above this line"))
                documents.append(self._node(event, 0))
        return documents[0] if documents else Node(None, Origin(self._source, 1))

    def _origin(self, event: Any) -> Origin:
        return Origin(self._source, event.start_mark.line + 1)

    def _node(self, event: Any, depth: int) -> Node:
        origin = self._origin(event)
        if isinstance(event, yaml.AliasEvent):
            raise RulesError(origin.says("aliases (*name) are not allowed; write the value out"))
        if event.tag is not None:
            raise RulesError(origin.says("tags (!name) are not allowed; write only the value"))
        if depth > MOST_NESTING:
            raise RulesError(origin.says(f"nested more than {MOST_NESTING} deep"))
        if isinstance(event, yaml.ScalarEvent):
            is_null = not event.style and event.value in ("null", "Null", "NULL", "~")
            return Node(None if is_null else event.value, origin)
        if isinstance(event, yaml.SequenceStartEvent):
            return Node([self._node(item, depth + 1) for item in self._children()], origin)
        return Node(self._mapping(depth + 1), origin)

    def _children(self) -> Iterator[Any]:
        while not isinstance(event := next(self._events), yaml.CollectionEndEvent):
            yield event

    def _mapping(self, depth: int) -> dict[str, Node]:
        entries: dict[str, Node] = {}
        for event in self._children():
            key, origin = self._node(event, depth)
            if not isinstance(key, str):
                raise RulesError(origin.says("a key must be a word or a number"))
            if key.startswith("\N{NO-BREAK SPACE}"):
                raise RulesError(origin.says("indented with no-break spaces; type ordinary ones"))
            node = Node(self._node(next(self._events), depth).value, origin)
            if entries.setdefault(key, node) is not node:
                first = entries[key].origin.line
                self._problems.append(origin.says(f"{quoted(key)} is already set on line {first}"))
        return entries


def _is_blank(event: Any) -> bool:
    return isinstance(event, yaml.ScalarEvent) and not (event.value or event.style or event.tag)
