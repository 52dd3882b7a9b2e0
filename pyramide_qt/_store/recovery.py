"""Automatic backups, and the way back from a damaged database."""

import sqlite3
from collections.abc import Callable
from contextlib import closing, suppress
from datetime import date
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

from pyramide_qt._paths import backup_folder, database_path, unused_path
from pyramide_qt._store.backups import game_columns, insert_new_rows
from pyramide_qt._store.database import (
    NewerDatabaseError,
    empty_database,
    is_damage,
    load_into_memory,
    open_read_only,
    write_copy,
)

_BACKUPS_KEPT = 3
_READ_FAILURES = (sqlite3.Error, UnicodeDecodeError, NewerDatabaseError)


class Recovered(NamedTuple):
    set_aside: Path | None  # None if the file was missing
    had_backup: bool
    games: int


def automatic_backups(folder: Path) -> list[Path]:
    """Newest first. They are numbered rather than dated, since the clock may be changed."""
    numbers = range(1, _BACKUPS_KEPT + 1)
    return [backup_folder(folder) / f"automatic-{number}.sqlite" for number in numbers]


def make_automatic_backup(folder: Path, on_damage: Callable[[], object]) -> None:
    """Only a copy that proves sound pushes an older one out. Safe to run in a thread."""
    fresh = backup_folder(folder) / "automatic-new.sqlite"
    try:
        with closing(open_read_only(database_path(folder))) as db:
            write_copy(db, fresh)
        for older, newer in pairwise(reversed([fresh, *automatic_backups(folder)])):
            if newer.exists():
                newer.replace(older)
    except (OSError, *_READ_FAILURES) as error:
        if is_damage(error):
            on_damage()


def recover(folder: Path) -> Recovered:
    """Set the damaged database aside, and put the newest backup in its place.

    Games that can still be read from the damaged file are added. The replacement is complete
    on disk before the damaged file is moved, so a full disk leaves things as they were.
    """
    path = database_path(folder)
    replacement = path.with_suffix(".recovered")
    backup = next(filter(None, map(sound_copy, automatic_backups(folder))), None)
    with closing(backup or empty_database()) as db:
        _salvage(path, db)
        write_copy(db, replacement)
        (games,) = db.execute("SELECT count(result) FROM games").fetchone()
    aside = unused_path(folder / f"damaged-{date.today()}.sqlite")
    for suffix in ("-wal", "-shm", "-journal", ""):
        with suppress(FileNotFoundError):
            Path(f"{path}{suffix}").rename(f"{aside}{suffix}")
    replacement.replace(path)
    return Recovered(aside if aside.exists() else None, backup is not None, games)


def sound_copy(path: Path) -> sqlite3.Connection | None:
    """The database in memory, if it can be read and is undamaged."""
    with suppress(*_READ_FAILURES):
        return load_into_memory(path)
    return None


def _salvage(damaged_path: Path, db: sqlite3.Connection) -> None:
    # The backup's game in progress has since been played on, and probably finished.
    db.execute("DELETE FROM games WHERE result IS NULL")
    columns = game_columns(db)
    with suppress(*_READ_FAILURES), closing(open_read_only(damaged_path)) as damaged:
        with suppress(*_READ_FAILURES):
            settings = damaged.execute("SELECT name, value FROM settings")
            db.executemany("REPLACE INTO settings VALUES (?, ?)", settings)
        # From both ends, to reach the rows on either side of the damage.
        for direction in ("ASC", "DESC"):
            query = f"SELECT {', '.join(columns)} FROM games ORDER BY id {direction}"
            with suppress(*_READ_FAILURES):
                for row in damaged.execute(query):
                    with suppress(sqlite3.IntegrityError):
                        insert_new_rows(db, columns, [row])
