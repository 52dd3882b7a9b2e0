"""Three months of days played, with a star where the daily deal was won."""

from collections.abc import Mapping, Set
from datetime import date, timedelta
from typing import ClassVar

from PySide6.QtCore import QLocale, QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QPainter, QPen
from PySide6.QtWidgets import QSizePolicy, QWidget

from pyramide_qt._store.statistics import Day
from pyramide_qt._ui.records import formats
from pyramide_qt._ui.records.chart import Chart
from pyramide_qt._ui.records.day_marks import DAY_RADIUS, paint_day, paint_star
from pyramide_qt._ui.theme import Tones, bold
from pyramide_qt._words.language import translate
from pyramide_qt._words.names import number

MONTHS_SHOWN = 3

_WEEKS = 6
_MONTH_GAP = 0.7  # in days


def month_number(day: date) -> int:
    return 12 * day.year + day.month - 1


def first_day(month: int) -> date:
    return date(month // 12, month % 12 + 1, 1)


class Months(Chart):
    KEY_STEPS: ClassVar = Chart.KEY_STEPS | {Qt.Key.Key_Up: -7, Qt.Key.Key_Down: 7}

    def __init__(self, card: QWidget) -> None:
        super().__init__(translate("Statistics", "Days played"), card)
        self._days: list[date] = []
        self._played: Mapping[date, Day] = {}
        self._starred: Set[date] = frozenset()
        self._week_start = QLocale().firstDayOfWeek().value
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def show_months(self, last_month: int, played: Mapping[date, Day], starred: Set[date]) -> None:
        start, end = first_day(last_month + 1 - MONTHS_SHOWN), first_day(last_month + 1)
        self._days = [start + timedelta(days) for days in range((end - start).days)]
        self._played, self._starred = played, starred
        summary = translate("Statistics", "{first} to {last}. Days played: {days}.").format(
            first=_month_name(start),
            last=_month_name(self._days[-1]),
            days=sum(day in played for day in self._days),
        )
        self.set_readings([self._reading(day) for day in self._days], summary)

    def minimumSizeHint(self) -> QSize:
        return QSize(36, 14) * self.fontMetrics().height()

    def first_read(self) -> int:
        return max((n for n, day in enumerate(self._days) if day in self._played), default=0)

    def area_of(self, index: int) -> QRectF:
        day = self._days[index]
        blanks = (day.replace(day=1).isoweekday() - self._week_start) % 7
        week, weekday = divmod(blanks + day.day - 1, 7)
        return self._cell(month_number(day) - month_number(self._days[0]), week, weekday)

    def paint(self, painter: QPainter, tones: Tones) -> None:
        if self._days:
            for month in range(MONTHS_SHOWN):
                self._paint_headings(painter, tones, month)
        for index in range(len(self._days)):
            self._paint_day(painter, tones, index)

    def _cell(self, month: int, week: int, weekday: int) -> QRectF:
        field = QRectF(self.rect()).adjusted(4, 3 * self.fontMetrics().height(), -4, -4)
        width = field.width() / (MONTHS_SHOWN * (7 + _MONTH_GAP) - _MONTH_GAP)
        height = min(field.height() / _WEEKS, 1.15 * width)
        left = field.left() + (month * (7 + _MONTH_GAP) + weekday) * width
        return QRectF(left, field.top() + week * height, width, height)

    def _paint_headings(self, painter: QPainter, tones: Tones, month: int) -> None:
        line, centred = self.fontMetrics().height(), Qt.AlignmentFlag.AlignCenter
        week = self._cell(month, 0, 0) | self._cell(month, 0, 6)
        painter.setFont(bold(self.font()))
        painter.setPen(tones.text)
        name = _month_name(first_day(month_number(self._days[0]) + month))
        painter.drawText(QRectF(week.left(), 0, week.width(), 1.7 * line), centred, name)
        painter.setFont(self.font())
        painter.setPen(tones.muted)
        for weekday in range(7):
            cell = self._cell(month, 0, weekday)
            initial = QLocale().standaloneDayName(
                (self._week_start + weekday - 1) % 7 + 1, QLocale.FormatType.NarrowFormat
            )
            painter.drawText(QRectF(cell.left(), 1.7 * line, cell.width(), line), centred, initial)

    def _paint_day(self, painter: QPainter, tones: Tones, index: int) -> None:
        day, box = self._days[index], self.area_of(index).adjusted(1.5, 1.5, -1.5, -1.5)
        games = self._played.get(day, Day(0, 0)).played
        paint_day(painter, tones, box, games, str(day.day))
        if index == self.active or day == date.today():
            painter.setPen(QPen(tones.text, 2.5 if index == self.active else 1))
            painter.setBrush(Qt.BrushStyle.NoBrush)
            painter.drawRoundedRect(box, DAY_RADIUS, DAY_RADIUS)
        if day in self._starred:
            paint_star(painter, tones, box.topRight() + QPointF(-5, 5))

    def _reading(self, day: date) -> str:
        lines = [formats.spell_day(day, translate("Statistics", "d MMMM yyyy"))]
        if games := self._played.get(day):
            text = translate("Statistics", "Won {won} of {played}")
            lines.append(text.format(won=number(games.won), played=number(games.played)))
        else:
            lines.append(translate("Statistics", "No games"))
        if day in self._starred:
            lines.append(translate("Statistics", "Daily deal won"))
        return "\n".join(lines)


def _month_name(day: date) -> str:
    return f"{QLocale().standaloneMonthName(day.month).capitalize()} {day.year}"
