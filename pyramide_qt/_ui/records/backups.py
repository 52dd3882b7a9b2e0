"""Back up, restore and reset, with all that the player is asked and told."""

from collections.abc import Callable
from contextlib import suppress
from datetime import date
from functools import partial
from pathlib import Path

from PySide6.QtCore import QLocale, Signal
from PySide6.QtWidgets import QCheckBox, QWidget

from pyramide_qt._paths import backup_folder
from pyramide_qt._store.backups import (
    FOUND,
    MOST_BYTES,
    MOST_GAMES,
    Restored,
    has_backup_from_reset,
    is_database,
    is_in_use,
)
from pyramide_qt._store.notices import Offer, StoreError, StoreFault
from pyramide_qt._store.store import Store
from pyramide_qt._ui.files.choosers import choose_file_to_open, choose_file_to_save
from pyramide_qt._ui.parts.jobs import run_job
from pyramide_qt._ui.parts.prompts import ask, tell, warn
from pyramide_qt._ui.records.parts import MenuButton
from pyramide_qt._words.faults import describe_os_error
from pyramide_qt._words.language import translate


class BackupMenu(MenuButton):
    """The button in Statistics that holds the three commands."""

    history_changed = Signal()

    def __init__(self, store: Store) -> None:
        super().__init__(translate("Statistics", "Your d&ata"))
        self._store = store
        add = self.menu().addAction
        self._back_up_action = add(translate("Statistics", "&Back up…"), self._choose_target)
        add(translate("Statistics", "R&estore…"), self._choose_backup)
        self.menu().addSeparator()
        self._reset_action = add(translate("Statistics", "Reset st&atistics…"), self._ask_to_reset)

    def set_has_games(self, has_games: bool) -> None:
        self._back_up_action.setEnabled(has_games)
        self._reset_action.setEnabled(has_games or has_backup_from_reset(self._store.folder))

    def _choose_target(self) -> None:
        title, name = translate("Statistics", "Back up"), f"pyramide-{date.today()}.sqlite"
        choose_file_to_save(self, title, _name_filter(), name, self._back_up)

    def _back_up(self, path: Path) -> None:
        def refuse(error: OSError | StoreError) -> None:
            warn(self, translate("Statistics", "The backup could not be made."), _cause(error))

        def write(progress: Callable[[float], None]) -> None:
            with snapshot as games:
                games.write_backup(path, progress)

        if is_in_use(path, self._store.folder):
            refuse(StoreError(StoreFault.IN_USE))
            return
        snapshot = self._store.snapshot()
        headline = translate("Statistics", "Your games are backed up.")
        run_job(
            self,
            translate("Statistics", "Backing up your games…"),
            write,
            done=lambda _: tell(self, headline, str(path)),
            failed=refuse,
        )

    def _choose_backup(self) -> None:
        title = translate("Statistics", "Restore from a backup")
        # After a reset, the backup that it made is in a folder that few would find.
        folder = self._store.folder
        was_reset = not self._back_up_action.isEnabled() and has_backup_from_reset(folder)
        start = backup_folder(folder) if was_reset else None
        restore = partial(_restore, self, self._store, then=self.history_changed.emit)
        choose_file_to_open(self, title, _name_filter(), restore, start)

    def _ask_to_reset(self) -> None:
        detail = translate(
            "Statistics",
            "Every finished game is removed from the statistics and the history. "
            "You also lose all stars and medals, the days in a row, your way along the Nile, "
            "your marathons and your puzzle level.\n\n"
            "A copy is kept in {folder}, unless you erase every copy too.",
        )
        erase = QCheckBox(translate("Statistics", "&Erase every copy too, for good"))
        ask(
            self,
            translate("Statistics", "Reset the statistics?"),
            detail.format(folder=backup_folder(self._store.folder)),
            yes=translate("Statistics", "&Reset"),
            no=translate("Statistics", "&Keep my games"),
            then=lambda: self._reset(erase=erase.isChecked()),
        ).setCheckBox(erase)

    def _reset(self, *, erase: bool) -> None:
        def announce() -> None:
            self._store.flush()  # which tells the table
            self.history_changed.emit()

        def done(kept: Path | None) -> None:
            announce()
            way_back = translate("Statistics", "To get your games back, restore this backup:")
            erased = translate("Statistics", "Every copy that Pyramide had made is erased.")
            detail = f"{way_back}\n{kept}" if kept else erased
            tell(self, translate("Statistics", "The statistics are reset."), detail)

        def failed(error: OSError | StoreError) -> None:
            announce()
            headline = translate("Statistics", "The statistics could not be reset.")
            if erase and not self._store.history.any_listed():
                headline = translate("Statistics", "Not every copy could be erased.")
            warn(self, headline, _cause(error))

        self._store.flush()
        text = translate("Statistics", "Resetting the statistics…")
        run_job(self, text, partial(self._store.reset, erase=erase), done=done, failed=failed)


