"""The commands that open a dialog. Each imports its own, to keep them off the launch path."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from pyramide_qt._control.session import Session
from pyramide_qt._store.record import GameRecord
from pyramide_qt._ui.actions import Actions
from pyramide_qt._ui.dealing import Dealing
from pyramide_qt._ui.menu_entry import add_menu_entry, can_add_menu_entry
from pyramide_qt._ui.prompts import present, tell, warn
from pyramide_qt._ui.watching import Watching
from pyramide_qt._words.faults import describe_os_error
from pyramide_qt._words.language import translate


class DialogCommands(QObject):
    history_changed = Signal()

    def __init__(
        self,
        window: QWidget,
        session: Session,
        actions: Actions,
        dealing: Dealing,
        watching: Watching,
    ) -> None:
        super().__init__(window)
        self._window = window
        self._session = session
        self._actions = actions
        self._dealing = dealing
        self._watching = watching
        actions.options.triggered.connect(self.options)
        actions.statistics.triggered.connect(self.statistics)
        actions.history.triggered.connect(self.history)
        actions.help.triggered.connect(self.help)
        actions.about.triggered.connect(self.about)
        actions.add_to_menu.triggered.connect(self.add_to_menu)
        actions.add_to_menu.setVisible(can_add_menu_entry())

    def options(self) -> None:
        from pyramide_qt._ui.options.dialog import OptionsDialog

        self._watching.close()  # the options show on the game's own table
        self._session.dealer.restock(every_kind=True)  # any of them may be chosen in a moment
        present(OptionsDialog(self._session, self._window))

    def statistics(self) -> None:
        from pyramide_qt._ui.records.statistics import StatisticsDialog

        dialog = StatisticsDialog(self._session, self._window)
        dialog.history_changed.connect(self.history_changed)
        dialog.history_requested.connect(self.history)
        present(dialog)

    def history(self) -> None:
        from pyramide_qt._ui.records.history import HistoryDialog

        dialog = HistoryDialog(self._session, self._window)

        def watch(show: Callable[[GameRecord], None], record: GameRecord) -> None:
            show(record)
            if screen := self._watching.screen:
                screen.closed.connect(dialog.come_back)
                screen.destroyed.connect(dialog.discard_if_hidden)

        dialog.watch_requested.connect(partial(watch, self._watching.replay))
        dialog.review_requested.connect(partial(watch, self._watching.review))
        dialog.practice_requested.connect(self._dealing.practise)
        present(dialog)

    def help(self) -> None:
        from pyramide_qt._ui.help.dialog import HelpDialog

        options = self._session.preferences.options
        present(HelpDialog(options, self._actions.key_table(), self._window))

    def about(self) -> None:
        from pyramide_qt._ui.help.about import AboutDialog

        present(AboutDialog(self._window))

    def add_to_menu(self) -> None:
        try:
            add_menu_entry()
        except OSError as error:
            headline = translate("Menu", "Pyramide could not be added to the application menu.")
            warn(self._window, headline, describe_os_error(error, translate))
        else:
            tell(self._window, translate("Menu", "Pyramide is now in the application menu."))
