"""The charts with axes: win rate, streaks and winning times."""

from collections.abc import Mapping, Sequence
from itertools import count, pairwise
from math import ceil

from PySide6.QtCore import QLineF, QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QLinearGradient, QPainter, QPainterPath, QPen

from pyramide_qt._store.trends import RatePoint, Stretch, TimeBin, round_step
from pyramide_qt._ui.art.theme import GOLD, Tones, faded
from pyramide_qt._ui.records.chart import Chart
from pyramide_qt._words.formats import axis_dates, day_of, days_between, duration, number, percent
from pyramide_qt._words.language import translate
from pyramide_qt._words.names import wins_in_a_row

_PADDING = 6
_MOST_DOTS = 24


class Plot(Chart):
    """A column for each of `labels`, on a scale from the lowest of `ticks` to the highest."""

    LABEL_POSITION = 0.5  # across its column
    BAR_WIDTH = 0.74  # of its column
    FEWEST_COLUMNS = 1

    def __init__(self, name: str, ticks: Mapping[int, str], labels: Sequence[str]) -> None:
        super().__init__(name)
        self._ticks, self._labels = ticks, labels
        self._tick_width = max(map(self.fontMetrics().horizontalAdvance, ticks.values()))

    def paint_marks(self, painter: QPainter, tones: Tones) -> None:
        raise NotImplementedError

    def minimumSizeHint(self) -> QSize:
        return QSize(14, 7) * self.fontMetrics().height()

    def field(self) -> QRectF:
        """Return the area within the axes."""
        line = self.fontMetrics().height()
        left = self._tick_width + 2 * _PADDING
        return QRectF(self.rect()).adjusted(left, line, -_PADDING, -line - 2 * _PADDING)

    def area_of(self, index: int) -> QRectF:
        field = self.field()
        width = field.width() / max(len(self._labels), self.FEWEST_COLUMNS)
        return QRectF(field.left() + index * width, field.top(), width, field.height())

    def point_of(self, index: int, value: float) -> QPointF:
        low, high, column = min(self._ticks), max(self._ticks), self.area_of(index)
        y = column.bottom() - column.height() * (value - low) / (high - low)
        return QPointF(column.center().x(), y)

    def bar_of(self, index: int, value: int) -> QRectF:
        half = QPointF(self.BAR_WIDTH * self.area_of(index).width() / 2, 0)
        return QRectF(self.point_of(index, value) - half, self.point_of(index, 0) + half)

    def labelled(self) -> range:
        """Return the columns that get a label, spaced so that labels neither touch nor repeat."""
        metrics = self.fontMetrics()
        room = max(map(metrics.horizontalAdvance, self._labels)) + 1.5 * metrics.height()
        steps = count(ceil(room / self.area_of(0).width()))
        step = next(n for n in steps if all(a != b for a, b in pairwise(self._labels[::n])))
        return range(0, len(self._labels), step)

    def paint_bar(self, painter: QPainter, index: int, value: int, colour: QColor) -> None:
        """Paint a bar from the axis to `value`, rounded at its far end only."""
        bar = self.bar_of(index, value)
        radius = min(4, bar.width() / 2)
        past_the_axis = bar.adjusted(0, 0, 0, radius if value > 0 else -radius)
        outline, visible = QPainterPath(), QPainterPath()
        outline.addRoundedRect(past_the_axis.normalized(), radius, radius)
        visible.addRect(bar.normalized().adjusted(-1, 0, 1, 0))
        painter.fillPath(outline & visible, colour)

    def paint(self, painter: QPainter, tones: Tones) -> None:
        painter.setPen(tones.muted)
        if not self.readings:
            centred = Qt.AlignmentFlag.AlignCenter
            painter.drawText(self.rect(), centred, self.accessibleDescription())
            return
        if self.active is not None:
            painter.fillRect(self.area_of(self.active), faded(tones.text, 0.08))
        painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)  # for sharp hairlines
        self._paint_axes(painter, tones)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        self.paint_marks(painter, tones)

    def _paint_axes(self, painter: QPainter, tones: Tones) -> None:
        field, metrics = self.field(), self.fontMetrics()
        for value, text in self._ticks.items():
            y = self.point_of(0, value).y()
            painter.setPen(QPen(tones.line if value else tones.muted, 0))
            painter.drawLine(QLineF(field.left(), y, field.right(), y))
            painter.setPen(QPen(tones.muted, 0))
            x = field.left() - _PADDING - metrics.horizontalAdvance(text)
            painter.drawText(QPointF(x, y + metrics.capHeight() / 2), text)
        y = field.bottom()
        for index in self.labelled():
            text, column = self._labels[index], self.area_of(index)
            x = column.left() + self.LABEL_POSITION * column.width()
            half = metrics.horizontalAdvance(text) / 2
            if half < x < self.width() - half:
                painter.drawLine(QLineF(x, y, x, y + 3))
                painter.drawText(QPointF(x - half, y + _PADDING + metrics.ascent()), text)


