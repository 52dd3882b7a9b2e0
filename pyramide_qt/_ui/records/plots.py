"""The three charts with axes: win rate, streaks and winning times."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QLinearGradient, QPainter, QPen
from PySide6.QtWidgets import QWidget

from pyramide_qt._store.trends import RatePoint, Stretch, TimeBin
from pyramide_qt._ui.records import formats
from pyramide_qt._ui.records.plot import Plot, count_ticks
from pyramide_qt._ui.records.shapes import star
from pyramide_qt._ui.theme import GOLD, Tones, faded
from pyramide_qt._words.language import translate
from pyramide_qt._words.names import duration, number, percent, wins_in_a_row

_MOST_DOTS = 24


class WinRatePlot(Plot):
    def __init__(self, card: QWidget) -> None:
        super().__init__(translate("Statistics", "Win rate over time"), card)
        self._shares: list[float] = []

    def show_points(self, points: Sequence[RatePoint]) -> None:
        self._shares = shares = [point.won / point.played for point in points]
        self.set_axes(
            {tick: percent(tick / 100) for tick in range(0, 101, 25)},
            formats.axis_dates([point.last_at for point in points]),
        )
        summary = translate("Statistics", "From {first} to {last}; lowest {low}, highest {high}.")
        figures = {"first": shares[0], "last": shares[-1], "low": min(shares), "high": max(shares)}
        self.set_readings(
            [_rate_reading(point) for point in points],
            summary.format_map({name: percent(share) for name, share in figures.items()}),
        )

    def keep_clear(self, index: int) -> QRectF:
        return QRectF(self._dot(index), self._dot(index)).adjusted(-6, -6, 6, 6)

    def paint_marks(self, painter: QPainter, tones: Tones) -> None:
        dots = [self._dot(index) for index in range(len(self._shares))]
        wash = QLinearGradient(0, self.y_of(100), 0, self.y_of(0))
        wash.setColorAt(0, faded(tones.win, 0.36))
        wash.setColorAt(1, faded(tones.win, 0.03))
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(wash)
        painter.drawPolygon([self.point_of(0, 0), *dots, self.point_of(len(dots) - 1, 0)])
        painter.setPen(QPen(tones.win, 2.2, j=Qt.PenJoinStyle.RoundJoin))
        painter.drawPolyline(dots)
        painter.setBrush(tones.surface)
        for dot in dots if len(dots) <= _MOST_DOTS else dots[-1:]:
            painter.drawEllipse(dot, 3.5, 3.5)
        if self.active is not None:
            painter.setBrush(tones.win)
            painter.drawEllipse(dots[self.active], 4.5, 4.5)

    def _dot(self, index: int) -> QPointF:
        return self.point_of(index, 100 * self._shares[index])


class StreakPlot(Plot):
    FEWEST_COLUMNS = 12

    def __init__(self, card: QWidget) -> None:
        super().__init__(translate("Statistics", "Streaks over time"), card)
        self._stretches: Sequence[Stretch] = ()

    def show_stretches(self, stretches: Sequence[Stretch]) -> None:
        self._stretches = stretches
        wins = max(stretch.wins for stretch in stretches)
        losses = max(stretch.losses for stretch in stretches)
        self.set_axes(
            count_ticks(wins, losses), formats.axis_dates([each.last_at for each in stretches])
        )
        summary = translate("Statistics", "At most {wins} and {losses}.")
        self.set_readings(
            [_stretch_reading(stretch) for stretch in stretches],
            summary.format(wins=wins_in_a_row(wins), losses=_losses_in_a_row(losses)),
        )

    def keep_clear(self, index: int) -> QRectF:
        return self.bar_of(index, self._stretches[index].wins)

    def paint_marks(self, painter: QPainter, tones: Tones) -> None:
        for index, stretch in enumerate(self._stretches):
            painter.fillPath(self.bar_shape(index, stretch.wins), tones.win)
            painter.fillPath(self.bar_shape(index, -stretch.losses), tones.loss)
        wins = [stretch.wins for stretch in self._stretches]
        if record := max(wins):
            index = wins.index(record)
            painter.setPen(tones.gold)
            painter.setBrush(QColor(GOLD))
            painter.drawPath(self.bar_shape(index, record))
            painter.drawPath(star(self.point_of(index, record) - QPointF(0, 9), 6))


class WinningTimePlot(Plot):
    LABEL_POSITION = 0  # a time is where a bin begins
    BAR_WIDTH = 0.9

    def __init__(self, card: QWidget) -> None:
        super().__init__(translate("Statistics", "Winning times"), card)
        self._bins: Sequence[TimeBin] = ()

    def show_bins(self, bins: Sequence[TimeBin]) -> None:
        self._bins = bins
        if not bins:
            self.set_readings([], translate("Statistics", "No wins to show yet."))
            return
        commonest = max(bins, key=lambda each: each.wins)
        self.set_axes(count_ticks(commonest.wins), [duration(each.start) for each in bins])
        self.set_readings(
            [f"{formats.wins(each.wins)}\n{_bin_name(each)}" for each in bins],
            translate("Statistics", "Most often {times}.").format(times=_bin_name(commonest)),
        )

    def keep_clear(self, index: int) -> QRectF:
        return self.bar_of(index, self._bins[index].wins)

    def paint_marks(self, painter: QPainter, tones: Tones) -> None:
        for index, each in enumerate(self._bins):
            painter.fillPath(self.bar_shape(index, each.wins), tones.win)


def _rate_reading(point: RatePoint) -> str:
    rate = translate("Statistics", "{rate}: won {won} of {played}").format(
        rate=percent(point.won / point.played), won=number(point.won), played=number(point.played)
    )
    when = translate("Statistics", "Up to game {number}, {date}").format(
        number=number(point.last), date=formats.day_of(point.last_at)
    )
    return f"{rate}\n{when}"


def _stretch_reading(stretch: Stretch) -> str:
    lines = (
        stretch.wins and wins_in_a_row(stretch.wins),
        stretch.losses and _losses_in_a_row(stretch.losses),
        formats.days_between(stretch.first_at, stretch.last_at),
    )
    return "\n".join(line for line in lines if line)


def _losses_in_a_row(losses: int) -> str:
    return translate("Statistics", "%Ln loss(es) in a row", "", losses)


def _bin_name(times: TimeBin) -> str:
    if times.end is None:
        return translate("Statistics", "{time} or more").format(time=duration(times.start))
    return f"{duration(times.start)}–{duration(times.end - 1)}"
