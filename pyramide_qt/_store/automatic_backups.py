"""This computer's own copies: a whole one each day, and a journal of the games in between.

They lie in a folder that is named for the computer, so that no other file can pass for one. A
reset starts a new folder, so they never hold a game that the player has taken out.
"""

import os
import re
import sqlite3
import sys
import zlib
from collections.abc import Collection
from contextlib import suppress
from datetime import date
from pathlib import Path
from typing import NamedTuple

from pyramide_qt._files import remove
from pyramide_qt._paths import backup_folder
from pyramide_qt._store.database import FAILURES, Progress, write_copy
from pyramide_qt._store.merge import adds_nothing, marks_in, other_file

_LATEST = 4  # copies, journals, and weeks with a copy


class Backup(NamedTuple):
    number: int  # backups are ordered by this and not by day, since the clock may be wrong
    day: date
    path: Path


def own_folder(folder: Path, named: str = "") -> Path:
    """Find this computer's latest folder of copies. The one that a database has `named` counts."""
    place = os.fsencode(f"{_computer()} {os.path.realpath(folder)}")
    start = f"automatic-{zlib.crc32(place):08x}-"
    names = [f"{start}0001", named, *(path.name for path in backup_folder(folder).glob("*"))]
    return backup_folder(folder) / max(n for n in names if re.fullmatch(rf"{start}\d{{4}}", n))


def folder_after(copies: Path) -> Path:
    return copies.with_name(f"{copies.name[:-4]}{int(copies.name[-4:]) + 1:04}")


def journal_in(copies: Path, day: date) -> Path:
    return copies / f"journal-{day}.sqlite"


def automatic_backups(copies: Path) -> list[Backup]:
    """List the whole copies in a folder, newest first."""
    backups = []
    for path in copies.glob("*.sqlite"):
        if name := re.fullmatch(r"automatic-(\d+)-(\d{4}-\d\d-\d\d)", path.stem):
            with suppress(ValueError):
                backups.append(Backup(int(name[1]), date.fromisoformat(name[2]), path))
    return sorted(backups, reverse=True)


def make_automatic_backup(
    db: sqlite3.Connection, copies: Path, today: date, progress: Progress
) -> Backup:
    """Make a whole copy. Once it proves sound, delete the old files that add nothing to it."""
    number = 1 + max((backup.number for backup in automatic_backups(copies)), default=0)
    path = copies / f"automatic-{number:06}-{today}.sqlite"
    write_copy(db, path, progress)
    kept = {backup.path for backup in worth_keeping(automatic_backups(copies))}
    kept |= {journal_in(copies, today), *sorted(copies.glob("journal-*.sqlite"))[-_LATEST:]}
    for old in set(copies.glob("*.sqlite")) - kept:
        progress(1)
        with suppress(*FAILURES):
            if adds_nothing(old, set(marks_in(db))):
                remove(old)
    return Backup(number, today, path)


def is_covered(db: sqlite3.Connection, copy: Path) -> bool:
    """Say whether a whole copy and its journals have each result and each declined mark."""
    missing = {*marks_in(db), *db.execute("SELECT mark FROM declined")}
    for path in (copy, *copy.parent.glob("journal-*.sqlite")):
        with suppress(*FAILURES), other_file(path) as other:
            missing.difference_update(marks_in(other), other.execute("SELECT mark FROM declined"))
    return not missing


def worth_keeping(backups: Collection[Backup]) -> set[Backup]:
    """Keep the latest, and each week's last. Weeks without one don't count, so no break ages it."""
    last_of_week = {backup.day.isocalendar()[:2]: backup for backup in sorted(backups)}
    return {*sorted(backups)[-_LATEST:], *sorted(last_of_week.values())[-_LATEST:]}


def _computer() -> object:
    if sys.platform == "win32":
        return os.environ.get("COMPUTERNAME")
    # A Mac takes its name from the network that it is on.
    return Path.home().stat().st_ino if sys.platform == "darwin" else os.uname().nodename
