"""The player's data, kept safe whatever the disk does. docs/stored-data.md has the design."""

from __future__ import annotations

import shutil
import sqlite3
import threading
from collections.abc import Callable, Iterator, Mapping
from contextlib import AbstractContextManager, closing, contextmanager, suppress
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

from pyramide_qt._engine.scoring import Grade
from pyramide_qt._files import remove
from pyramide_qt._paths import database_path
from pyramide_qt._store import backups, games
from pyramide_qt._store.automatic_backups import folder_after
from pyramide_qt._store.backups import Restored, keep_copy
from pyramide_qt._store.database import (
    FAILURES,
    Progress,
    Writing,
    copy_in_memory,
    empty_database,
    failing_as,
    fault_of,
    is_damage,
    lenient_text,
    no_progress,
    open_database,
    open_to_read,
    part,
    transaction,
)
from pyramide_qt._store.deals import DealBook
from pyramide_qt._store.live_file import LiveFile
from pyramide_qt._store.notices import (
    GameUnreadable,
    HistoryChanged,
    Notice,
    Offer,
    Saving,
    StoreError,
    StoreFault,
)
from pyramide_qt._store.record import GameRecord
from pyramide_qt._store.repair import gather, is_anothers, recovered, sound_copy

if TYPE_CHECKING:
    from pyramide_qt._store.figures import Figures
    from pyramide_qt._store.findings import Findings
    from pyramide_qt._store.history import History
    from pyramide_qt._store.snapshot import Snapshot

T = TypeVar("T")

_TRIES = 3  # the file may be taken away, and what is there then prove damaged
_GRACE_SECONDS = 0.3  # for a copy that is under way at quit. The journal has its games anyway.


