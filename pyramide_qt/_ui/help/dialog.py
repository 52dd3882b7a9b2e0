"""The help's window: the contents, one page at a time, and buttons to leaf through them."""

from collections.abc import Sequence

from PySide6.QtWidgets import (
    QDialog,
    QHBoxLayout,
    QLayout,
    QPushButton,
    QStackedWidget,
    QVBoxLayout,
    QWidget,
)

from pyramide_qt._options import Options
from pyramide_qt._ui.help import card_steps, stock_steps
from pyramide_qt._ui.help.advice import advice_page
from pyramide_qt._ui.help.contents import Contents
from pyramide_qt._ui.help.page import announce
from pyramide_qt._ui.help.pairs_page import PairsPage
from pyramide_qt._ui.help.step_page import StepPage
from pyramide_qt._ui.help.tables import keys_page, scoring_page
from pyramide_qt._ui.widgets import GAP, Caption, size_to_font
from pyramide_qt._words.language import translate
from pyramide_qt._words.names import rules_name

STEPS = (
    card_steps.the_table,
    card_steps.free_and_covered,
    card_steps.pairs,
    card_steps.the_king,
    stock_steps.stock_and_waste,
    stock_steps.the_rounds,
    stock_steps.winning,
)


class HelpDialog(QDialog):
    def __init__(
        self, options: Options, keys: Sequence[tuple[str, str]], parent: QWidget | None = None
    ) -> None:
        super().__init__(parent)
        self.setWindowTitle(translate("Help", "How to play"))
        steps = [StepPage(step(options.rules), options) for step in STEPS]
        reference = [
            PairsPage(options),
            scoring_page(options.scoring),
            keys_page(keys),
            advice_page(options.rules),
        ]
        self.pages = [*steps, *reference]
        sections = {
            translate("Help", "Step by step"): [
                f"{number}. {page.title}" for number, page in enumerate(steps, 1)
            ],
            translate("Help", "Good to know"): [page.title for page in reference],
        }
        self.contents = Contents(sections, options.felt)
        self._stack = QStackedWidget()
        for page in self.pages:
            self._stack.addWidget(page)
        self.previous_button = QPushButton(translate("Help", "&Previous"))
        self.next_button = QPushButton(translate("Help", "&Next"))
        self.close_button = QPushButton(translate("Help", "&Close"))
        self._lay_out(
            translate("Help", "Your rules: {rules}").format(rules=rules_name(options.rules))
        )

        for step in steps:
            step.table.escaped.connect(self.reject)
        self.contents.chosen.connect(self._show_page)
        self.previous_button.clicked.connect(lambda: self._leaf(-1))
        self.next_button.clicked.connect(lambda: self._leaf(+1))
        self.close_button.clicked.connect(self.reject)
        self.contents.choose(0)
        self.next_button.setFocus()
        size_to_font(self, 920, 590)

    def _lay_out(self, footnote: str) -> None:
        column = QVBoxLayout(self)
        column.setContentsMargins(14, 14, 14, 12)
        column.setSpacing(GAP)
        body = QHBoxLayout()
        column.addLayout(body, 1)
        body.addWidget(self.contents)
        body.addWidget(self._stack, 1)
        column.addLayout(self._footer(footnote))

    def _footer(self, footnote: str) -> QLayout:
        row = QHBoxLayout()
        row.setContentsMargins(GAP, 0, 5, 0)
        row.addWidget(Caption(footnote, wrap=True), 1)
        row.addWidget(self.previous_button)
        row.addWidget(self.next_button)
        row.addSpacing(GAP)
        row.addWidget(self.close_button)
        return row

    def _leaf(self, step: int) -> None:
        self.contents.choose(self._stack.currentIndex() + step)

    def _show_page(self, index: int) -> None:
        page = self.pages[index]
        is_last = page is self.pages[-1]
        self._stack.setCurrentWidget(page)
        # A button that is disabled under the focus hands it to the next: Next, or Close.
        self.previous_button.setEnabled(index > 0)
        self.next_button.setEnabled(not is_last)
        (self.close_button if is_last else self.next_button).setDefault(True)
        announce(self, f"{page.title}. {page.lead}")
