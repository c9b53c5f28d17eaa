"""Further kinds of document that backups carry."""

from collections.abc import Callable
from typing import NamedTuple

from escoba.storage import papers, tables
from escoba.storage.documents import Document
from escoba.storage.store import Store


class Part(NamedTuple):
    """Every document whose name begins with `prefix` is exported.

    `take_in` merges a copy, from a backup or from a tab that found no room, into the document of
    that name. It must be harmless to repeat, and raise an `EscobaError` if it cannot read it.
    `counted_as` is the message that says how many have been imported.
    """

    prefix: str
    take_in: Callable[[Store, str, Document], None]
    counted_as: str


PARTS: tuple[Part, ...] = (
    Part(papers.PAPER, papers.take_in, "pad.imported"),
    Part(tables.TABLE, tables.take_in, "import.tables"),
)


def part_of(name: str) -> Part | None:
    return next((part for part in PARTS if name.startswith(part.prefix)), None)