def ask_about(parent: QWidget, store: Store, offer: Offer) -> None:
    """Offer the games of a database that has turned up in the data folder."""
    holds = translate("Statistics", "It is in the data folder, with %Ln game(s).", "", offer.games)
    new = translate("Statistics", "Your history lacks %Ln of them.", "", len(offer.new))
    if offer.path.name.startswith((FOUND, "journal-", "automatic-")):  # which says little
        holds += " " + translate("Statistics", "It may be from another computer.")
    later = translate("Statistics", "You can also add them later, with Restore in Statistics.")
    _ask_to_add(parent, store, offer, f"{holds} {new} {later}")


def ask_to_restore(parent: QWidget, store: Store, path: Path) -> bool:
    """Offer to restore a file that was opened as a game, if it is a database. Say if it is."""
    with suppress(OSError):  # the reader of games gives the cause
        if path.is_file() and is_database(path):
            detail = translate("Statistics", "The file is a backup, and not a single game.")
            _ask_to_add(parent, store, path, detail)
            return True
    return False


def _ask_to_add(parent: QWidget, store: Store, source: Path | Offer, detail: str) -> None:
    question = translate("Statistics", "Add the games in “{name}” to your statistics?")
    effect = translate(
        "Statistics", "Your streaks and records may change. A backup is made first, and kept."
    )
    box = ask(
        parent,
        question.format(name=_name_of(source)),
        f"{detail}\n\n{effect}",
        yes=translate("Statistics", "&Add the games"),
        no=translate("Statistics", "&Leave them out"),
        then=lambda: _restore(parent, store, source),
    )
    if isinstance(source, Offer):
        box.escapeButton().clicked.connect(lambda: store.decline(source))


def _restore(
    parent: QWidget, store: Store, source: Path | Offer, then: Callable[[], object] = lambda: None
) -> None:
    def done(restored: Restored) -> None:
        added, known, unreadable = restored
        if added:
            outcome = translate("Statistics", "%Ln game(s) added.", "", added)
        else:
            outcome = translate("Statistics", "The backup holds no new games.")
        details = []
        if known:
            details.append(translate("Statistics", "%Ln game(s) already here.", "", known))
        if unreadable:
            details.append(
                translate("Statistics", "%Ln game(s) could not be read.", "", unreadable)
            )
        store.flush()  # which tells the table
        then()
        tell(parent, outcome, " ".join(details))

    def failed(error: OSError | StoreError) -> None:
        headline = translate("Statistics", "“{name}” could not be restored.")
        unchanged = translate("Statistics", "Nothing was changed.")
        warn(parent, headline.format(name=_name_of(source)), f"{_cause(error)} {unchanged}")

    store.flush()
    text = translate("Statistics", "Restoring your games…")
    run_job(parent, text, partial(store.restore, source), done=done, failed=failed)


def _name_of(source: Path | Offer) -> str:
    return (source.path if isinstance(source, Offer) else source).name


def _name_filter() -> str:
    return translate("Statistics", "Backups (*.sqlite)")


def _cause(error: OSError | StoreError) -> str:
    if isinstance(error, OSError):
        return describe_os_error(error, translate)
    match error.fault:
        case StoreFault.UNREADABLE:
            return translate("Statistics", "The file cannot be read.")
        case StoreFault.UNWRITABLE:
            return translate("Statistics", "The disk may be full, or the file locked or read-only.")
        case StoreFault.NOT_OURS:
            return translate("Statistics", "The file is not a Pyramide backup.")
        case StoreFault.DAMAGED:
            return translate("Statistics", "The backup is damaged.")
        case StoreFault.NEWER:
            return translate(
                "Statistics",
                "The backup is from a newer version of Pyramide, so update the game first.",
            )
        case StoreFault.TOO_LARGE:
            limit = translate(
                "Statistics", "A backup can hold at most {games} games and {size} MB."
            )
            return limit.format(games=QLocale().toString(MOST_GAMES), size=MOST_BYTES // 10**6)
        case StoreFault.IN_USE:
            return translate("Statistics", "Pyramide is using that file. Choose another.")
