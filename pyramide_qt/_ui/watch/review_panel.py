"""What a review has found: one sentence at a time, with its own cards marked on the table."""

from functools import reduce
from itertools import pairwise

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QHBoxLayout, QProgressBar, QVBoxLayout, QWidget

from pyramide_qt._control.replay import Replay
from pyramide_qt._control.worker import Worker
from pyramide_qt._engine.game import Game
from pyramide_qt._solver.hindsight import Review
from pyramide_qt._solver.jobs import ReviewJob, Verdict
from pyramide_qt._ui.reason_marks import mark_reason, partners_to_mark
from pyramide_qt._ui.speech import announce
from pyramide_qt._ui.table.marks import Mark, mark_icon
from pyramide_qt._ui.table.view import TableView
from pyramide_qt._ui.watch.bars import Commentary
from pyramide_qt._ui.watch.transport import Transport
from pyramide_qt._ui.widgets import Button, Stack, label
from pyramide_qt._words import review as words
from pyramide_qt._words.language import translate


class _Line(QWidget):
    """A sentence after the mark that its cards bear on the table. More can go into `column`."""

    def __init__(self, mark: Mark, invitation: str = "") -> None:
        super().__init__()
        self.invitation = invitation  # on the button that leads here
        self.sentence = label(size=1.1)
        self.sentence.setWordWrap(True)
        self._mark, self._sign = mark, label()
        row = QHBoxLayout()
        row.setSpacing(6)
        row.addWidget(self._sign, alignment=Qt.AlignmentFlag.AlignTop)
        row.addWidget(self.sentence, stretch=1)
        self.column = QVBoxLayout(self)
        self.column.setContentsMargins(0, 0, 0, 0)
        self.column.setSpacing(3)
        self.column.setAlignment(Qt.AlignmentFlag.AlignTop)
        self.column.addLayout(row)

    def fit_sign(self) -> None:
        side = self.sentence.fontMetrics().height()
        if self._sign.pixmap().deviceIndependentSize().toSize().height() != side:
            self._sign.setPixmap(mark_icon(self._mark, side, self.devicePixelRatioF()))


