"""Backups that the player makes, restores or gets by resetting the statistics."""

import sqlite3
from collections.abc import Iterable
from contextlib import closing
from datetime import date
from enum import Enum, auto
from pathlib import Path
from typing import NamedTuple

from pyramide_qt._paths import backup_folder, unused_path
from pyramide_qt._store.database import (
    ForeignDatabaseError,
    NewerDatabaseError,
    load_into_memory,
    transaction,
    write_copy,
)

_SQLITE_HEADER = b"SQLite format 3\0"
_BEFORE_RESET = "before-reset-"


class BackupFault(Enum):
    UNREADABLE = auto()
    NOT_A_BACKUP = auto()
    DAMAGED = auto()
    NEWER = auto()


class BackupRefusedError(Exception):
    def __init__(self, fault: BackupFault) -> None:
        super().__init__(fault)
        self.fault = fault


class Merged(NamedTuple):
    added: int
    already_here: int


def merge_backup(db: sqlite3.Connection, path: Path) -> Merged:
    """Add the backup's finished games that are not here yet: all of them, or none."""
    columns = game_columns(db)
    rows = _finished_rows(path, columns)
    try:
        with transaction(db):
            added = insert_new_rows(db, columns, rows)
    except sqlite3.IntegrityError as error:
        raise BackupRefusedError(BackupFault.DAMAGED) from error
    return Merged(added, len(rows) - added)


def reset_statistics(db: sqlite3.Connection, folder: Path) -> Path:
    """Delete every finished game, and return the backup that was made first."""
    backup = unused_path(backup_folder(folder) / f"{_BEFORE_RESET}{date.today()}.sqlite")
    write_copy(db, backup)
    with transaction(db):
        db.execute("DELETE FROM games WHERE result IS NOT NULL")
    return backup


def has_backup_from_reset(folder: Path) -> bool:
    return any(backup_folder(folder).glob(f"{_BEFORE_RESET}*"))


def game_columns(db: sqlite3.Connection) -> list[str]:
    """The columns that a game takes with it to another database."""
    return [name for _, name, *_ in db.execute("PRAGMA table_info(games)") if name != "id"]


def insert_new_rows(
    db: sqlite3.Connection, columns: list[str], rows: Iterable[tuple[object, ...]]
) -> int:
    statement = (
        f"INSERT INTO games ({', '.join(columns)}) VALUES ({', '.join('?' * len(columns))}) "
        "ON CONFLICT (uid) DO NOTHING"
    )
    return max(0, db.executemany(statement, rows).rowcount)


def _finished_rows(path: Path, columns: list[str]) -> list[tuple[object, ...]]:
    try:
        with path.open("rb") as file:
            if file.read(len(_SQLITE_HEADER)) != _SQLITE_HEADER:
                raise BackupRefusedError(BackupFault.NOT_A_BACKUP)
        with closing(load_into_memory(path)) as backup:
            if backup.execute("SELECT 1 FROM sqlite_master WHERE type = 'view'").fetchone():
                raise ForeignDatabaseError  # we make none, and reading one need never end
            query = f"SELECT {', '.join(columns)} FROM games WHERE result IS NOT NULL"
            return backup.execute(query).fetchall()
    except OSError as error:
        raise BackupRefusedError(BackupFault.UNREADABLE) from error
    except NewerDatabaseError as error:
        raise BackupRefusedError(BackupFault.NEWER) from error
    except ForeignDatabaseError as error:
        raise BackupRefusedError(BackupFault.NOT_A_BACKUP) from error
    except (sqlite3.Error, UnicodeDecodeError) as error:
        raise BackupRefusedError(BackupFault.DAMAGED) from error
