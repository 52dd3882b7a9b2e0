"""Furnishes the window with its menus and bars, and connects each action to its command."""

from PySide6.QtCore import QObject, Qt

from pyramide_qt._control.controller import Hold
from pyramide_qt._control.session import Session
from pyramide_qt._ui.actions import Actions
from pyramide_qt._ui.dealing import Dealing
from pyramide_qt._ui.dialog_commands import DialogCommands
from pyramide_qt._ui.play.presenter import PlayPresenter
from pyramide_qt._ui.store_news import StoreNews
from pyramide_qt._ui.watching import Watching
from pyramide_qt._ui.window import MainWindow
from pyramide_qt._words import names


class Controls(QObject):
    def __init__(self, window: MainWindow, session: Session) -> None:
        super().__init__(window)
        self._window = window
        self._session = session
        self.actions = Actions(window)
        self.play = PlayPresenter(session, self.actions, window.play_screen)
        self.dealing = Dealing(window, session)
        self.watching = Watching(window.screens, session)
        self.dialogs = DialogCommands(window, session, self.actions, self.dealing, self.watching)
        self._store_news = StoreNews(window, session, self.play.notices)
        self._connect()
        self._refresh()
        session.begin()

    def _connect(self) -> None:
        actions, session, window = self.actions, self._session, self._window
        controller, dealing, watching = session.controller, self.dealing, self.watching
        for action, command in {
            actions.new_game: dealing.new_game,
            actions.restart: dealing.restart,
            actions.daily: dealing.daily,
            actions.choose_number: dealing.choose_number,
            actions.open: dealing.choose_file,
            actions.type_deal: dealing.type_deal,
            actions.paste: dealing.paste,
            actions.save: dealing.save,
            actions.copy: dealing.copy,
            actions.quit: window.close,
            actions.undo: controller.undo,
            actions.redo: controller.redo,
            actions.hint: session.adviser.ask_for_hint,
            actions.review: watching.review_this_game,
            actions.solution: watching.offer_solution,
            actions.pause: self._toggle_pause,
            actions.full_screen: self._toggle_full_screen,
        }.items():
            action.triggered.connect(command)
        dealing.won_game_opened.connect(watching.replay)
        watching.practice_requested.connect(dealing.switch_to)
        dealing.remarked.connect(self.play.notices.say)
        watching.remarked.connect(self.play.notices.say)
        self.dialogs.history_changed.connect(self.play.show_streak)
        for signal in (controller.changed, controller.pause_changed, watching.changed):
            signal.connect(self._refresh)
        window.file_dropped.connect(dealing.open_file)
        window.text_dropped.connect(dealing.open_text)
        window.language_changed.connect(self._retranslate)
        window.state_changed.connect(self._refresh)

    def _retranslate(self) -> None:
        self.actions.retranslate()
        self.play.retranslate()
        self._refresh()

    def _refresh(self) -> None:
        actions, controller = self.actions, self._session.controller
        record, in_play = controller.record, controller.in_play
        at_table = self.watching.screen is None
        has_begun = record.game.can_undo or record.clock_ms > 0 or record.finished
        for action, enabled in {
            actions.restart: at_table and has_begun,
            actions.undo: in_play and record.game.can_undo,
            actions.redo: in_play and record.game.can_redo,
            actions.hint: in_play,
            actions.read_row: in_play,
            actions.review: at_table and not controller.paused and record.game.can_undo,
            actions.solution: at_table and not record.game.position.is_won,
            actions.pause: at_table and not record.finished,
            actions.save: at_table,
            actions.copy: at_table,
        }.items():
            action.setEnabled(enabled)
        actions.pause.setChecked(controller.paused)
        actions.full_screen.setChecked(self._window.isFullScreen())
        self._window.setWindowTitle(f"Pyramide – {names.deal_name(record)}")

    def _toggle_pause(self) -> None:
        controller = self._session.controller
        controller.hold(Hold.PAUSED, not controller.paused)

    def _toggle_full_screen(self) -> None:
        self._window.setWindowState(self._window.windowState() ^ Qt.WindowState.WindowFullScreen)
