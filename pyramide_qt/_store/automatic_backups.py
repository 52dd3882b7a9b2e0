"""The backups that are made after each result, and how far back they reach."""

import os
import re
import sqlite3
from collections.abc import Callable, Collection, Iterable
from contextlib import closing, suppress
from datetime import date
from pathlib import Path
from typing import NamedTuple

from pyramide_qt._paths import backup_folder, database_path
from pyramide_qt._store.database import FAILURES, is_damage, open_to_read, write_copy
from pyramide_qt._store.merge import accounted_for, marks_in, other_file


class Backup(NamedTuple):
    number: int  # gives the order, since the clock may be wrong
    day: date
    path: Path


# The last backup is kept from each of so many of the latest periods. Only periods with a backup
# count, so neither a long break nor a clock that jumps ages them. Fifties serve one that is stuck.
_PERIODS: tuple[tuple[int, Callable[[Backup], object]], ...] = (
    (3, lambda backup: backup.number),
    (5, lambda backup: backup.day),
    (5, lambda backup: backup.day.isocalendar()[:2]),
    (3, lambda backup: backup.number // 50),
)


def automatic_backups(folder: Path) -> list[Path]:
    """Newest first. Those of version 1 have no date, come last, and begin with 1."""
    dated = [backup.path for backup in _dated_backups(folder)]
    return dated + sorted(set(_all_files(folder)) - set(dated))


def make_automatic_backup(folder: Path, today: date) -> bytes:
    """Returns its fingerprint. Only a copy that proves sound pushes others out."""
    number = 1 + max((backup.number for backup in _dated_backups(folder)), default=0)
    path = backup_folder(folder) / f"automatic-{number:06}-{today}.sqlite"
    with closing(open_to_read(database_path(folder))) as db:
        write_copy(db, path)
    with closing(open_to_read(path)) as fresh:
        _thin_out(folder, fresh)
    return fingerprint(path)


def fingerprint(path: Path) -> bytes:
    """Tells, without reading it, whether a file is the one that was merged."""
    facts = path.stat()
    return os.fsencode(f"{path.name} {facts.st_size} {facts.st_mtime_ns}")


def merged_files(db: sqlite3.Connection) -> set[bytes]:
    return {known for (known,) in db.execute("SELECT fingerprint FROM merged_files")}


def note_merged(db: sqlite3.Connection, fingerprints: Iterable[bytes]) -> None:
    db.executemany("INSERT OR IGNORE INTO merged_files VALUES (?)", zip(fingerprints))


def worth_keeping(backups: Collection[Backup]) -> set[Backup]:
    kept: set[Backup] = set()
    for count, period_of in _PERIODS:
        last_of: dict[object, Backup] = {}
        for backup in sorted(backups, reverse=True):
            last_of.setdefault(period_of(backup), backup)
        kept.update(list(last_of.values())[:count])
    return kept


def _thin_out(folder: Path, fresh: sqlite3.Connection) -> None:
    kept = {backup.path for backup in worth_keeping(_dated_backups(folder))}
    merged, marks = merged_files(fresh), accounted_for(fresh)
    for path in set(_all_files(folder)) - kept:
        with suppress(OSError):
            if fingerprint(path) in merged and _adds_nothing(path, marks):
                path.unlink()


def _adds_nothing(path: Path, marks: set[str]) -> bool:
    try:
        with other_file(path) as backup:
            return marks.issuperset(marks_in(backup))
    except FAILURES as error:
        return is_damage(error)  # what could be read of it has been merged


def _all_files(folder: Path) -> list[Path]:
    return list(backup_folder(folder).glob("automatic-*.sqlite"))


def _dated_backups(folder: Path) -> list[Backup]:
    backups = []
    for path in _all_files(folder):
        if name := re.fullmatch(r"automatic-(\d+)-(\d{4}-\d\d-\d\d)", path.stem):
            with suppress(ValueError):
                backups.append(Backup(int(name[1]), date.fromisoformat(name[2]), path))
    return sorted(backups, reverse=True)
