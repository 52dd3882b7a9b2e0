"""All that the history knows of the selected game, and what can be done with it."""

from collections.abc import Sequence
from html import escape

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QVBoxLayout, QWidget

from pyramide_qt._options import Felt
from pyramide_qt._store.history import GameSummary, SortKey
from pyramide_qt._ui.records.columns import facts_of, result_of
from pyramide_qt._ui.records.parts import Banner, Figure, Flow, Medal
from pyramide_qt._ui.widgets import GAP, Caption, Surface, heading
from pyramide_qt._words.formats import day_and_time_of

_WIDTH_BESIDE = 16  # in lines of text
_FACT_WIDTH = 11
_BANNER_HEIGHT = 10
_NO_LIMIT = 2**24 - 1  # Qt's QWIDGETSIZE_MAX, which PySide lacks


class ChosenGame(Surface):
    """It tells what the columns have no room for: beside the list, or under it."""

    def __init__(self, felt: Felt, actions: Sequence[QWidget]) -> None:
        super().__init__()
        self._banner, self._medal = Banner(), Medal(lines=4)
        self._result, self._date = heading(scale=1.3), Caption()
        column = QVBoxLayout(self._banner)
        column.setSpacing(2)
        column.addStretch()
        for part in (self._medal, self._result, self._date):
            column.addWidget(part, 0, Qt.AlignmentFlag.AlignHCenter)
        column.insertSpacing(2, 6)
        column.addStretch()
        self._banner.cover(felt)
        self._banner.setMaximumHeight(_BANNER_HEIGHT * self.fontMetrics().height())
        self._facts = Figure("", "")
        self._facts.setTextFormat(Qt.TextFormat.RichText)
        self._facts.setWordWrap(True)
        self._facts.setAlignment(Qt.AlignmentFlag.AlignTop)
        self._facts.setContentsMargins(4, 0, 4, 0)
        buttons = Flow(actions)
        buttons.grid.setSpacing(6)
        self.column.setContentsMargins(GAP, GAP, GAP, GAP)
        self.column.setSpacing(GAP)
        self.column.addWidget(self._banner, 5)
        self.column.addWidget(self._facts, 1)
        self.column.addWidget(buttons)

    def set_beside(self, is_beside: bool) -> None:
        line = self.fontMetrics().height()
        self._banner.setVisible(is_beside)
        self.setMinimumWidth(_WIDTH_BESIDE * line if is_beside else 0)
        self.setMaximumWidth(_WIDTH_BESIDE * line if is_beside else _NO_LIMIT)

    def show_game(self, game: GameSummary, in_table: set[SortKey]) -> None:
        self._medal.win = game.win
        self._medal.update()
        self._result.setText(result_of(game))
        self._date.setText(day_and_time_of(game.finished_at))
        facts = facts_of(game, in_table).items()
        cells = [f"<td>{name}<td align=right><b>{escape(text)}</b>" for name, text in facts]
        is_under, line = self._banner.isHidden(), self.fontMetrics().height()
        across = max(1, self.window().width() // (_FACT_WIDTH * line)) if is_under else 1
        rows = (
            f"<td width={GAP}>".join(cells[n : n + across]) for n in range(0, len(cells), across)
        )
        padding = 1 if is_under else 3
        self._facts.setText(
            f"<table width=100% cellspacing=0 cellpadding={padding}><tr>{'<tr>'.join(rows)}</table>"
        )
        self._facts.setAccessibleName(". ".join(f"{name}: {text}" for name, text in facts))
