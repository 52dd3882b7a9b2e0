"""Reading the data without a store: for the command line, and for a job in another thread."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from pyramide_qt._paths import database_path
from pyramide_qt._store.database import NewerDatabaseError, empty_database, load_into_memory
from pyramide_qt._store.figures import Figures
from pyramide_qt._store.games import UnreadableGameError, game_in_progress
from pyramide_qt._store.notices import Refusal, StoreError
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


@contextmanager
def snapshot_of(folder: Path) -> Iterator[Snapshot]:
    """Writes and creates nothing in the folder. Raises StoreError."""
    path = database_path(folder)
    try:
        with closing(load_into_memory(path) if path.exists() else empty_database()) as db:
            yield Snapshot(db)
    except NewerDatabaseError as error:
        raise StoreError(Refusal.NEWER) from error
    except (sqlite3.Error, UnicodeDecodeError) as error:
        raise StoreError(Refusal.DAMAGED) from error
