"""Opening, migrating and copying a database file."""

import sqlite3
import sys
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from pathlib import Path

from pyramide_qt._paths import backup_folder, unused_path
from pyramide_qt._store.schema import APPLICATION_ID, MIGRATIONS, Migration

# Short, since the window waits with it. A write that gives up is tried again later.
_LOCK_WAIT_SECONDS = 0.25


class NewerDatabaseError(Exception):
    """The file was written by a later release."""


class ForeignDatabaseError(sqlite3.DatabaseError):
    """The file is a database, but not one of ours."""


def is_damage(error: Exception) -> bool:
    """Whether the file is at fault, as opposed to the disk, a lock or our own code."""
    if isinstance(error, sqlite3.OperationalError):
        symptoms = ("no such ", "has no column", "unsupported file format", "Could not decode")
        return any(symptom in str(error) for symptom in symptoms)
    # SQLite quotes a garbled schema in its message, which Python then fails to decode.
    return type(error) in (sqlite3.DatabaseError, ForeignDatabaseError, UnicodeDecodeError)


def open_database(path: Path, migrations: Sequence[Migration] = MIGRATIONS) -> sqlite3.Connection:
    """Open the file for writing, making or upgrading it as needed."""
    path.parent.mkdir(parents=True, exist_ok=True)
    db = _connect(_uri_of(path))
    with _closed_on_error(db):
        version = _checked_version(db, migrations)
        if 0 < version < len(migrations):
            name = f"before-upgrade-from-{version}.sqlite"
            write_copy(db, unused_path(backup_folder(path.parent) / name))
        db.execute("PRAGMA journal_mode = WAL")
        db.execute("PRAGMA synchronous = FULL")
        _migrate(db, migrations)
    return db


def open_read_only(path: Path) -> sqlite3.Connection:
    """Open the file as it is, also in a folder that can't be written to."""
    db = _connect(f"{_uri_of(path)}?mode=ro")
    try:
        with _closed_on_error(db):
            db.execute("PRAGMA user_version")
    except sqlite3.OperationalError:
        return _open_without_writing(path)
    return db


def _open_without_writing(path: Path) -> sqlite3.Connection:
    """Even a reader makes files beside a WAL database, except in these two ways."""
    log = Path(f"{path}-wal")
    if not (log.exists() and log.stat().st_size):
        return _connect(f"{_uri_of(path)}?immutable=1")  # which would overlook a log
    no_locks = "win32-none" if sys.platform == "win32" else "unix-none"
    db = _connect(f"{_uri_of(path)}?mode=ro&vfs={no_locks}")
    db.execute("PRAGMA locking_mode = EXCLUSIVE")  # keeps the log's index in memory
    return db


def load_into_memory(path: Path) -> sqlite3.Connection:
    """A checked and upgraded copy of one of our databases. The file is not changed."""
    db = _connect(":memory:")
    with _closed_on_error(db), closing(open_read_only(path)) as source:
        if _checked_version(source, MIGRATIONS) == 0:
            raise ForeignDatabaseError
        source.backup(db)
        _check_integrity(db)
        _migrate(db, MIGRATIONS)
    return db


def empty_database() -> sqlite3.Connection:
    db = _connect(":memory:")
    _migrate(db, MIGRATIONS)
    return db


def write_copy(db: sqlite3.Connection, path: Path) -> None:
    """Copy to one self-contained file, which appears whole and sound or not at all."""
    path.parent.mkdir(parents=True, exist_ok=True)
    partial = path.with_name(f"{path.name}.partial")
    partial.unlink(missing_ok=True)
    try:
        with closing(sqlite3.connect(partial)) as copy:
            db.backup(copy)
            copy.execute("PRAGMA journal_mode = DELETE")
            _check_integrity(copy)
        partial.replace(path)
    finally:
        partial.unlink(missing_ok=True)


@contextmanager
def transaction(db: sqlite3.Connection) -> Iterator[None]:
    db.execute("BEGIN IMMEDIATE")
    with db:
        yield


def _uri_of(path: Path) -> str:
    """SQLite accepts no host, so a Windows share goes in the path: file:////nas/folder."""
    uri = path.absolute().as_uri()
    return uri if uri.startswith("file:///") else uri.replace("file://", "file:////", 1)


def _connect(uri: str) -> sqlite3.Connection:
    return sqlite3.connect(uri, uri=True, isolation_level=None, timeout=_LOCK_WAIT_SECONDS)


@contextmanager
def _closed_on_error(db: sqlite3.Connection) -> Iterator[None]:
    try:
        yield
    except BaseException:
        db.close()
        raise


def _check_integrity(db: sqlite3.Connection) -> None:
    (verdict,) = db.execute("PRAGMA integrity_check(1)").fetchone()
    if verdict != "ok":
        raise sqlite3.DatabaseError(verdict)


def _checked_version(db: sqlite3.Connection, migrations: Sequence[Migration]) -> int:
    (owner,) = db.execute("PRAGMA application_id").fetchone()
    (version,) = db.execute("PRAGMA user_version").fetchone()
    has_tables = db.execute("SELECT 1 FROM sqlite_master").fetchone() is not None
    if not has_tables and owner == version == 0:
        return 0
    if owner != APPLICATION_ID or version < 1:
        raise ForeignDatabaseError
    if version > len(migrations):
        raise NewerDatabaseError
    return int(version)


def _migrate(db: sqlite3.Connection, migrations: Sequence[Migration]) -> None:
    (version,) = db.execute("PRAGMA user_version").fetchone()
    if version == len(migrations):
        return
    with transaction(db):
        for migration in migrations[version:]:
            for statement in migration:
                db.execute(statement)
        db.execute(f"PRAGMA application_id = {APPLICATION_ID}")
        db.execute(f"PRAGMA user_version = {len(migrations)}")