class ReviewPanel(Commentary):
    """Runs a review in the solver's process, and leads through the move, why, and a better one."""

    stock_shown = Signal()  # more of it than the game itself had shown

    def __init__(
        self, replay: Replay, table: TableView, transport: Transport, worker: Worker
    ) -> None:
        super().__init__(translate("Review", "Reviewing…"))
        self.review: Review | None = None
        self._replay, self._table, self._transport, self._worker = replay, table, transport, worker
        self._game = replay.game
        self._shows_consequence = False  # in place of the game's own last moves
        self._wrong = _Line(Mark.WRONG, translate("Review", "Your move"))
        self._why = _Line(Mark.STRANDED, translate("Review", "Why?"))
        self._right = _Line(Mark.HINTED, translate("Review", "Better move"))
        self._steps: list[_Line] = []  # those that have something to say
        self._legend, self._odds = _Line(Mark.NEEDED), label(name="muted")
        self._odds.setWordWrap(True)
        self.progress = QProgressBar(textVisible=False)
        self.progress.setFixedSize(60, 6)
        self.progress.setAccessibleName(self.headline.text())
        self.stop_button = Button(translate("Review", "Stop"))
        self.next_button, self._follow_button = Button(primary=True), Button()
        self._stack = Stack()  # as tall as its tallest step, so that the cards hold still
        self._lay_out_steps()

        self.stop_button.clicked.connect(self._finish)
        self.next_button.clicked.connect(self._go_on)
        self._follow_button.clicked.connect(self._toggle_consequence)
        table.entered.connect(self._go_on)
        replay.stepped.connect(self._follow_cursor)
        worker.failed.connect(self._finish)
        worker.run(ReviewJob(self._game), self._show)

    @property
    def game_to_retry(self) -> Game:
        """Before the losing move, while the table only shows what came of it."""
        game, index = self._replay.game, self.review.losing_index if self.review else None
        if index is not None and (self._shows_consequence or game.cursor == index + 1):
            return self._game.at(min(game.cursor, index))
        return game

    def arrange(self) -> None:
        super().arrange()
        for line in (self._wrong, self._why, self._right, self._legend):
            line.fit_sign()
        # One width for all its texts, or the headline could wrap anew and shift the cards.
        width_of = self.next_button.fontMetrics().horizontalAdvance
        widest = max(width_of(step.invitation) for step in (self._wrong, self._why, self._right))
        self.next_button.setMinimumWidth(widest + 30)

    def _lay_out_steps(self) -> None:
        under_why = QHBoxLayout()
        under_why.addWidget(self._legend, 1, Qt.AlignmentFlag.AlignVCenter)
        under_why.addWidget(self._follow_button, 0, Qt.AlignmentFlag.AlignRight)
        self._why.column.addLayout(under_why)
        self._right.column.addWidget(self._odds)
        for step in (self._wrong, self._why, self._right):
            self._stack.pages.addWidget(step)
        self.lay_out((self.progress, self.stop_button, self.next_button), self._stack)
        for later in (self.next_button, self._legend, self._stack):
            later.hide()

    def _show(self, review: Review) -> None:
        is_first, self.review = self.review is None, review
        game, index, reason = self._game, review.losing_index, review.reason
        sentences = {
            self._wrong: words.wrong_move_text(review, game),
            self._why: words.review_reason(review, game),
            self._right: words.right_move_text(review),
        }
        for step, sentence in sentences.items():
            step.sentence.setText(sentence)
        self._odds.setText(words.review_odds(review, game))
        self.progress.setValue(round(100 * review.progress))
        if is_first:
            self._steps = [step for step, sentence in sentences.items() if sentence]
            self._stack.setVisible(bool(self._steps))
            self.next_button.setVisible(len(self._steps) > 1)
            self._follow_button.setVisible(index is not None and not game.has_demand)
            if reason and partners_to_mark(reason, words.lost_position(review, game)):
                self._legend.sentence.setText(words.needed_legend(reason))
                self._legend.show()
            self._transport.show_verdicts(review.verdicts, index)
            if self._steps:
                self._go_to(self._steps[0], review)
        self._refresh(review)
        if review.progress == 1:
            self._finish()

    def _finish(self) -> None:
        self._worker.stop()
        self.progress.hide()
        self.stop_button.hide()
        if self.review is None:
            self.headline.setText(translate("Review", "The review was stopped."))
        elif self.review.progress < 1:
            self._odds.clear()
        said = (self.headline, *(step.sentence for step in self._steps), self._odds)
        announce(self, " ".join(line.text() for line in said))

    @property
    def _next_step(self) -> _Line:
        shown = self._stack.pages.currentWidget()
        return next((b for a, b in pairwise(self._steps) if a is shown), self._steps[0])

    def _go_on(self) -> None:
        if self.review and len(self._steps) > 1:
            self._go_to(step := self._next_step, self.review)
            announce(self, step.sentence.text())

    def _go_to(self, step: _Line, review: Review) -> None:
        """A reason is shown after the losing move, and the two moves before it."""
        index = review.losing_index
        if self._shows_consequence:
            self._shows_consequence = False
            self._transport.show_verdicts(review.verdicts, index)
            self._replay.change_to(self._game.at(index or 0), brisk=False)
        self._replay.seek(0 if index is None else index + (step is self._why))
        self._stack.pages.setCurrentWidget(step)
        self._refresh(review)

    def _toggle_consequence(self) -> None:
        """Play on from the losing move to a dead end, or go back to it."""
        review = self.review
        if review is None or (index := review.losing_index) is None:
            return
        if self._shows_consequence:
            self._go_to(self._wrong, review)
            return
        self._shows_consequence = True
        line = reduce(Game.play, review.consequence, self._game.at(index + 1).without_redo())
        lost = (Verdict.UNWINNABLE,) * (len(line.moves) - index)
        self._transport.show_verdicts(review.verdicts[: index + 1] + lost, index)
        self._replay.change_to(line.at(index), brisk=True)
        self._replay.set_playing(True)
        if line.unseen < self._game.unseen:
            self.stock_shown.emit()

    def _follow_cursor(self) -> None:
        if (review := self.review) is None:
            return
        game, pages, index = self._replay.game, self._stack.pages, review.losing_index
        if self._shows_consequence:
            if not game.can_redo:
                announce(self, words.consequence_headline(game))
        elif index is not None and review.reason:
            if game.cursor > index:
                pages.setCurrentWidget(self._why)
            elif pages.currentWidget() is self._why:
                pages.setCurrentWidget(self._wrong)
        self._refresh(review)

    def _refresh(self, review: Review) -> None:
        game, index = self._replay.game, review.losing_index
        if self._shows_consequence:
            self.headline.setText(words.consequence_headline(game))
            self._follow_button.setText(translate("Review", "Back to that move"))
        else:
            self.headline.setText(words.review_headline(review, game.start))
            self._follow_button.setText(translate("Review", "Show what follows"))
        if self._steps:
            self.next_button.setText(self._next_step.invitation)

        step, table = self._stack.pages.currentWidget(), self._table
        is_at_move = game.cursor == index
        table.show_hint(review.saving_move if is_at_move and step is self._right else None)
        if is_at_move and step is self._wrong:
            table.show_explanation(game.moves[game.cursor], words.left_in_need(review, game))
        else:
            is_lost = index is None or game.cursor > index
            mark_reason(table, review.reason if is_lost else None)
