"""A puzzle on the table: a wrong move is stopped and explained, and a forced ending is played."""

from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING

from PySide6.QtCore import QTimer
from PySide6.QtGui import QAction

from pyramide_qt._control.controller import Cause, Change
from pyramide_qt._control.puzzles import next_puzzle
from pyramide_qt._control.session import Session
from pyramide_qt._engine.intent import takes_king
from pyramide_qt._engine.position import Move, Removal
from pyramide_qt._modes.puzzle import PUZZLE, Label, Standing, is_spotless, tries_in
from pyramide_qt._solver.jobs import PUZZLE_LEVELS, PuzzleJob
from pyramide_qt._solver.judging import forced_ending, next_decision, why_wrong
from pyramide_qt._store.record import Help, Result
from pyramide_qt._ui.commands.menus import Commands
from pyramide_qt._ui.parts.speech import announce
from pyramide_qt._ui.play.mode_screen import ModeScreen
from pyramide_qt._ui.play.notice_bar import Message
from pyramide_qt._ui.play.panels import Panel
from pyramide_qt._ui.table.motion import Motion, paced
from pyramide_qt._ui.table.reason_marks import mark_reason
from pyramide_qt._ui.table.view import TableView
from pyramide_qt._words.cards import move_name
from pyramide_qt._words.formats import number
from pyramide_qt._words.language import translate
from pyramide_qt._words.puzzles import level_text
from pyramide_qt._words.refutations import Comment, refutation
from pyramide_qt._words.walkthroughs import steps_of_failure

if TYPE_CHECKING:
    from pyramide_qt._ui.challenges.page import ChallengePage
    from pyramide_qt._ui.help.page import HelpPage

_BETWEEN_MOVES_MS = 380
_AFTER_NOTICE_MS = 30


