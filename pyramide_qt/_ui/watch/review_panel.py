"""What a review has found: the losing move beside a better one, and on request the reason."""

from functools import reduce

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QHBoxLayout, QProgressBar, QVBoxLayout, QWidget

from pyramide_qt._control.replay import Replay
from pyramide_qt._control.worker import Worker
from pyramide_qt._engine.game import Game
from pyramide_qt._solver.hindsight import Review
from pyramide_qt._solver.jobs import ReviewJob, Verdict
from pyramide_qt._ui.parts.screens import Button, Stack, label
from pyramide_qt._ui.parts.speech import announce
from pyramide_qt._ui.table.marks import Mark, is_in_view, mark_icon
from pyramide_qt._ui.table.reason_marks import mark_reason
from pyramide_qt._ui.table.view import TableView
from pyramide_qt._ui.watch.bars import Commentary
from pyramide_qt._ui.watch.transport import Transport
from pyramide_qt._words import review as words
from pyramide_qt._words.language import translate


class _Sentence(QWidget):
    """A sentence about some cards, led by the mark that they have on the table."""

    def __init__(self, mark: Mark | None = None) -> None:
        super().__init__()
        self.sentence = label(size=1.1, wrap=True) if mark else label(name="muted", wrap=True)
        self.mark, self._sign = mark, label()
        row = QHBoxLayout(self)
        row.setContentsMargins(0, 0, 0, 0)
        row.setSpacing(6)
        row.addWidget(self._sign, alignment=Qt.AlignmentFlag.AlignTop)
        row.addWidget(self.sentence, stretch=1)
        self.hide()

    def say(self, text: str) -> None:
        self.sentence.setText(text)
        self.setVisible(bool(text))

    def fit_sign(self, side: int) -> None:
        self._sign.setFixedWidth(side)
        if self.mark:
            self._sign.setPixmap(mark_icon(self.mark, side, self.devicePixelRatioF()))


def _page(*lines: _Sentence) -> QWidget:
    page = QWidget()
    column = QVBoxLayout(page)
    column.setContentsMargins(0, 0, 0, 0)
    column.setSpacing(2)
    column.setAlignment(Qt.AlignmentFlag.AlignTop)
    for line in lines:
        column.addWidget(line)
    return page


