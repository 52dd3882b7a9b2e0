"""The page of days played, up to three months at a time."""

from collections.abc import Mapping
from datetime import date
from typing import ClassVar

from PySide6.QtCore import QLocale, QRectF, QSize, Qt
from PySide6.QtGui import QPainter, QPen, QResizeEvent
from PySide6.QtWidgets import QHBoxLayout

from pyramide_qt._store.figures import Day, Figures
from pyramide_qt._store.history import GameFilter
from pyramide_qt._ui.art.theme import Tones, bold, faded
from pyramide_qt._ui.parts.month_grid import (
    add_months,
    cell_of,
    column_names,
    days_of_months,
    leaf_button,
)
from pyramide_qt._ui.parts.widgets import Surface, heading
from pyramide_qt._ui.records.chart import Chart
from pyramide_qt._words.formats import full_date, month_and_year, number
from pyramide_qt._words.language import translate

_MOST_MONTHS = 3
_MONTH_WIDTH = 15  # at least, in lines of text
_WEEKS = 6
_MONTH_GAP = 0.7  # in days
_DAY_RADIUS = 5


class Calendar(Surface):
    """The months, and the buttons that leaf through them."""

    def __init__(self, figures: Figures, chosen: GameFilter) -> None:
        super().__init__()
        played = figures.days_played(chosen)
        self._first_played, self._last_played = min(played), max(played)
        self._months = Months(played)
        self._earlier = leaf_button(translate("Statistics", "Earlier months"), self._show_earlier)
        self._later = leaf_button(translate("Statistics", "Later months"), self._show_later)
        self._earlier.setArrowType(Qt.ArrowType.LeftArrow)
        self._later.setArrowType(Qt.ArrowType.RightArrow)
        top = QHBoxLayout()
        top.addWidget(heading(translate("Statistics", "%Ln day(s) played", "", len(played))), 1)
        top.addWidget(self._earlier)
        top.addWidget(self._later)
        self.column.addLayout(top)
        self.column.addWidget(self._months, 1)
        # A day that a wrong clock put in the future is no place to open the calendar.
        self._show(min(self._last_played, date.today()))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._show(self._months.days[-1])

    def _show_earlier(self) -> None:
        self._show(add_months(self._months.days[0], -1))

    def _show_later(self) -> None:
        self._show(add_months(self._months.days[-1], self._months.across))

    def _show(self, last_month: date) -> None:
        self._months.show_until(last_month)
        self._earlier.setEnabled(self._first_played < self._months.days[0])
        self._later.setEnabled(self._last_played > self._months.days[-1])


class Months(Chart):
    KEY_STEPS: ClassVar = Chart.KEY_STEPS | {Qt.Key.Key_Up: -7, Qt.Key.Key_Down: 7}

    def __init__(self, played: Mapping[date, Day]) -> None:
        super().__init__(translate("Statistics", "Days played"))
        self._played = played
        self.days: list[date] = []
        self.across = _MOST_MONTHS

    def show_until(self, last_month: date) -> None:
        fitting = self.width() // (_MONTH_WIDTH * self.fontMetrics().height())
        self.across = max(1, min(fitting, _MOST_MONTHS))
        start = add_months(last_month.replace(day=1), 1 - self.across)
        self.days = days_of_months(start, self.across)
        summary = translate("Statistics", "{first} to {last}. Days played: {days}.").format(
            first=month_and_year(start),
            last=month_and_year(self.days[-1]),
            days=sum(day in self._played for day in self.days),
        )
        self.set_readings([self._reading(day) for day in self.days], summary)

    def minimumSizeHint(self) -> QSize:
        return QSize(_MONTH_WIDTH, 14) * self.fontMetrics().height()

    def first_read(self) -> int:
        return max((n for n, day in enumerate(self.days) if day in self._played), default=0)

    def area_of(self, index: int) -> QRectF:
        day = self.days[index]
        return self._cell((day.month - self.days[0].month) % 12, *cell_of(day))

    def paint(self, painter: QPainter, tones: Tones) -> None:
        for month in range(self.across):
            self._paint_headings(painter, tones, month)
        for index, day in enumerate(self.days):
            box = self.area_of(index).adjusted(1.5, 1.5, -1.5, -1.5)
            _paint_day(painter, tones, box, day, day in self._played)
            if index == self.active or day == date.today():
                painter.setPen(QPen(tones.text, 2.5 if index == self.active else 1))
                painter.setBrush(Qt.BrushStyle.NoBrush)
                painter.drawRoundedRect(box, _DAY_RADIUS, _DAY_RADIUS)

    def _cell(self, month: int, week: int, weekday: int) -> QRectF:
        field = QRectF(self.rect()).adjusted(4, 3 * self.fontMetrics().height(), -4, -4)
        width = field.width() / (self.across * (7 + _MONTH_GAP) - _MONTH_GAP)
        height = min(field.height() / _WEEKS, 1.15 * width)
        left = field.left() + (month * (7 + _MONTH_GAP) + weekday) * width
        return QRectF(left, field.top() + week * height, width, height)

    def _paint_headings(self, painter: QPainter, tones: Tones, month: int) -> None:
        line, centred = self.fontMetrics().height(), Qt.AlignmentFlag.AlignCenter
        week = self._cell(month, 0, 0) | self._cell(month, 0, 6)
        painter.setFont(bold(self.font()))
        painter.setPen(tones.text)
        name = month_and_year(add_months(self.days[0], month))
        painter.drawText(QRectF(week.left(), 0, week.width(), 1.7 * line), centred, name)
        painter.setFont(self.font())
        painter.setPen(tones.muted)
        for weekday, initial in enumerate(column_names(QLocale.FormatType.NarrowFormat)):
            cell = self._cell(month, 0, weekday)
            painter.drawText(QRectF(cell.left(), 1.7 * line, cell.width(), line), centred, initial)

    def _reading(self, day: date) -> str:
        lines = [full_date(day)]
        if games := self._played.get(day):
            text = translate("Statistics", "Won {won} of {played}")
            lines.append(text.format(won=number(games.won), played=number(games.played)))
        else:
            lines.append(translate("Statistics", "No games"))
        return "\n".join(lines)


def _paint_day(painter: QPainter, tones: Tones, box: QRectF, day: date, is_played: bool) -> None:
    """Paint a day's number, on a filled square if it was played."""
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(tones.win if is_played else faded(tones.win, 0.04))
    painter.drawRoundedRect(box, _DAY_RADIUS, _DAY_RADIUS)
    painter.setPen(tones.surface if is_played else tones.muted)
    painter.drawText(box, Qt.AlignmentFlag.AlignCenter, str(day.day))