class PuzzleScreen(ModeScreen):
    """Judges in the app's own process: it takes a millisecond or so, and no move has to wait."""

    def __init__(self, session: Session, commands: Commands, table: TableView) -> None:
        super().__init__(session, commands, table)
        self._comment: Comment | None = None
        self._line: list[Comment] = []  # a wrong move, and the steps that show how it fails
        self._index = 0  # of the one that the table shows
        self._to_play: list[Move] = []  # for the player: an ending, or the way to a choice
        self._playing = QTimer(self)
        self._playing.timeout.connect(self._play_one)
        self._next, self._show = self._offer(self._move_on), self._offer(self._show_me)
        self._explain, self._step = self._offer(self._begin_line), self._offer(self._step_on)
        self._back, self._play_it = self._offer(self._put_away), self._offer(self._obey)
        self._previous = self._offer(lambda: self._go_to(max(self._index - 1, 0)))
        commands.hint.triggered.connect(self._show_me)
        table.escaped.connect(self._put_away)
        self.controller.selection_changed.connect(self._on_selection)
        commands.dialogs.history_changed.connect(self._take_stock)
        self._take_stock()

    def enter(self) -> None:
        self.commands.watching.close()
        self.commands.dealing.take_up(next_puzzle(self.session))

    def challenge_page(self) -> "ChallengePage":
        from pyramide_qt._ui.modes.puzzle_pages import PuzzlePage  # with the charts, not at launch

        return PuzzlePage(self.session, self._standing, self.enter)

    def help_page(self) -> "HelpPage":
        from pyramide_qt._ui.modes.puzzle_pages import puzzle_help

        return puzzle_help()

    def follow(self, change: Change) -> None:
        self._line = []
        if change.cause is not Cause.MOVE:
            self._comment, self._to_play = None, []
        elif not (self._to_play or self._shown):
            self._comment = None
            if _is_pair(change.move):  # so that no puzzle is solved by turning alone
                self._play_for_player(forced_ending(self.controller.position))
        record = self.controller.record
        is_first_move = record.game.own_moves == 1  # which ends the try before a restart
        if change.cause is not Cause.MOVE or is_first_move or record.finished:
            self._take_stock()

    def keeps_input(self) -> bool:
        if not self._line:
            return bool(self._to_play)
        self._step_on()
        return True

    def allows(self, move: Move) -> bool:
        position = self.controller.position
        if reason := why_wrong(position, move):
            before = self.controller.record.notes.get("wrong", "")
            self.controller.note(wrong=str(int(before) + 1 if before.isdecimal() else 1))
            self._say(refutation(position, move, reason))
            keys = translate("Puzzles", "Enter: see how it fails. H: show me. Esc: try again.")
            QTimer.singleShot(_AFTER_NOTICE_MS, self, lambda: announce(self.table, keys))
        return reason is None

    def readouts(self) -> list[tuple[str, str]]:
        level, run = self._standing.during(self.controller.before_restart or self.controller.record)
        return [
            (translate("Puzzles", "Your level"), level_text(level)),
            (translate("Puzzles", "In a row"), number(run)),
        ]

    def message(self) -> Message | None:
        self._name_offers()
        record, shown = self.controller.record, self._shown
        if record.finished:
            return None
        if self._to_play and self._comment:
            return Message(translate("Puzzles", "Playing on to the next choice…"))
        if self._to_play:
            return Message(translate("Puzzles", "The rest plays itself."))
        if shown is None and is_spotless(record):
            return self._word_on_the_stock()
        if shown is None:
            text = translate("Puzzles", "This attempt counts as failed, but you can play it out.")
            if Label.of(record).source in self._standing.firsts:
                text = translate("Puzzles", "The pyramid can still be cleared.")
            return Message(text, (self._show, self._next))
        if self._line:
            return Message(shown.text, (self._step, self._previous, self._back), is_step=True)
        offers = (self._play_it,) if shown.right else (self._explain, self._show)
        return Message(shown.text, offers, is_step=True)

    def mark_cards(self) -> None:
        is_over = self.controller.record.finished or self.controller.paused
        self.table.set_playable(not (self._to_play or is_over))
        if shown := self._shown:
            mark_reason(self.table, shown.reason, shown.wrong, shown.useless)
            self.table.show_hint(shown.right)

    def panel(self) -> Panel | None:
        from pyramide_qt._ui.modes.puzzle_pages import solved_panel

        record = self.controller.record
        if record.result is not Result.WON:
            return None
        self._name_offers()
        panel = solved_panel(self.table.viewport(), record, self._standing)
        back = self.commands.back_to_game
        panel.add_ways_on(self._next, *[(back.iconText(), back)] * back.isVisible())
        return panel

    def onward(self) -> QAction | None:
        shown = self._shown
        if self.controller.record.finished:
            return self._next
        if self._line:
            return self._step
        if shown and shown.right:
            return self._play_it
        return self._explain if shown else None

    @property
    def _shown(self) -> Comment | None:
        if self._line:
            return self._line[self._index]
        is_here = self._comment and self._comment.position == self.controller.position
        return self._comment if is_here else None

    def _word_on_the_stock(self) -> Message | None:
        """Say how to pair the stock's card, since a turn by mistake can fail a puzzle."""
        game, options = self.controller.game, self.session.preferences.options
        has_stock_card = game.rules.open_stock and game.position.stock
        if game.own_moves or options.click_picks or not has_stock_card:
            return None
        text = translate(
            "Puzzles", "A click on the stock turns it. To pair its card, click the partner first."
        )
        return Message(text)

    def _offer(self, act: Callable[[], None]) -> QAction:
        action = QAction(self)
        action.triggered.connect(act)
        return action

    def _name_offers(self) -> None:
        self._next.setIconText(translate("Puzzles", "Next puzzle"))
        self._show.setIconText(translate("Puzzles", "Show me"))
        self._explain.setIconText(translate("Puzzles", "See how it fails"))
        onward, again = translate("Play", "Next"), translate("Puzzles", "Try again")
        self._step.setIconText(again if self._index == len(self._line) - 1 else onward)
        self._previous.setIconText(translate("Puzzles", "Previous"))
        self._back.setIconText(translate("Puzzles", "Back to the puzzle"))
        self._play_it.setIconText(translate("Play", "Play it"))

    def _take_stock(self) -> None:
        self._standing = Standing(tries_in(self.session.store.history))
        level = self._standing.difficulty
        near = (each for each in (level, level + 1, level - 1) if each in PUZZLE_LEVELS)
        self.session.dealer.expect(*map(PuzzleJob, near))  # for any result
        QTimer.singleShot(0, self, self.changed.emit)

    def _say(self, comment: Comment | None) -> None:
        self._comment = comment
        if comment:  # a passing message, such as a row that was read out, would hide it
            self.commands.dealing.remarked.emit("")
        self.changed.emit()

    def _move_on(self) -> None:
        if not self.controller.record.finished:
            self.controller.give_up()
        self.enter()

    def _on_selection(self) -> None:
        if self.controller.selected and self._comment and not self._comment.right:
            self._say(None)

    def _show_me(self) -> None:
        if self.controller.mode is not PUZZLE or self._to_play:
            return
        mistake = self._comment
        self._put_away()
        self.controller.note_help(Help.HINT)
        lead, position, right, trap, reason, _ = next_decision(self.controller.position)
        if not (mistake and mistake.position == position and not mistake.right):
            mistake = refutation(position, trap, reason) if trap else Comment(position, "")
        text = translate("Puzzles", "The right move: {move}.").format(move=move_name(right))
        if lead:
            text = (
                translate("Puzzles", "The safe moves up to here were played for you.") + f" {text}"
            )
        crossed = mistake.wrong
        if isinstance(crossed, Removal) and isinstance(right, Removal):
            crossed = Removal.of(*(card for card in crossed.cards if card not in right.cards))
        self._play_for_player(lead)
        text = f"{text} {mistake.text}".strip()
        self._say(mistake._replace(text=text, wrong=crossed, right=right))

    def _obey(self) -> None:
        if self._shown and self._shown.right:
            self.controller.play(self._shown.right)

    def _play_for_player(self, moves: Iterable[Move]) -> None:
        self._to_play = list(moves)
        self._playing.start(paced(_BETWEEN_MOVES_MS, self.session.preferences.options.pace) or 10)

    def _play_one(self) -> None:
        controller = self.controller
        if not self._to_play or controller.mode is not PUZZLE:
            self._to_play = []
            self._playing.stop()
        elif not controller.is_held:
            move = self._to_play[0]
            if move in controller.position.legal_moves():  # or it is a king that left by itself
                controller.play(move)
            del self._to_play[0]
            self.changed.emit()

    def _begin_line(self) -> None:
        if (shown := self._shown) and shown.wrong:
            self._line = [shown, *steps_of_failure(shown.position, shown.wrong)]
            self._go_to(1)

    def _step_on(self) -> None:
        self._go_to(self._index + 1)

    def _go_to(self, index: int) -> None:
        if index >= len(self._line):
            self._put_away()
            return
        self._index = index
        self.table.show_position(self._line[index].position, Motion.GLIDE, 0)
        self._say(None)

    def _put_away(self) -> None:
        if self._line and self.controller.mode is PUZZLE:
            self.table.show_position(self.controller.position, Motion.GLIDE, 0)
        self._line = []
        self._say(None)


def _is_pair(move: Move | None) -> bool:
    return isinstance(move, Removal) and not takes_king(move)