class Store:
    """Keeps the games and the options. Every change is committed at once, and no saving raises.

    While the file can't be written, a copy in memory stands in for it and the changes wait;
    `flush` writes them as soon as it can. Only `restore` and `reset` are for other threads.
    """

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.saving = Saving.WORKS
        self.deals = DealBook(self.read, self.write)
        self._notices: list[Notice] = []
        self._file = LiveFile(folder, self._notices.append)
        self._stand_in: sqlite3.Connection | None = None
        self._settings: dict[str, str] = {}
        self._unfinished: dict[str, GameRecord] = {}
        self._unsaved_games: dict[str, GameRecord] = {}
        self._unsaved_settings: dict[str, str] = {}
        self._unsaved_changes: list[Writing] = []
        self._writing = threading.Lock()
        self._history_changed = False
        self._closed = False
        self._listener: Callable[[Notice], None] | None = None
        self.flush()
        self._settings = self.read(_read_settings)

    @property
    def settings(self) -> Mapping[str, str]:
        return self._settings

    @property
    def has_unsaved_play(self) -> bool:
        return self.saving is Saving.FAILS and any(r.started for r in self._unsaved_games.values())

    def listen(self, listener: Callable[[Notice], None]) -> None:
        """Give `listener` every notice, starting with those so far."""
        self._listener = listener
        self._deliver_notices()

    # Reading

    def read(self, query: Callable[[sqlite3.Connection], T]) -> T:
        """Run a query of the store's own modules. If it meets damage, mend that and try again."""
        with failing_as(StoreFault.UNREADABLE):
            if self._closed:  # the window may still ask, on its way out
                path, works = database_path(self.folder), self.saving is Saving.WORKS
                with closing(open_to_read(path) if works else empty_database()) as db:
                    return query(db)
            if self._file.is_overwritten:
                self.flush()
            try:
                return query(self._connection)
            except FAILURES as error:
                if self._file.db is None or not is_damage(error):
                    raise
                self._file.is_damaged = True
                self.flush()
                return query(self._connection)

    def unfinished(self, mode: str, entry: str | None = None) -> GameRecord | None:
        """Return the unfinished try of an entry, or with no entry the mode's latest game.

        Like `game_on_table`, it sets a game that can't be read aside, and reports that.
        """
        return self._resumed(self.read(partial(games.unfinished_uid, mode=mode, entry=entry)))

    def has_unfinished(self, mode: str) -> bool:
        return self.read(partial(games.unfinished_uid, mode=mode, entry=None)) is not None

    def game_on_table(self) -> GameRecord | None:
        """Return the unfinished game that had the table last, or else the ordinary game."""
        return self._resumed(self.read(games.uid_on_table))

    def game(self, uid: str) -> GameRecord:
        """Read one game. Raises UnreadableGameError if its cards or moves are damaged."""
        return self.read(partial(games.read_game, uid=uid))

    def current_streak(self, grade: Grade = Grade.ANY, *, before: str = "") -> int:
        return self.read(partial(games.current_streak, grade=grade, before=before))

    # The launch needs none of these, so each is imported when it is first asked for.

    @property
    def figures(self) -> Figures:
        from pyramide_qt._store.figures import Figures

        return Figures(self.read)

    @property
    def findings(self) -> Findings:
        from pyramide_qt._store.findings import Findings

        return Findings(self.read, self.write)

    @property
    def history(self) -> History:
        from pyramide_qt._store.history import History

        return History(self.read)

    def snapshot(self) -> AbstractContextManager[Snapshot]:
        """Give the games as they stand, for a job to enter in its own thread. That may raise."""
        from pyramide_qt._store.snapshot import snapshot_from

        self.flush()
        if self._stand_in is None:
            return snapshot_from(partial(open_to_read, database_path(self.folder)))
        copy = copy_in_memory(self._stand_in)
        return snapshot_from(lambda: copy)

    # Writing

    def save(self, *records: GameRecord) -> None:
        """Save the games together: all of them, or none yet."""
        for record in records:
            self._note_unfinished(record)
            self._unsaved_games.pop(record.uid, None)  # so that results keep their order
            self._unsaved_games[record.uid] = record
        self.flush()

    def write(self, statement: str, values: tuple[object, ...]) -> None:
        """Commit a statement of the store's own modules. It must be safe to run twice."""
        self._unsaved_changes.append(lambda db: db.execute(statement, values))
        self.flush()

    def remember(self, settings: Mapping[str, str]) -> None:
        changed = {name: new for name, new in settings.items() if self._settings.get(name) != new}
        if changed:
            self._settings |= changed
            self._unsaved_settings |= changed
            self.flush()

    def restore(self, backup: Path | Offer, progress: Progress = no_progress) -> Restored:
        """Keep a copy, and merge a file. Like `reset`, it may raise, and `flush` announces it."""
        if isinstance(backup, Offer):
            merge, path = backups.accept_offer, backup.path
        elif backups.is_in_use(backup, self.folder):
            raise StoreError(StoreFault.IN_USE)
        else:
            merge, path = backups.restore_backup, backup
        added = 0
        with self._rewriting(progress) as (db, report):
            copy = keep_copy(db, self.folder, backups.BEFORE_RESTORE, part(report, 0, 0.1))
            try:
                restored = merge(db, path, part(report, 0.1, 1))
                added = restored.added
            finally:
                if not added:
                    remove(copy)
        self._file.may_offer |= isinstance(backup, Offer)
        return restored

    def decline(self, offer: Offer) -> None:
        """Never offer these games again, in whichever file they turn up."""
        rows = list(zip(offer.new))
        self._unsaved_changes.append(
            lambda db: db.executemany("REPLACE INTO declined VALUES (?)", rows)
        )
        self._file.wait(0)  # or a look that began before the answer would offer them again
        self._file.may_offer = self._file.needs_look = True
        self.flush()

    def reset(self, progress: Progress = no_progress, *, erase: bool = False) -> Path | None:
        """Remove every finished game. Return the copy that was kept, or erase every copy."""
        with self._rewriting(progress) as (db, report):
            old, kept = self._file.copies, None
            if not erase:
                kept = backups.keep_copy(
                    db, self.folder, backups.BEFORE_RESET, part(report, 0, 0.7)
                )
            backups.remove_results(db, folder_after(old), report)
            self._file.copies, self._history_changed = folder_after(old), True
            if erase:
                backups.erase_copies(db, self.folder)
            db.execute("PRAGMA wal_checkpoint(TRUNCATE)")
            shutil.rmtree(old, ignore_errors=True)
        return kept

    def tend(self) -> None:
        """Try again what has failed, and start what is due.

        With nothing to save it leaves the file alone, or two computers on a synced folder would
        set each other off for ever.
        """
        if self._file.db is None or self._file.is_damaged or self._has_unsaved:
            self.flush()
        else:
            with suppress(*FAILURES):  # the next write meets it too, and acts on it
                self._alone(self._file.tend)

    def flush(self) -> None:
        """Write what waits, and mend the file if it needs it. Cheap when there is neither."""
        self._alone(self._flush)

    def close(self) -> None:
        if self._closed:
            return
        self._closed = True
        with self._writing:
            self._file.wait(_GRACE_SECONDS)
            # The next launch finds any damage too, and can tell the player.
            if not self._file.is_damaged or self._unsaved_games:
                self._flush()
            self._file.close()
            self._close_stand_in()

    def _alone(self, work: Callable[[], None]) -> None:
        # Once closed, another launch may have the file. During a restore, changes wait.
        if not self._closed and self._writing.acquire(blocking=False):
            try:
                work()
            finally:
                self._writing.release()
            self._deliver_notices()

    @property
    def _has_unsaved(self) -> bool:
        return bool(self._unsaved_games or self._unsaved_settings or self._unsaved_changes)

    @property
    def _connection(self) -> sqlite3.Connection:
        connection = self._file.db or self._stand_in
        if connection is None:
            raise sqlite3.ProgrammingError("the store is closed")
        return connection

    def _resumed(self, uid: str | None) -> GameRecord | None:
        if uid is None:
            return None
        try:
            record = self.game(uid)
        except games.UnreadableGameError:
            self._notices.append(GameUnreadable())
            self._unsaved_changes.append(partial(games.set_aside, uid=uid))
            self.flush()
            return None
        self._note_unfinished(record)
        return record

    def _note_unfinished(self, record: GameRecord) -> None:
        """Remember an unfinished game, to write it again after a repair or find it in a merge."""
        self._unfinished.pop(record.uid, None)
        if not record.finished:
            self._unfinished[record.uid] = record

    @contextmanager
    def _rewriting(self, progress: Progress) -> Iterator[tuple[sqlite3.Connection, Progress]]:
        """Give a job its own connection to change the history with, and copy the outcome."""

        def report(share: float) -> None:
            if self._closed:
                raise StoreError(StoreFault.UNWRITABLE)
            progress(share)

        with self._writing, failing_as(StoreFault.UNWRITABLE):
            if self._file.db is None or not self._file.is_untouched:  # this can't wait in memory
                raise StoreError(StoreFault.UNWRITABLE)
            self._file.wait(0)
            try:
                with closing(open_database(database_path(self.folder))) as db:
                    yield db, report
                    self._history_changed = self._file.needs_look = True
                    self._file.copy_whole(db, no_progress)
            finally:
                self._file.note_own_write()

    def _flush(self) -> None:
        try:
            self._write_to_file()
        except (sqlite3.IntegrityError, sqlite3.ProgrammingError):
            raise  # our own bug, which must not pass for a failing disk
        except FAILURES as error:
            is_newer = fault_of(error, StoreFault.UNWRITABLE) is StoreFault.NEWER
            self._carry_on_in_memory(Saving.REFUSED_FOR_NEWER_FILE if is_newer else Saving.FAILS)
        else:
            self._close_stand_in()
            self._set_saving(Saving.WORKS)

    def _write_to_file(self) -> None:
        for _ in range(_TRIES):
            try:
                if self._try_to_write():
                    return
            except FAILURES as error:
                if not is_damage(error):
                    raise
                self._file.is_damaged = True
        raise StoreError(StoreFault.UNWRITABLE)

    def _try_to_write(self) -> bool:
        if self._file.make_ready():
            self._history_changed = True
            self._unsaved_settings |= self._settings
            self._unsaved_games |= self._unfinished
        if self._history_changed:
            gone = frozenset(filter(partial(games.has_result, self._connection), self._unfinished))
            for uid in gone:
                del self._unfinished[uid]
            self._notices.append(HistoryChanged(gone))
            self._history_changed = False
        if self._has_unsaved:
            if not self._file.write(self._write_unsaved, self._unsaved_changes):
                return False
            self._unsaved_games.clear()
            self._unsaved_settings.clear()
            self._unsaved_changes.clear()
        if not self._closed:
            self._file.tend()
        return True

    def _write_unsaved(self, db: sqlite3.Connection) -> None:
        games.save_games(db, self._unsaved_games.values())
        db.executemany("REPLACE INTO settings VALUES (?, ?)", self._unsaved_settings.items())
        for change in self._unsaved_changes:
            change(db)

    def _carry_on_in_memory(self, saving: Saving) -> None:
        self._file.close()
        if self._stand_in is None and saving is Saving.FAILS:
            with suppress(*FAILURES):
                copy = None if is_anothers(self.folder) else sound_copy(database_path(self.folder))
                self._stand_in = copy or recovered(self.folder)
                gather(self._stand_in, self._file.copies.glob("*.sqlite"))
        self._stand_in = self._stand_in or empty_database()
        with transaction(self._stand_in):
            self._write_unsaved(self._stand_in)
        self._set_saving(saving)

    def _set_saving(self, saving: Saving) -> None:
        if saving is not self.saving:
            self.saving = saving
            self._notices.append(saving)

    def _deliver_notices(self) -> None:
        while self._listener and self._notices:
            self._listener(self._notices.pop(0))

    def _close_stand_in(self) -> None:
        if self._stand_in:
            self._stand_in.close()
        self._stand_in = None


def _read_settings(db: sqlite3.Connection) -> dict[str, str]:
    rows = db.execute("SELECT CAST(name AS BLOB), CAST(value AS BLOB) FROM settings")
    return {lenient_text(name): lenient_text(value) for name, value in rows}
