"""The pages that are tables: the scoring and the keys."""

from collections.abc import Sequence

from PySide6.QtCore import Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QHBoxLayout, QLabel, QWidget

from pyramide_qt._engine.position import POINTS_PER_CARD
from pyramide_qt._engine.scoring import (
    BONUS_SECONDS,
    PENALTY_INTERVAL_SECONDS,
    PENALTY_POINTS,
    Score,
    Scoring,
)
from pyramide_qt._ui.help.page import Page, paragraph
from pyramide_qt._ui.theme import tones_of
from pyramide_qt._ui.widgets import Surface, heading
from pyramide_qt._words.language import translate
from pyramide_qt._words.names import duration, scoring_name

EXAMPLE_PAIRS, EXAMPLE_KINGS, EXAMPLE_SECONDS = 21, 4, 205


def scoring_page(scoring: Scoring) -> Page:
    lead = (
        translate("Help", "You play with timed scoring. For a calmer game, change it in Options.")
        if scoring is Scoring.TIMED
        else translate("Help", "You play with standard scoring, so take all the time you like.")
    )
    page = Page(translate("Help", "Scoring"), lead)
    page.column.addWidget(_scoring_table())
    page.column.addWidget(_example_table())
    page.column.addWidget(
        paragraph(
            translate(
                "Help", "Undo takes back the move’s points, and no more. No score is below 0."
            )
        )
    )
    page.column.addStretch()
    return page


def keys_page(keys: Sequence[tuple[str, str]]) -> Page:
    lead = translate("Help", "The whole game can be played without a mouse.")
    page = Page(translate("Help", "Keys"), lead)
    table = _table()
    for index, (names, action) in enumerate(keys):
        cells = [(paragraph(names, strong=True), 1), (paragraph(action), 2)]
        table.column.addWidget(_Row(cells, ruled=index > 0, padding=3))
    page.column.addWidget(table)
    page.column.addStretch()
    return page


def example_score() -> Score:
    return Score(
        POINTS_PER_CARD * (2 * EXAMPLE_PAIRS + EXAMPLE_KINGS),
        PENALTY_POINTS * (EXAMPLE_SECONDS // PENALTY_INTERVAL_SECONDS),
        BONUS_SECONDS - EXAMPLE_SECONDS,
    )


def _scoring_table() -> QWidget:
    penalty = translate("Help", "Every full {seconds} seconds")
    bonus = translate("Help", "Time bonus for a win: each second under {time}")
    return _points_table(
        translate("Help", "Points"),
        (translate("Help", "A pair"), 2 * POINTS_PER_CARD, 2 * POINTS_PER_CARD),
        (translate("Help", "A king"), POINTS_PER_CARD, POINTS_PER_CARD),
        (translate("Help", "A turn or a new round"), 0, 0),
        (penalty.format(seconds=PENALTY_INTERVAL_SECONDS), 0, -PENALTY_POINTS),
        (bonus.format(time=duration(BONUS_SECONDS)), 0, 1),
    )


def _example_table() -> QWidget:
    score = example_score()
    title = translate("Help", "Example: a win in {time}")
    removed = translate("Help", "{pairs} pairs and {kings} kings")
    penalty = translate("Help", "{count} times {seconds} seconds")
    bonus = translate("Help", "{seconds} seconds to spare")
    points, intervals = score.card_points, score.time_penalty // PENALTY_POINTS
    table = _points_table(
        title.format(time=duration(EXAMPLE_SECONDS)),
        (removed.format(pairs=EXAMPLE_PAIRS, kings=EXAMPLE_KINGS), points, points),
        (penalty.format(count=intervals, seconds=PENALTY_INTERVAL_SECONDS), 0, -score.time_penalty),
        (bonus.format(seconds=score.time_bonus), 0, score.time_bonus),
    )
    totals = (translate("Help", "Total"), str(points), str(score.total))
    table.column.addWidget(_points_row(*map(heading, totals)))
    return table


def _points_table(title: str, *rows: tuple[str, int, int]) -> Surface:
    """Each row is what is scored, and its points under standard and under timed scoring."""
    table = _table()
    modes = (scoring_name(Scoring.STANDARD), scoring_name(Scoring.TIMED))
    table.column.addWidget(_points_row(heading(title), *map(heading, modes), ruled=False))
    for name, *points in rows:
        labels = [QLabel(f"{value:+}".replace("-", "−") if value else "0") for value in points]
        for mode, label in zip(modes, labels, strict=True):
            label.setAccessibleName(f"{mode}: {label.text()}")
        table.column.addWidget(_points_row(paragraph(name), *labels))
    return table


def _points_row(name: QLabel, *points: QLabel, ruled: bool = True) -> QWidget:
    for label in points:
        label.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
    return _Row([(name, 4), *((label, 1) for label in points)], ruled=ruled, padding=5)


def _table() -> Surface:
    table = Surface()
    table.column.setSpacing(0)
    table.column.setContentsMargins(14, 5, 14, 5)
    return table


class _Row(QWidget):
    """Labels side by side, each with its share of the width, under a thin rule."""

    def __init__(self, cells: Sequence[tuple[QLabel, int]], *, ruled: bool, padding: int) -> None:
        super().__init__()
        self._ruled = ruled
        row = QHBoxLayout(self)
        row.setContentsMargins(0, padding + 1, 0, padding)
        for label, share in cells:
            row.addWidget(label, share)

    def paintEvent(self, event: QPaintEvent) -> None:
        if self._ruled:
            with QPainter(self) as painter:
                painter.fillRect(0, 0, self.width(), 1, tones_of(self.palette()).line)
