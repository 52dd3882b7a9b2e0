"""What a review has found, in words, under the table that shows it."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QHBoxLayout, QProgressBar, QVBoxLayout, QWidget

from pyramide_qt._control.worker import Worker
from pyramide_qt._engine.game import Game
from pyramide_qt._solver.jobs import Review, ReviewJob
from pyramide_qt._ui.reason_marks import markable
from pyramide_qt._ui.speech import announce
from pyramide_qt._ui.table.marks import Mark, mark_icon
from pyramide_qt._ui.widgets import Bar, Button, label
from pyramide_qt._words.language import translate
from pyramide_qt._words.review import (
    consequence_headline,
    needed_legend,
    review_headline,
    review_odds,
    review_reason,
    right_move_text,
    wrong_move_text,
)


class _Line(QWidget):
    """A sentence after the mark that its cards bear on the table. Hidden while it is empty."""

    def __init__(self, mark: Mark) -> None:
        super().__init__()
        self.sentence = label(size=1.1)
        self.sentence.setWordWrap(True)
        self.sign = label()
        self._mark = mark
        row = QHBoxLayout(self)
        row.setContentsMargins(0, 0, 0, 0)
        row.addWidget(self.sign, alignment=Qt.AlignmentFlag.AlignTop)
        row.addWidget(self.sentence, stretch=1)
        self.hide()

    def fit_sign(self) -> None:
        side = self.sentence.fontMetrics().height()
        if self.sign.pixmap().deviceIndependentSize().toSize().height() != side:
            self.sign.setPixmap(mark_icon(self._mark, side, self.devicePixelRatioF()))

    def say(self, text: str) -> None:
        self.sentence.setText(text)
        self.setVisible(bool(text))


class ReviewPanel(Bar):
    """Runs a review in the solver's process, and shows what it has found so far."""

    timeline_found = Signal(object)  # the first Review
    changed = Signal()

    def __init__(self, game: Game, worker: Worker) -> None:
        super().__init__()
        self.review: Review | None = None
        self._game = game
        self._worker = worker
        self.headline = label(translate("Review", "Reviewing…"), name="gold", size=1.2, bold=True)
        self.headline.setWordWrap(True)
        self._wrong, self._why, self._right = map(_Line, (Mark.WRONG, Mark.STRANDED, Mark.HINTED))
        self._legend = _Line(Mark.NEEDED)
        self._legend.sentence.setWordWrap(False)
        self._odds = label(name="muted")
        self._odds.setWordWrap(True)
        self._odds.hide()
        self.progress = QProgressBar(textVisible=False)
        self.progress.setFixedSize(110, 6)
        self.progress.setAccessibleName(self.headline.text())
        self.stop_button = Button(translate("Review", "Stop"))
        self.stop_button.clicked.connect(self._finish)
        self.follow_button = Button()
        self.follow_button.hide()

        top = QHBoxLayout()
        top.addWidget(self.headline, stretch=1)
        for part in (self.progress, self.stop_button, self.follow_button):
            top.addWidget(part)
        bottom = QHBoxLayout()
        bottom.addWidget(self._odds, stretch=1)
        bottom.addWidget(self._legend, alignment=Qt.AlignmentFlag.AlignBottom)
        column = QVBoxLayout(self)
        column.setContentsMargins(16, 6, 14, 0)
        column.setSpacing(3)
        column.addLayout(top)
        for line in (self._wrong, self._why, self._right):
            column.addWidget(line)
        column.addLayout(bottom)

        worker.failed.connect(self._finish)
        worker.run(ReviewJob(game), self._show)

    def arrange(self) -> None:
        for line in (self._wrong, self._why, self._right, self._legend):
            line.fit_sign()

    def show_headline(self, review: Review, consequence: Game | None) -> None:
        """`consequence` is the game on the table, while that is not the one that was played."""
        self.headline.setText(
            consequence_headline(consequence)
            if consequence
            else review_headline(review, self._game.start)
        )
        self.follow_button.setText(
            translate("Review", "Back to that move")
            if consequence
            else translate("Review", "Show what follows")
        )
        self.follow_button.setVisible(review.losing_index is not None and not self._game.has_demand)

    def _show(self, review: Review) -> None:
        is_first, self.review = self.review is None, review
        self._wrong.say(wrong_move_text(review, self._game))
        self._why.say(review_reason(review, self._game))
        reason, position = review.reason, self._game.positions[review.losing_index or 0]
        if reason and markable(reason.needed, reason, position):
            self._legend.say(needed_legend(reason))
        self._right.say(right_move_text(review))
        self._odds.setText(review_odds(review, self._game))
        self._odds.setVisible(bool(self._odds.text()))
        self.progress.setValue(round(100 * review.progress))
        if is_first:
            self.timeline_found.emit(review)
        self.changed.emit()
        if review.progress == 1:
            self._finish()

    def _finish(self) -> None:
        self._worker.stop()
        self.progress.hide()
        self.stop_button.hide()
        if self.review is None:
            self.headline.setText(translate("Review", "The review was stopped."))
        elif self.review.progress < 1:
            self._odds.hide()
        lines = (self._wrong.sentence, self._why.sentence, self._right.sentence, self._odds)
        shown = (line for line in (self.headline, *lines) if line.isVisibleTo(self))
        announce(self, " ".join(line.text() for line in shown))
