"""Back up, restore and reset, with all that the player is asked and told."""

import sqlite3
from datetime import date
from functools import partial
from pathlib import Path

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QHBoxLayout, QWidget

from pyramide_qt._paths import backup_folder, database_path
from pyramide_qt._store.backups import (
    BackupFault,
    BackupRefusedError,
    has_backup_from_reset,
    merge_backup,
    reset_statistics,
)
from pyramide_qt._store.database import write_copy
from pyramide_qt._store.store import Store
from pyramide_qt._ui.prompts import ask, choose_file_to_open, choose_file_to_save, tell, warn
from pyramide_qt._ui.widgets import button
from pyramide_qt._words.faults import describe_os_error
from pyramide_qt._words.language import translate


class BackupButtons(QWidget):
    history_changed = Signal()

    def __init__(self, store: Store) -> None:
        super().__init__()
        self._store = store
        self._back_up_button = button(translate("Statistics", "&Back up…"), self._choose_target)
        restore_button = button(translate("Statistics", "R&estore…"), self._choose_backup)
        self._reset_button = button(
            translate("Statistics", "Reset st&atistics…"), self._ask_to_reset
        )
        row = QHBoxLayout(self)
        row.setContentsMargins(0, 0, 0, 0)
        for each in (self._back_up_button, restore_button, self._reset_button):
            row.addWidget(each)

    def set_has_games(self, has_games: bool) -> None:
        self._back_up_button.setEnabled(has_games)
        self._reset_button.setEnabled(has_games)

    def _choose_target(self) -> None:
        title, name = translate("Statistics", "Back up"), f"pyramide-{date.today()}.sqlite"
        choose_file_to_save(self, title, _name_filter(), name, self._back_up)

    def _back_up(self, path: Path) -> None:
        failed = translate("Statistics", "The backup could not be made.")
        if _is_in_use(path, database_path(self._store.folder)):
            reason = translate("Statistics", "Pyramide is using that file. Choose another name.")
            warn(self, failed, reason)
            return
        try:
            self._store.read(partial(write_copy, path=path))
        except (sqlite3.Error, OSError) as error:
            warn(self, failed, _cause(error))
        else:
            tell(self, translate("Statistics", "Your games are backed up."), str(path))

    def _choose_backup(self) -> None:
        title = translate("Statistics", "Restore from a backup")
        # After a reset, the backup that it made is in a folder that few would find.
        folder = self._store.folder
        was_reset = not self._reset_button.isEnabled() and has_backup_from_reset(folder)
        start = backup_folder(folder) if was_reset else None
        choose_file_to_open(self, title, _name_filter(), self._restore, start)

    def _restore(self, path: Path) -> None:
        try:
            added, known = self._store.rewrite_history(partial(merge_backup, path=path))
        except (BackupRefusedError, sqlite3.Error, OSError) as error:
            failed = translate("Statistics", "“{name}” could not be restored.")
            self._warn_of_no_change(failed.format(name=path.name), error)
            return
        self.history_changed.emit()
        if added:
            outcome = translate("Statistics", "%Ln game(s) added.", "", added)
        else:
            outcome = translate("Statistics", "The backup holds no new games.")
        detail = translate("Statistics", "%Ln game(s) already here.", "", known) if known else ""
        tell(self, outcome, detail)

    def _ask_to_reset(self) -> None:
        detail = translate(
            "Statistics",
            "Every finished game is removed from the statistics and the history. "
            "A backup is made first, in {folder}.",
        )
        ask(
            self,
            translate("Statistics", "Reset the statistics?"),
            detail.format(folder=backup_folder(self._store.folder)),
            yes=translate("Statistics", "&Reset"),
            no=translate("Statistics", "&Keep my games"),
            then=self._reset,
        )

    def _reset(self) -> None:
        try:
            backup = self._store.rewrite_history(
                partial(reset_statistics, folder=self._store.folder)
            )
        except (sqlite3.Error, OSError) as error:
            failed = translate("Statistics", "The statistics could not be reset.")
            self._warn_of_no_change(failed, error)
            return
        self.history_changed.emit()
        detail = translate("Statistics", "To get your games back, restore this backup:")
        tell(self, translate("Statistics", "The statistics are reset."), f"{detail}\n{backup}")

    def _warn_of_no_change(self, headline: str, error: Exception) -> None:
        unchanged = translate("Statistics", "Nothing was changed.")
        warn(self, headline, f"{_cause(error)} {unchanged}")


def _name_filter() -> str:
    return translate("Statistics", "Backups (*.sqlite)")


def _is_in_use(path: Path, database: Path) -> bool:
    """By identity rather than by name, which links and letter case would get past."""
    live = (Path(f"{database}{suffix}") for suffix in ("", "-wal", "-shm"))
    return path.exists() and any(file.exists() and file.samefile(path) for file in live)


def _cause(error: Exception) -> str:
    if isinstance(error, OSError):
        return describe_os_error(error, translate)
    if not isinstance(error, BackupRefusedError):
        return translate("Statistics", "The disk may be full, or the file locked or read-only.")
    return {
        BackupFault.UNREADABLE: translate("Statistics", "The file cannot be read."),
        BackupFault.NOT_A_BACKUP: translate("Statistics", "The file is not a Pyramide backup."),
        BackupFault.DAMAGED: translate("Statistics", "The backup is damaged."),
        BackupFault.NEWER: translate(
            "Statistics",
            "The backup is from a newer version of Pyramide, so update the game first.",
        ),
    }[error.fault]
