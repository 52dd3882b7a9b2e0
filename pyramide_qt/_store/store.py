"""The player's data, kept safe whatever the disk does.

Every change is committed at once. While the file can't be written, a copy in memory stands in
for it and the changes wait; `flush` writes them as soon as it can.
"""

import sqlite3
import threading
from collections.abc import Callable, Mapping
from contextlib import AbstractContextManager
from functools import partial
from pathlib import Path
from typing import TypeVar

from pyramide_qt._engine.deals import Deal, ranks_of
from pyramide_qt._paths import database_path
from pyramide_qt._store.database import (
    NewerDatabaseError,
    empty_database,
    is_damage,
    open_database,
    transaction,
)
from pyramide_qt._store.figures import Figures
from pyramide_qt._store.games import game_in_progress, read_game, was_finished, write_game
from pyramide_qt._store.notices import Notice, Repair, Saving, Trouble
from pyramide_qt._store.record import GameRecord
from pyramide_qt._store.recovery import (
    automatic_backups,
    make_automatic_backup,
    recover,
    sound_copy,
)
from pyramide_qt._store.snapshot import Snapshot, snapshot_of

T = TypeVar("T")

_FAILURES = (sqlite3.DatabaseError, OSError, UnicodeDecodeError)


News = Notice


class Store:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.saving = Saving.WORKS
        self.figures = Figures(self.read)
        self._path = database_path(folder)
        self._unsaved_games: dict[str, GameRecord] = {}
        self._unsaved_settings: dict[str, str] = {}
        self._unsaved_help: set[str] = set()
        self._file: sqlite3.Connection | None = None
        self._stand_in: sqlite3.Connection | None = None
        self._backup_thread: threading.Thread | None = None
        self._backup_found_damage = threading.Event()
        self._closed = False
        self._settings: dict[str, str] = {}
        self._early_news: list[News] = []
        self._tell: Callable[[News], None] = self._early_news.append
        self.flush()
        self._settings = self.read(_read_settings)

    @property
    def settings(self) -> Mapping[str, str]:
        return self._settings

    @property
    def has_unsaved_play(self) -> bool:
        return self.saving is Saving.FAILS and any(r.started for r in self._unsaved_games.values())

    def listen(self, listener: Callable[[News], None]) -> None:
        """Tell `listener` what the player should know, starting with what has happened so far."""
        self._tell = listener
        while self._early_news:
            listener(self._early_news.pop(0))

    def read(self, query: Callable[[sqlite3.Connection], T]) -> T:
        """Run a query. One that runs into damage is run again on the recovered database."""
        try:
            return query(self._connection)
        except _FAILURES as error:
            if self._file is None or not is_damage(error):
                raise
            self._flush(known_damaged=True)
            return query(self._connection)

    def game_in_progress(self, *, side: bool) -> GameRecord | None:
        """The unfinished ordinary game or side game. May raise UnreadableGameError."""
        return self.read(partial(game_in_progress, side=side))

    def game(self, uid: str) -> GameRecord:
        """May raise UnreadableGameError."""
        return self.read(partial(read_game, uid=uid))

    def snapshot(self) -> AbstractContextManager[Snapshot]:
        """The games as they stand now, for a job to enter and read in its own thread."""
        return snapshot_of(self.folder)

    def was_finished(self, deal: Deal) -> bool:
        return self.read(lambda db: was_finished(db, deal))

    def was_helped(self, deal: Deal) -> bool:
        """Whether the solver has told the player anything about these cards, in any game."""
        query = "SELECT 1 FROM helped_deals WHERE ranks = ?"
        return self.read(lambda db: db.execute(query, (ranks_of(deal),)).fetchone() is not None)

    def note_help(self, deal: Deal) -> None:
        self._unsaved_help.add(ranks_of(deal))
        self.flush()

    def rewrite_history(self, change: Callable[[sqlite3.Connection], T]) -> T:
        """Merge or reset. That can't wait in memory, so a failure is raised to the caller."""
        self.flush()
        if self._file is None:
            raise sqlite3.OperationalError("the database cannot be written")
        outcome = self.read(change)
        self._back_up()
        return outcome

    def save(self, *records: GameRecord) -> None:
        """Save the games together: all of them, or none yet."""
        self._unsaved_games |= {record.uid: record for record in records}
        self.flush()

    def remember(self, settings: Mapping[str, str]) -> None:
        changed = {name: new for name, new in settings.items() if self._settings.get(name) != new}
        if changed:
            self._settings |= changed
            self._unsaved_settings |= changed
            self.flush()

    def flush(self) -> None:
        if not self._closed:  # by then another launch may have the file
            self._flush(known_damaged=self._backup_found_damage.is_set())

    def close(self) -> None:
        if self.saving is Saving.FAILS:
            self.flush()
        self._closed = True
        self._wait_for_backup()
        self._close_file()
        self._close_stand_in()

    @property
    def _connection(self) -> sqlite3.Connection:
        connection = self._file or self._stand_in
        if connection is None:
            raise sqlite3.ProgrammingError("the store is closed")
        return connection

    def _flush(self, *, known_damaged: bool) -> None:
        try:
            if known_damaged or not self._write_unless_damaged():
                self._wait_for_backup()
                self._close_file()
                recovered = recover(self.folder)
                self._backup_found_damage.clear()
                self._unsaved_settings |= self._settings
                self._write_to_file()
                self._tell(Repair(Trouble.DAMAGED, recovered.games, recovered.set_aside))
        except NewerDatabaseError:
            self._carry_on_in_memory(Saving.REFUSED_FOR_NEWER_FILE)
        except (sqlite3.IntegrityError, sqlite3.ProgrammingError):
            raise  # our own bug, which must not pass for a failing disk
        except _FAILURES:
            self._carry_on_in_memory(Saving.FAILS)
        else:
            self._close_stand_in()
            self._set_saving(Saving.WORKS)

    def _write_unless_damaged(self) -> bool:
        if self._file is None and self._has_vanished():
            return False
        try:
            self._write_to_file()
        except _FAILURES as error:
            if is_damage(error):
                return False
            raise
        return True

    def _has_vanished(self) -> bool:
        """SQLite takes a missing file, or one that a crash has cut to nothing, for a new one."""
        is_empty = not self._path.exists() or self._path.stat().st_size == 0
        return is_empty and any(path.exists() for path in automatic_backups(self.folder))

    def _write_to_file(self) -> None:
        self._file = self._file or open_database(self._path)
        self._write_unsaved(self._file)
        has_new_result = any(
            record.finished and record.started for record in self._unsaved_games.values()
        )
        self._unsaved_games.clear()
        self._unsaved_settings.clear()
        self._unsaved_help.clear()
        if has_new_result:
            self._back_up()

    def _write_unsaved(self, db: sqlite3.Connection) -> None:
        if not (self._unsaved_games or self._unsaved_settings or self._unsaved_help):
            return
        with transaction(db):
            for record in self._unsaved_games.values():
                write_game(db, record)
            db.executemany("REPLACE INTO settings VALUES (?, ?)", self._unsaved_settings.items())
            db.executemany("REPLACE INTO helped_deals VALUES (?)", zip(self._unsaved_help))

    def _carry_on_in_memory(self, saving: Saving) -> None:
        self._close_file()
        self._stand_in = self._stand_in or sound_copy(self._path) or empty_database()
        self._write_unsaved(self._stand_in)
        self._set_saving(saving)

    def _set_saving(self, saving: Saving) -> None:
        if saving is not self.saving:
            self.saving = saving
            self._tell(saving)

    def _back_up(self) -> None:
        self._wait_for_backup()
        arguments = (self.folder, self._backup_found_damage.set)
        self._backup_thread = threading.Thread(target=make_automatic_backup, args=arguments)
        self._backup_thread.start()

    def _wait_for_backup(self) -> None:
        if self._backup_thread:
            self._backup_thread.join()

    def _close_file(self) -> None:
        if self._file:
            self._file.close()
        self._file = None

    def _close_stand_in(self) -> None:
        if self._stand_in:
            self._stand_in.close()
        self._stand_in = None


def _read_settings(db: sqlite3.Connection) -> dict[str, str]:
    rows = db.execute("SELECT CAST(name AS BLOB), CAST(value AS BLOB) FROM settings")
    return {name.decode(errors="replace"): value.decode(errors="replace") for name, value in rows}
