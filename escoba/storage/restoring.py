"""Merging a backup into what is here."""

import time
from collections import Counter
from collections.abc import Generator, Iterator
from contextlib import contextmanager

from escoba.engine.errors import EscobaError, RecordError, quoted
from escoba.engine.messages import Message, message
from escoba.engine.reading import check_format, field
from escoba.storage import backup, migrations, papers, rows, settings, statistics
from escoba.storage.archive import outdates
from escoba.storage.causes import explained
from escoba.storage.documents import FORMAT, Document, texts, versioned_document
from escoba.storage.label import Label, original
from escoba.storage.papers import PAPER
from escoba.storage.parts import part_of
from escoba.storage.recovery import take_back
from escoba.storage.results import Result
from escoba.storage.saved_match import SavedMatch
from escoba.storage.saves import Saves
from escoba.storage.shelf import Shelf
from escoba.storage.statistics import RESULTS, Statistics
from escoba.storage.store import Store, home_of

MOST_CAUSES = 3
_SHARE_OF_READING = 0.9  # of the progress; the rest is writing

Steps = Iterator[None]


class Restoring:
    """`with_deleted` brings back even what the person has deleted here."""

    def __init__(self, file: Document, store: Store, saves: Saves, *, with_deleted: bool) -> None:
        check_format(file, backup.FORMAT)
        self._file, self._store, self._saves, self._with_deleted = file, store, saves, with_deleted
        self._entries = [*field(file, "matches", list), *self._finished()]
        self._shelved, self._deleted = saves.archive.finished.rows(), saves.archive.deleted.rows()
        self._here = set(map(original, self._shelved))
        self._here |= {original(label.id) for label in saves.in_full()}
        self._new_rows: dict[str, rows.Row] = {}
        self._new_results: list[Result] = []
        self._papers_left_out = 0
        self._documents: Counter[str] = Counter()  # by `Part.counted_as`
        self._taken: list[Message] = []
        self._skipped: list[Message] = []
        self.arrivals: Counter[str] = Counter()  # by `Arrival`, or "deleted"

    def steps(self) -> Generator[float, None, None]:
        """Yields progress from 0 to 1."""
        self._take_settings()
        yield from (0.0 for _ in self._take_statistics())
        for number, entry in enumerate(self._entries, 1):
            with self._skipping(message("import.match", number=number)):
                self._take_match(entry)
            yield _SHARE_OF_READING * number / len(self._entries)
        yield from (_SHARE_OF_READING for _ in self._take_the_rest())

    def notices(self) -> list[Message]:
        count = self.arrivals.total() - self.arrivals["deleted"]
        parts = [*self._taken, message("import.matches", count=count)]
        parts += [message(key, count=count) for key, count in self._documents.items()]
        done = message("import.done", parts=parts)
        named, more = self._skipped[:MOST_CAUSES], len(self._skipped[MOST_CAUSES:])
        rest = [message("import.more_skipped", count=more)] if more else []
        first = message("import.unsaved") if self._store.trouble else done
        if deleted := self.arrivals["deleted"]:
            rest.append(message("import.deleted", count=deleted))
        if self._papers_left_out:
            rest.append(message("import.deleted_papers"))
        return [first, *copy_notices(self.arrivals), *named, *rest]

    @property
    def left_out(self) -> int:
        return self.arrivals["deleted"] + self._papers_left_out

    def _finished(self) -> list[Document]:
        found = field(self._file, "finished", dict, {})
        return [{"id": match_id, "row": row} for match_id, row in found.items()]

    def _take_settings(self) -> None:
        with self._skipping(message("import.settings")):
            found = self._versioned(field(self._file, "settings", dict))
            for cause in settings.restore(self._store, found):
                self._skip(message("import.setting"), cause)
            self._taken.append(message("import.settings"))

    def _take_statistics(self) -> Steps:
        with self._skipping(message("import.statistics")):
            found = Statistics.read(self._versioned(field(self._file, "statistics", dict)))
            results = field(self._file, "results", dict, {})
            statistics.add(self._store, found)
            for keys in Shelf(self._store, RESULTS).batches(results):
                statistics.add_rows(self._store, {key: results[key] for key in keys})
                yield
            self._taken.append(message("import.statistics"))

    def _take_match(self, entry: object) -> None:
        """A row that is new here, or the same, is not unpacked: that is most of a large backup."""
        document = self._versioned(entry)
        label, row = rows.read_label(document), document.get("row")
        if self._is_deleted(label):
            self.arrivals["deleted"] += 1
        elif original(label.id) not in self._here:
            self._take_new(label, row, document)
        elif row and self._shelved.get(label.id) == row:
            self.arrivals["same"] += 1
        else:
            self._merge(rows.read_save(document))

    def _take_new(self, label: Label, row: rows.Row | None, document: Document) -> None:
        if row is None:
            saved, row = rows.read_and_pack(document)
            if row is None or saved.kind == "daily":
                self._merge(saved)
                return
            self._new_results += filter(None, [statistics.result_of(saved)])
        self._new_rows[label.id] = row
        self.arrivals["new"] += 1

    def _merge(self, saved: SavedMatch) -> None:
        self.arrivals[self._saves.merge(saved)[1]] += 1

    def _is_deleted(self, label: Label) -> bool:
        if not self._was_deleted(label.id, label.touched):
            return False
        return original(label.id) not in self._here or self._saves.label(label.id) is None

    def _was_deleted(self, key: str, touched: float) -> bool:
        return not self._with_deleted and outdates(self._deleted.get(key), touched)

    def _take_the_rest(self) -> Steps:
        file, store = self._file, self._store
        yield from self._saves.archive.add(self._new_rows)
        statistics.add_results(store, self._new_results)
        with self._skipping(quoted("deleted")):
            deleted = field(file, "deleted", dict, {})
            if file["format"] < backup.FORMAT and deleted:
                deleted = migrations.deleted(texts(file, "deleted"), time.time())
            self._saves.archive.note_deleted(deleted)
        for name, document in _objects(file, "documents"):
            with self._skipping(quoted(name)):
                self._take_document(name, document)
            yield
        for place, text in _objects(file, "unread"):
            with self._skipping(quoted(place)):
                take_back(home_of(place), str(text), store, self._saves)
            yield

    def _take_document(self, name: str, entry: object) -> None:
        if not (part := part_of(name)):
            raise RecordError("not_a_record")
        document = self._versioned(entry)
        is_new = name.startswith(PAPER) and not papers.find(self._store, name.removeprefix(PAPER))
        if is_new and self._was_deleted(name, papers.Paper.read(document).touched):
            self._papers_left_out += 1
        else:
            part.take_in(self._store, name, document)
            self._documents[part.counted_as] += 1

    def _versioned(self, document: object) -> Document:
        """In format 1 the parts had no format of their own."""
        own = {"format": min(self._file["format"], FORMAT)}
        return versioned_document(own | document if isinstance(document, dict) else document)

    @contextmanager
    def _skipping(self, what: Message | str) -> Iterator[None]:
        try:
            yield
        except EscobaError as error:
            self._skip(what, explained(error))

    def _skip(self, what: Message | str, cause: Message) -> None:
        self._skipped.append(message("import.skipped", what=what, cause=cause))


def copy_notices(arrivals: Counter[str]) -> list[Message]:
    keys = {"behind": "import.behind", "parted": "import.parted"}
    return [message(key, count=arrivals[how]) for how, key in keys.items() if arrivals[how]]


def _objects(file: Document, name: str) -> list[tuple[str, object]]:
    found = file.get(name)
    return [(key[:200], value) for key, value in found.items()] if isinstance(found, dict) else []
