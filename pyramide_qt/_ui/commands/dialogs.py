"""Opening the big dialogs. Each is imported when first opened, to keep it off the launch path."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QWidget

from pyramide_qt._control.session import Session
from pyramide_qt._modes.journey import JOURNEY, read_journey
from pyramide_qt._modes.mode import Mode
from pyramide_qt._modes.puzzle import PUZZLE
from pyramide_qt._store.record import GameRecord
from pyramide_qt._ui.commands.dealing import Dealing
from pyramide_qt._ui.commands.menu_entry import add_menu_entry
from pyramide_qt._ui.commands.watching import Watching
from pyramide_qt._ui.parts.prompts import present, tell, warn
from pyramide_qt._words.language import translate

if TYPE_CHECKING:
    from pyramide_qt._ui.challenges.dialog import ModeTab
    from pyramide_qt._ui.help.page import HelpPage


class Dialogs(QObject):
    """Opens each dialog over the window, and carries out what is chosen in it."""

    history_changed = Signal()

    def __init__(
        self, window: QWidget, session: Session, dealing: Dealing, watching: Watching
    ) -> None:
        super().__init__(window)
        self.mode_tabs: dict[Mode, ModeTab] = {}
        self.mode_help: list[Callable[[], HelpPage]] = []
        self._window = window
        self._session = session
        self._dealing = dealing
        self._watching = watching
        self._ending = QAction(self)
        self._ending.triggered.connect(self._show_ending)

    @property
    def ending(self) -> QAction | None:
        """The step to the journey's ending, if the finished game leads there."""
        controller, history = self._session.controller, self._session.store.history
        self._ending.setText(translate("Journey", "See the &ending"))
        has_ending = controller.mode is JOURNEY and JOURNEY.has_ending(controller.record, history)
        return self._ending if has_ending else None

    def _show_ending(self) -> None:
        from pyramide_qt._ui.challenges.ending import EndingDialog

        present(EndingDialog(read_journey(self._session.store.history), self._window))

    def show_options(self) -> None:
        from pyramide_qt._ui.options.dialog import OptionsDialog

        self._watching.close()  # the options show on the game's own table
        self._session.dealer.expect_another_choice()
        present(OptionsDialog(self._session, self._window))

    def show_challenges(self) -> None:
        from pyramide_qt._ui.challenges.dialog import ChallengesDialog

        dialog = ChallengesDialog(self._session, self.mode_tabs, self._window)
        dialog.day_requested.connect(self._dealing.daily)
        dialog.game_requested.connect(self._dealing.take_up)
        present(dialog)

    def show_statistics(self) -> None:
        from pyramide_qt._ui.records.statistics import StatisticsDialog

        dialog = StatisticsDialog(self._session, self._window)
        dialog.history_changed.connect(self.history_changed)
        dialog.history_requested.connect(self.show_history)
        dialog.puzzles_requested.connect(self.mode_tabs[PUZZLE][0].trigger)
        present(dialog)

    def show_history(self) -> None:
        from pyramide_qt._ui.records.history import HistoryDialog

        dialog = HistoryDialog(self._session, self._window)

        def watch(show: Callable[[GameRecord], None], record: GameRecord) -> None:
            show(record)
            if screen := self._watching.screen:
                screen.closed.connect(dialog.come_back)
                screen.destroyed.connect(dialog.discard_if_hidden)

        dialog.watch_requested.connect(partial(watch, self._watching.replay))
        dialog.review_requested.connect(partial(watch, self._watching.review))
        dialog.practice_requested.connect(self._dealing.try_again)
        present(dialog)

    def show_help(self, keys: Sequence[tuple[str, str]]) -> None:
        from pyramide_qt._ui.help.dialog import HelpDialog

        session = self._session
        options = session.preferences.options._replace(rules=session.controller.game.rules)
        present(HelpDialog(options, keys, [make() for make in self.mode_help], self._window))

    def show_about(self) -> None:
        from pyramide_qt._ui.help.about import AboutDialog

        present(AboutDialog(self._window))

    def add_to_application_menu(self) -> None:
        from pyramide_qt._words.faults import describe_os_error

        try:
            add_menu_entry()
        except OSError as error:
            headline = translate("Menu", "Pyramide could not be added to the application menu.")
            warn(self._window, headline, describe_os_error(error, translate))
        else:
            tell(self._window, translate("Menu", "Pyramide is now in the application menu."))