class LinePlot(Plot):
    values: Sequence[float] = ()

    def keep_clear(self, index: int) -> QRectF:
        dot = self.point_of(index, self.values[index])
        return QRectF(dot, dot).adjusted(-6, -6, 6, 6)

    def paint_marks(self, painter: QPainter, tones: Tones) -> None:
        dots = [self.point_of(index, value) for index, value in enumerate(self.values)]
        low, high = min(self._ticks), max(self._ticks)
        wash = QLinearGradient(self.point_of(0, high), self.point_of(0, low))
        wash.setColorAt(0, faded(tones.win, 0.36))
        wash.setColorAt(1, faded(tones.win, 0.03))
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(wash)
        painter.drawPolygon([self.point_of(0, low), *dots, self.point_of(len(dots) - 1, low)])
        painter.setPen(QPen(tones.win, 2.2, j=Qt.PenJoinStyle.RoundJoin))
        painter.drawPolyline(dots)
        painter.setBrush(tones.surface)
        for dot in dots if len(dots) <= _MOST_DOTS else dots[-1:]:
            painter.drawEllipse(dot, 3.5, 3.5)
        if self.active is not None:
            painter.setBrush(tones.win)
            painter.drawEllipse(dots[self.active], 4.5, 4.5)


class WinRatePlot(LinePlot):
    def __init__(self, points: Sequence[RatePoint]) -> None:
        super().__init__(
            translate("Statistics", "Win rate over time"),
            {tick: percent(tick / 100) for tick in range(0, 101, 25)},
            axis_dates([point.last_at for point in points]),
        )
        shares = [point.won / point.played for point in points]
        self.values = [100 * share for share in shares]
        summary = translate("Statistics", "From {first} to {last}; lowest {low}, highest {high}.")
        figures = {"first": shares[0], "last": shares[-1], "low": min(shares), "high": max(shares)}
        self.set_readings(
            [_rate_reading(point) for point in points],
            summary.format_map({name: percent(share) for name, share in figures.items()}),
        )


class StreakPlot(Plot):
    FEWEST_COLUMNS = 12

    def __init__(self, stretches: Sequence[Stretch]) -> None:
        self._stretches = stretches
        wins = max(stretch.wins for stretch in stretches)
        losses = max(stretch.losses for stretch in stretches)
        super().__init__(
            translate("Statistics", "Streaks over time"),
            _count_ticks(wins, losses),
            axis_dates([stretch.last_at for stretch in stretches]),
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
            self.paint_bar(painter, index, stretch.wins, tones.win)
            self.paint_bar(painter, index, -stretch.losses, tones.loss)
        wins = [stretch.wins for stretch in self._stretches]
        if most := max(wins):
            self.paint_bar(painter, wins.index(most), most, QColor(GOLD))


class WinningTimePlot(Plot):
    LABEL_POSITION = 0  # a time is where a bin begins
    BAR_WIDTH = 0.9

    def __init__(self, bins: Sequence[TimeBin]) -> None:
        self._bins = bins
        commonest = max(bins, key=lambda each: each.wins, default=None)
        super().__init__(
            translate("Statistics", "Winning times"),
            _count_ticks(commonest.wins if commonest else 0),
            [duration(each.start) for each in bins],
        )
        if commonest:
            summary = translate("Statistics", "Most often {times}.").format(times=_span(commonest))
        else:
            summary = translate("Statistics", "No wins to show yet.")
        counts = [translate("Statistics", "%Ln win(s)", "", each.wins) for each in bins]
        self.set_readings([f"{counts[n]}\n{_span(each)}" for n, each in enumerate(bins)], summary)

    def keep_clear(self, index: int) -> QRectF:
        return self.bar_of(index, self._bins[index].wins)

    def paint_marks(self, painter: QPainter, tones: Tones) -> None:
        for index, each in enumerate(self._bins):
            self.paint_bar(painter, index, each.wins, tones.win)


def _count_ticks(up: int, down: int = 0) -> dict[int, str]:
    """Return round ticks from -`down` to `up`, and at least to 4 so that one win looks small."""
    up = max(up, 4)
    step = round_step((up + down) / 6)
    steps = range(-ceil(down / step), ceil(up / step) + 1)
    return {n * step: number(abs(n) * step) for n in steps}


def _rate_reading(point: RatePoint) -> str:
    rate = translate("Statistics", "{rate}: won {won} of {played}").format(
        rate=percent(point.won / point.played), won=number(point.won), played=number(point.played)
    )
    when = translate("Statistics", "Up to game {number}, {date}")
    return f"{rate}\n{when.format(number=number(point.last), date=day_of(point.last_at))}"


def _stretch_reading(stretch: Stretch) -> str:
    lines = (
        stretch.wins and wins_in_a_row(stretch.wins),
        stretch.losses and _losses_in_a_row(stretch.losses),
        days_between(stretch.first_at, stretch.last_at),
    )
    return "\n".join(line for line in lines if line)


def _losses_in_a_row(losses: int) -> str:
    return translate("Statistics", "%Ln loss(es) in a row", "", losses)


def _span(times: TimeBin) -> str:
    if times.end is None:
        return translate("Statistics", "{time} or more").format(time=duration(times.start))
    return f"{duration(times.start)}–{duration(times.end - 1)}"
