"""Connects the table and its bars to the game."""

from PySide6.QtCore import QObject, QTimer

from pyramide_qt._control.controller import Cause, Change, Hold
from pyramide_qt._control.session import Session
from pyramide_qt._engine.spots import Spot
from pyramide_qt._store.record import Result
from pyramide_qt._store.streaks import current_streak, tally
from pyramide_qt._ui.actions import Actions
from pyramide_qt._ui.play.narrator import Narrator
from pyramide_qt._ui.play.notice_bar import NoticeBar
from pyramide_qt._ui.play.notices import Notices
from pyramide_qt._ui.play.panels import Panel, describe_win, pause_panel, win_panel
from pyramide_qt._ui.play.top_bar import TopBar
from pyramide_qt._ui.screen import Screen
from pyramide_qt._ui.table.choreography import Motion, paced
from pyramide_qt._ui.table.view import has_focus_within
from pyramide_qt._ui.widgets import announce

# The fan is well on its way by then, and a double click on the last card is over.
_WIN_PANEL_DELAY_MS = 650


class PlayPresenter(QObject):
    def __init__(self, session: Session, actions: Actions, screen: Screen) -> None:
        super().__init__(screen)
        self._session = session
        self._controller = session.controller
        self._actions = actions
        self.table = screen.table
        self.notice_bar = NoticeBar(screen, screen.bottom_height)
        self.top_bar = TopBar(actions, screen)
        self.narrator = Narrator(session, self.table)  # first, so a move is told before a notice
        self.notices = Notices(session, actions, self.notice_bar)
        self.panel: Panel | None = None
        self._panel_timer = QTimer(self, singleShot=True)
        self._panel_timer.timeout.connect(self._show_panel)
        screen.add_bars(self.top_bar, self.notice_bar)
        self._connect()
        self.retranslate()

    def show_streak(self) -> None:
        self.top_bar.show_streak(self._session.store.read(current_streak))

    def retranslate(self) -> None:
        self._show_score()
        self.show_streak()
        self.top_bar.fit_buttons()
        self.notices.refresh()
        self._show_panel()

    def _connect(self) -> None:
        controller, adviser, table = self._controller, self._session.adviser, self.table
        table.clicked.connect(self._on_click)
        table.picked.connect(controller.pick)
        table.entered.connect(self._on_enter)
        table.dropped.connect(controller.play)
        table.advanced.connect(self._on_space)
        table.touched.connect(controller.wake)
        table.escaped.connect(self._on_escape)
        controller.changed.connect(self._on_change)
        controller.refused.connect(table.show_refusal)
        controller.selection_changed.connect(self._show_selection)
        controller.pause_changed.connect(self._show_pause)
        controller.score_changed.connect(self._show_score)
        adviser.hint_changed.connect(self._show_hint)
        self._session.preferences.changed.connect(self._follow_options)
        for button in (*self.top_bar.buttons, *self.notice_bar.buttons):
            button.clicked.connect(self._return_keys_to_table)
        self._actions.hint.triggered.connect(self._return_keys_to_table)
        self._actions.read_row.triggered.connect(self._read_row)

    def _on_click(self, spot: Spot | None) -> None:
        if not self._resume():
            self._controller.click(spot)

    def _on_space(self) -> None:
        if not self._resume():
            self._controller.advance()

    def _on_enter(self, spot: Spot | None) -> None:
        if self._resume():
            return
        adviser = self._session.adviser
        if self._controller.record.finished:
            self._actions.new_game.trigger()
        elif adviser.hinted_move or adviser.is_looking_for_hint:
            adviser.play_hint()
        elif adviser.hint and adviser.hint.way_to_win:
            adviser.go_back()
        elif spot is None:
            self.table.show_cursor()
        else:
            self._controller.pick(spot)

    def _on_escape(self) -> None:
        self._controller.pick(None)
        self._session.adviser.dismiss_hint()
        self.notices.dismiss()

    def _resume(self) -> bool:
        """End a pause, and say whether there was one."""
        was_paused = self._controller.paused
        self._controller.hold(Hold.PAUSED, False)
        return was_paused

    def _on_change(self, change: Change) -> None:
        record = self._controller.record
        how = change.move if change.cause is Cause.MOVE and change.move else Motion.GLIDE
        self.table.show_position(
            record.game.position, Motion.DEAL if change.cause is Cause.DEAL else how
        )
        self._show_score()
        if change.cause is Cause.DEAL or record.finished:
            self.show_streak()
        if record.result is Result.WON:
            self.table.set_playable(False)
            self._panel_timer.start(paced(_WIN_PANEL_DELAY_MS, self.table.stage.options.pace))
            announce(self.table, describe_win(record, self._session.store.read(tally)))
        else:
            self._show_pause()
        self._return_keys_to_table()

    def _return_keys_to_table(self) -> None:
        """After a button has been used from the keyboard, Space must turn a card again."""
        if self.table.isVisible() and not has_focus_within(self.table):
            self.table.setFocus()

    def _show_pause(self) -> None:
        self.table.set_cards_hidden(self._controller.paused)
        self.table.set_playable(
            not self._controller.paused and not self._controller.record.finished
        )
        self._show_score()
        self._show_panel()

    def _show_panel(self) -> None:
        self._panel_timer.stop()
        if self.panel:
            if has_focus_within(self.panel):
                self.table.setFocus()
            self.panel.hide()
            self.panel.deleteLater()
            self.panel = None
        record = self._controller.record
        if record.result is Result.WON:
            self.panel = win_panel(
                self.table.viewport(), self._actions, record, self._session.store.read(tally)
            )
        elif self._controller.paused:
            self.panel = pause_panel(self.table.viewport(), self._actions)
            announce(self.table, self.panel.accessibleName())
        if self.panel:
            self.panel.reveal()

    def _show_selection(self) -> None:
        self.table.show_selection(self._controller.selected)

    def _show_hint(self) -> None:
        self.table.show_hint(self._session.adviser.hinted_move)

    def _show_score(self) -> None:
        self.top_bar.show_record(self._controller.record)

    def _read_row(self) -> None:
        self.notices.say(self.narrator.next_line())

    def _follow_options(self) -> None:
        self.table.set_options(self._session.preferences.options)