class ReviewPanel(Commentary):
    """Runs a review in the solver's process. It tells what lost the game, and then why."""

    stock_shown = Signal()  # more of it than the game itself had shown

    def __init__(
        self, replay: Replay, table: TableView, transport: Transport, worker: Worker
    ) -> None:
        super().__init__()
        self.review: Review | None = None
        self._replay, self._table, self._transport, self._worker = replay, table, transport, worker
        self._game = replay.game
        self._shows_consequence = False  # in place of the game's own last moves
        self._wrong, self._right = _Sentence(Mark.WRONG), _Sentence(Mark.HINTED)
        self._why, self._legend = _Sentence(Mark.STRANDED), _Sentence(Mark.NEEDED)
        self._odds, self._outcome = _Sentence(), _Sentence()
        self._stack = Stack()  # as tall as its taller page, so that the cards hold still
        self._stack.pages.addWidget(_page(self._wrong, self._right, self._odds))
        self._stack.pages.addWidget(_page(self._why, self._legend, self._outcome))
        self.progress = QProgressBar(textVisible=False)
        self.progress.setFixedSize(60, 6)
        self.stop_button = Button(translate("Review", "Stop"))
        self._why_button, self._follow_button = Button(primary=True), Button()
        buttons = (self._why_button, self._follow_button, self.progress, self.stop_button)
        self.lay_out(buttons, self._stack)
        self._why_button.hide()
        self._follow_button.hide()
        self.say(translate("Review", "Reviewing…"))
        self.progress.setAccessibleName(self.headline.text())

        self.stop_button.clicked.connect(self._finish)
        self._why_button.clicked.connect(self._toggle_reason)
        self._follow_button.clicked.connect(self._toggle_consequence)
        table.entered.connect(self._toggle_reason)
        replay.stepped.connect(self._refresh)
        worker.failed.connect(self._finish)
        worker.run(ReviewJob(self._game), self._show)

    @property
    def game_to_retry(self) -> Game:
        """The game to play on from. While the losing move is being shown, it stops before it."""
        game, index = self._replay.game, self.review.losing_index if self.review else None
        if index is not None and (self._shows_consequence or game.cursor == index + 1):
            return self._game.at(min(game.cursor, index))
        return game

    def arrange(self) -> None:
        super().arrange()
        for line in self.findChildren(_Sentence):
            line.fit_sign(self._wrong.sentence.fontMetrics().height())

    def _show(self, review: Review) -> None:
        is_first, self.review = self.review is None, review
        game, index, reason = self._game, review.losing_index, review.reason
        self.say(words.review_headline(review, game.start))
        self._wrong.say(words.wrong_move_text(review, game))
        self._right.say(words.right_move_text(review))
        self._odds.say(words.review_odds(review, game))
        self._why.say(words.review_reason(review, game))
        self.progress.setValue(round(100 * review.progress))
        if is_first:
            self._why.mark = Mark.STEP_1 if reason and reason.chain else Mark.STRANDED
            self.arrange()
            self._why_button.setVisible(index is not None and bool(reason and reason.cards))
            lost = reason and words.lost_position(review, game)
            if reason and lost and any(is_in_view(c, lost) for c in reason.needed):
                self._legend.say(words.needed_legend(reason))
            self._transport.show_verdicts(review.verdicts, index)
            if index is not None or reason:
                self._replay.seek(index or 0)
        self._refresh()
        if review.progress == 1:
            self._finish()

    def _finish(self) -> None:
        self._worker.stop()
        self.progress.hide()
        self.stop_button.hide()
        if self.review is None:
            self.say(translate("Review", "The review was stopped."))
        else:
            # Only now, in the place of Stop: a narrow window has no room for three buttons.
            has_move = self.review.losing_index is not None
            self._follow_button.setVisible(has_move and not self._game.has_demand)
            if self.review.progress < 1:
                self._odds.say("")
        lines = (line.sentence for line in (self._wrong, self._right, self._odds, self._why))
        announce(self, " ".join(each.text() for each in (self.headline, *lines)))

    @property
    def _shows_reason(self) -> bool:
        return self._stack.pages.currentIndex() == 1 and not self._shows_consequence

    def _toggle_reason(self) -> None:
        if self.review and self._why_button.isVisible():
            self._go_to_move(self.review, is_played=not self._shows_reason)

    def _go_to_move(self, review: Review, *, is_played: bool) -> None:
        index = review.losing_index or 0
        if self._shows_consequence:
            self._shows_consequence = False
            self._transport.show_verdicts(review.verdicts, index)
            self._replay.change_to(self._game.at(index), brisk=False)
        self._replay.seek(index + is_played)
        self._refresh()
        lines = (self._why,) if is_played else (self._wrong, self._right)
        announce(self, " ".join(line.sentence.text() for line in lines))

    def _toggle_consequence(self) -> None:
        """Play on from the losing move to a dead end, or go back to it."""
        review = self.review
        if review is None or (index := review.losing_index) is None:
            return
        if self._shows_consequence:
            self._go_to_move(review, is_played=False)
            return
        self._shows_consequence = True
        line = reduce(Game.play, review.consequence, self._game.at(index + 1).without_redo())
        lost = (Verdict.UNWINNABLE,) * (len(line.moves) - index)
        self._transport.show_verdicts(review.verdicts[: index + 1] + lost, index)
        self._replay.change_to(line.at(index), brisk=True)
        self._replay.set_playing(True)
        if line.unseen < self._game.unseen:
            self.stock_shown.emit()

    def _refresh(self) -> None:
        if (review := self.review) is None:
            return
        game, index, reason = self._replay.game, review.losing_index, review.reason
        is_lost, follows = index is None or game.cursor > index, self._shows_consequence
        has_why = bool(reason and (reason.cards or index is None))
        self._stack.pages.setCurrentIndex(follows or (is_lost and has_why))
        self._outcome.say(words.consequence_text(game) if follows else "")
        if follows and not game.can_redo:
            announce(self, self._outcome.sentence.text())
        back = translate("Review", "Back to that move")
        self._why_button.setText(back if self._shows_reason else translate("Review", "Why?"))
        self._follow_button.setText(back if follows else translate("Review", "Show what follows"))

        is_at_move = game.cursor == index and not follows
        self._table.show_hint(review.saving_move if is_at_move else None)
        if is_at_move:
            self._table.show_explanation(game.moves[game.cursor])
        else:
            mark_reason(self._table, reason if is_lost else None)
