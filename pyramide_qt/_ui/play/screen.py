"""The screen on which the game is played: the table between its two bars."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from PySide6.QtCore import QTimer, Signal
from PySide6.QtGui import QBrush, QColor, QResizeEvent, QShowEvent
from PySide6.QtWidgets import QWidget

from pyramide_qt._control.controller import Cause, Change, Hold
from pyramide_qt._control.session import Session
from pyramide_qt._engine.game import Game
from pyramide_qt._engine.intent import Intent
from pyramide_qt._engine.position import Move
from pyramide_qt._engine.spots import Spot
from pyramide_qt._store.record import Result
from pyramide_qt._ui.commands.menus import Commands
from pyramide_qt._ui.parts.screens import Screen, has_focus_within
from pyramide_qt._ui.parts.speech import announce
from pyramide_qt._ui.play.mode_screen import Door, ModeScreens
from pyramide_qt._ui.play.narrator import Narrator
from pyramide_qt._ui.play.notice_bar import NoticeBar
from pyramide_qt._ui.play.notices import Notices
from pyramide_qt._ui.play.panels import EndBar, Panel, PausePanel
from pyramide_qt._ui.play.top_bar import TopBar
from pyramide_qt._ui.table.motion import Motion, paced
from pyramide_qt._ui.table.reason_marks import mark_advice
from pyramide_qt._ui.table.view import TableView
from pyramide_qt._words.modes import words_of

if TYPE_CHECKING:
    from pyramide_qt._ui.play.goal_bar import GoalBar

# The fan is well on its way by then, and a double click on the last card is over.
_WIN_PANEL_DELAY_MS = 650
_RENEW_AFTER_RESIZE_MS = 150
_VEIL = QColor(4, 12, 14, 170)  # or the cards' backs would compete with what lies over them


class PlayScreen(Screen):
    """Passes the table's input to the controller, and shows what comes of it."""

    escaped = Signal()  # Esc, with nothing to let go of

    def __init__(
        self, session: Session, commands: Commands, doors: Sequence[Door], parent: QWidget
    ) -> None:
        super().__init__(parent)
        self._session = session
        self._controller = controller = session.controller
        self._commands = commands
        self.top_bar = TopBar(commands.all, self)
        self.table = table = TableView(controller.position, session.table_options, self)
        self.modes = ModeScreens(doors, session, commands, table)
        controller.changed.connect(self._tell_mode)  # before the notices ask it
        self.notice_bar = NoticeBar(self)
        self.lay_out(self.top_bar, table, self.notice_bar)
        self._narrator = Narrator(session, table)
        self.notices = Notices(session, commands, self.modes, self.notice_bar)
        self.panel: Panel | None = None
        self.end_bar: EndBar | None = None
        self._is_streak_broken = False
        self.goal_bar: GoalBar | None = None
        self._panel_timer = QTimer(self, singleShot=True)
        self._panel_timer.timeout.connect(self._show_panel)
        table.set_face_down(True)  # until they are dealt

        table.intended.connect(self._follow)
        table.entered.connect(self._on_enter)
        table.touched.connect(controller.wake)
        table.escaped.connect(self._on_escape)
        controller.changed.connect(self._on_change)
        controller.refused.connect(table.show_refusal)
        controller.selection_changed.connect(self._show_selection)
        controller.holds_changed.connect(self._show_holds)
        controller.standing_changed.connect(self._show_standing)
        self.modes.changed.connect(self._show_mode)
        session.adviser.changed.connect(self._show_hint)
        session.preferences.changed.connect(self._follow_options)
        session.noticed.connect(self.show_streak)
        session.noticed.connect(self._renew_win_panel)
        session.fact_finder.found.connect(self._renew_win_panel)
        for command in commands.all:
            command.triggered.connect(controller.wake)
        for button in (*self.top_bar.buttons.values(), *self.notice_bar.buttons):
            button.clicked.connect(self._return_keys_to_table)
        commands.row_requested.connect(self._read_next_row)
        commands.dialogs.history_changed.connect(self.show_streak)
        commands.hint.triggered.connect(self._return_keys_to_table)
        commands.hint.triggered.connect(self._narrator.repeat_notice)
        self.notices.said.connect(self._narrator.say)
        self.notices.shown.connect(self._narrator.follow_notice)
        self.retranslate()

    def show_streak(self) -> None:
        options, store = self._session.preferences.options, self._session.store
        self._is_streak_broken = self._has_broken_streak()
        wins = 0 if self._is_streak_broken else store.current_streak(options.streak)
        self.top_bar.show_streak(options.streak, wins)
        self._show_readouts()

    def _show_readouts(self) -> None:
        usual, own = self._controller.mode.readouts, self.modes.current.readouts()
        self.top_bar.choose_readouts(usual, own, self._session.preferences.options)

    def _tell_mode(self, change: Change) -> None:
        self.modes.current.follow(change)

    def _show_mode(self) -> None:
        record, shown = self._controller.record, self.table.position
        if shown != record.game.position:  # the mode shows something with the cards
            record = record._replace(game=Game.starting_at(shown))
        if self.goal_bar:
            self.goal_bar.progress.setText(words_of(record).progress(record))
        self._show_readouts()
        self._show_hint()
        self.notices.refresh()

    def _read_next_row(self) -> None:
        figures = ". ".join(map(": ".join, self.modes.current.readouts()))
        self.notices.say(
            self._narrator.next_line(self.goal_bar.reading if self.goal_bar else figures)
        )

    def retranslate(self) -> None:
        self._show_standing()
        self.show_streak()
        self.notices.refresh()
        self._show_goal_bar()
        self._show_panel()
        self._show_end_bar()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        if self.panel:
            self._panel_timer.start(_RENEW_AFTER_RESIZE_MS)

    def showEvent(self, event: QShowEvent) -> None:
        """Deal a new game at launch, or turn up the cards of a resumed one."""
        if self.table.card_scene.is_face_down and not self._controller.hides_cards:
            self._show_holds()
            game = self._controller.game
            how = Motion.GLIDE if game.played else Motion.DEAL
            self.table.show_position(game.position, how, game.unseen)

    def _follow(self, intent: Intent) -> None:
        if self._end_pause() or self.modes.current.keeps_input():
            return
        if (
            isinstance(intent, Move)
            and self._controller.in_play
            and not self.modes.current.allows(intent)
        ):
            self._controller.pick(None)
            self._narrator.stop_move()
        else:
            self._controller.follow(intent)

    def _on_enter(self, spot: Spot | None) -> None:
        if self._end_pause():
            return
        adviser = self._session.adviser
        if onward := self.modes.current.onward():
            onward.trigger()
        elif adviser.hinted_move or adviser.is_looking_for_hint:
            adviser.play_hint()
        elif adviser.hint and adviser.hint.way_to_win:
            adviser.go_back()
        elif spot is None:
            self.table.show_cursor()
        else:
            self.table.pick(spot)

    def _on_escape(self) -> None:
        adviser = self._session.adviser
        if not (self._controller.selected or adviser.hint or adviser.is_looking_for_hint):
            self.escaped.emit()
        self._controller.pick(None)
        self._session.adviser.dismiss_hint()
        self.notices.dismiss()

    def _end_pause(self) -> bool:
        """End a pause, and say whether there was one: that input must do nothing more."""
        was_paused = self._controller.paused
        self._controller.hold(Hold.PAUSED, False)
        return was_paused

    def _on_change(self, change: Change) -> None:
        record = self._controller.record
        if (options := self._session.table_options) != self.table.card_scene.options:
            self.table.set_options(options)
        self._show_holds()
        how = change.move if change.cause is Cause.MOVE and change.move else Motion.GLIDE
        how = Motion.DEAL if change.cause is Cause.DEAL else how
        self.table.show_position(record.game.position, how, record.game.unseen)
        self._show_hint()
        self._show_standing()
        if change.cause is Cause.DEAL:
            self._show_goal_bar()
        elif self.goal_bar:
            self.goal_bar.show_progress(record)
        if change.cause is Cause.DEAL or record.finished:
            self.show_streak()
        elif self.modes.current.readouts():
            self._show_readouts()
        if record.result is Result.WON:
            self._panel_timer.start(paced(_WIN_PANEL_DELAY_MS, self.table.card_scene.options.pace))
        else:
            self._show_panel()
        self._show_end_bar()
        self._return_keys_to_table()

    def _return_keys_to_table(self) -> None:
        """Give the table the focus, so that Space turns a card again after a button was used."""
        if self.table.isVisible() and not has_focus_within(self.table):
            self.table.setFocus()

    def _show_holds(self) -> None:
        controller = self._controller
        self.table.set_face_down(controller.hides_cards)
        veil = QBrush(_VEIL) if controller.hides_cards else QBrush()
        if veil != self.table.foregroundBrush():  # setting it repaints the whole table
            self.table.setForegroundBrush(veil)
        self.table.set_playable(not controller.paused and not controller.record.finished)
        if controller.paused != isinstance(self.panel, PausePanel):
            self._show_panel()

    def _show_panel(self) -> None:
        self._panel_timer.stop()
        told = self.panel.accessibleDescription() if self.panel else ""
        focused = self.panel.focused_button if self.panel else None
        self._discard(self.panel)
        self.panel = None
        if self._controller.record.finished:
            self.panel = self.modes.current.panel()
        elif self._controller.paused:
            self.panel = PausePanel(self.table.viewport(), self._commands)
        if self.panel:
            self.panel.reveal(focused)
            if self.panel.accessibleDescription() != told:
                announce(self.table, self.panel.accessibleDescription())

    def _renew_win_panel(self) -> None:
        if self.panel and self._controller.record.finished:
            self._show_panel()

    def _show_goal_bar(self) -> None:
        self._discard(self.goal_bar)
        self.goal_bar, record = None, self._controller.record
        if words_of(record).goal(record):
            from pyramide_qt._ui.play.goal_bar import GoalBar

            self.goal_bar = GoalBar(record, self)
            self.column.insertWidget(self.column.indexOf(self.table), self.goal_bar)
            self.goal_bar.show()  # now, so that the cards are dealt to where they will stay
            announce(self.table, self.goal_bar.accessibleDescription())

    def _show_end_bar(self) -> None:
        self._discard(self.end_bar)
        self.end_bar = self.modes.current.end_bar(self)
        if self.end_bar:
            self.column.insertWidget(self.column.indexOf(self.notice_bar), self.end_bar)
            announce(self.table, self.end_bar.accessibleDescription())

    def _discard(self, part: QWidget | None) -> None:
        if part:
            if has_focus_within(part):
                self.table.setFocus()
            part.hide()
            part.deleteLater()

    def _show_selection(self) -> None:
        self.table.show_selection(self._controller.selected)

    def _show_hint(self) -> None:
        adviser = self._session.adviser
        self.table.show_hint(adviser.hinted_move)
        mark_advice(self.table, adviser)
        self.modes.current.mark_cards()

    def _show_standing(self) -> None:
        record = self._controller.record
        self.top_bar.show_record(record, self._session.preferences.options.scoring)
        self.notices.show_standing(record)
        if self._has_broken_streak() != self._is_streak_broken:
            self.show_streak()

    def _has_broken_streak(self) -> bool:
        """Say whether the ordinary game will end the chosen streak, even if it is won."""
        game = self._controller.ordinary
        return game is not None and game.grade < self._session.preferences.options.streak

    def _follow_options(self) -> None:
        self.table.set_options(self._session.table_options)
        self._show_standing()
        self.show_streak()
        self._renew_win_panel()
