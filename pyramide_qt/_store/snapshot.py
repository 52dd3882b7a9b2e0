"""Reading the data without a store: for the command line, and for a job in another thread."""

import sqlite3
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, closing, contextmanager, suppress
from pathlib import Path

from pyramide_qt._paths import database_path
from pyramide_qt._store.backups import write_backup
from pyramide_qt._store.database import (
    Progress,
    empty_database,
    failing_as,
    load_into_memory,
    no_progress,
)
from pyramide_qt._store.figures import Figures
from pyramide_qt._store.games import UnreadableGameError, game_in_progress
from pyramide_qt._store.notices import StoreError, StoreFault
from pyramide_qt._store.record import GameRecord


class Snapshot:
    """The games as they stood at one moment."""

    def __init__(self, db: sqlite3.Connection) -> None:
        self._db = db
        self.figures = Figures.of(db)

    def game_on_table(self) -> GameRecord | None:
        """The ordinary game waits for as long as there is a side game."""
        for side in (True, False):
            with suppress(UnreadableGameError):
                if record := game_in_progress(self._db, side=side):
                    return record
        return None

    def write_backup(self, path: Path, progress: Progress = no_progress) -> None:
        with failing_as(StoreFault.UNWRITABLE):
            write_backup(self._db, path, progress)


def snapshot_of(folder: Path) -> AbstractContextManager[Snapshot]:
    """Writes and creates nothing in the folder. Raises StoreError."""
    path = database_path(folder)

    def load() -> sqlite3.Connection:
        try:
            return load_into_memory(path) if path.exists() else empty_database()
        except OSError as error:
            raise StoreError(StoreFault.UNREADABLE) from error

    return snapshot_from(load)


@contextmanager
def snapshot_from(connect: Callable[[], sqlite3.Connection]) -> Iterator[Snapshot]:
    with failing_as(StoreFault.UNREADABLE), closing(connect()) as db:
        yield Snapshot(db)
