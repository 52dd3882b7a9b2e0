"""Runs a review in the solver's process, and shows what it has found so far."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QHBoxLayout, QProgressBar, QVBoxLayout

from pyramide_qt._control.worker import Worker
from pyramide_qt._engine.game import Game
from pyramide_qt._solver.jobs import Review, ReviewJob
from pyramide_qt._ui.widgets import Bar, Button, announce, label
from pyramide_qt._words.language import translate
from pyramide_qt._words.review import review_explanation, review_headline

_EXPLANATION_LINES = 2


class ReviewPanel(Bar):
    timeline_found = Signal(object)  # the first Review

    def __init__(self, game: Game, worker: Worker) -> None:
        super().__init__()
        self.review: Review | None = None
        self._game = game
        self._worker = worker
        self.headline = label(translate("Review", "Reviewing…"), name="gold", size=1.15, bold=True)
        self.headline.setWordWrap(True)
        self.explanation = label()
        self.explanation.setWordWrap(True)
        self.explanation.setMinimumHeight(_EXPLANATION_LINES * self.fontMetrics().lineSpacing())
        self.progress = QProgressBar(textVisible=False)
        self.progress.setFixedSize(110, 6)
        self.progress.setAccessibleName(self.headline.text())
        self.stop_button = Button(translate("Review", "Stop"))
        self.stop_button.clicked.connect(self._finish)

        texts = QVBoxLayout()
        texts.setSpacing(1)
        texts.addWidget(self.headline)
        texts.addWidget(self.explanation)
        row = QHBoxLayout(self)
        row.setContentsMargins(16, 8, 14, 0)
        row.addLayout(texts, stretch=1)
        row.addWidget(self.progress)
        row.addWidget(self.stop_button)

        worker.failed.connect(self._finish)
        worker.run(ReviewJob(game), self._show)

    def _show(self, review: Review) -> None:
        is_first, self.review = self.review is None, review
        self.headline.setText(review_headline(review))
        self.explanation.setText(review_explanation(review, self._game))
        self.progress.setValue(round(100 * review.progress))
        if is_first:
            self.explanation.setVisible(review.losing_index is not None)
            self.timeline_found.emit(review)
        if review.progress == 1:
            self._finish()

    def _finish(self) -> None:
        self._worker.stop()
        self.progress.hide()
        self.stop_button.hide()
        if self.review is None:
            self.headline.setText(translate("Review", "The review was stopped."))
        announce(self, f"{self.headline.text()} {self.explanation.text()}")
