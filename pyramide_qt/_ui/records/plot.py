"""A chart with axes, and a column for each mark."""

from collections.abc import Mapping, Sequence
from math import ceil

from PySide6.QtCore import QLineF, QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPen
from PySide6.QtWidgets import QSizePolicy, QWidget

from pyramide_qt._store.trends import round_step
from pyramide_qt._ui.records.chart import Chart
from pyramide_qt._ui.theme import Tones, faded
from pyramide_qt._words.names import number

_PADDING = 6


class Plot(Chart):
    """A subclass calls `set_axes` and then `set_readings`, and provides `paint_marks`."""

    LABEL_POSITION = 0.5  # across its column
    BAR_WIDTH = 0.74  # of its column
    FEWEST_COLUMNS = 1

    def __init__(self, name: str, card: QWidget) -> None:
        super().__init__(name, card)
        self._ticks: Mapping[int, str] = {}
        self._labels: Sequence[str] = ()
        self._tick_width = 0
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def paint_marks(self, painter: QPainter, tones: Tones) -> None:
        raise NotImplementedError

    def set_axes(self, ticks: Mapping[int, str], labels: Sequence[str]) -> None:
        """The lowest and highest of `ticks` set the scale. There is a label for each column."""
        self._ticks, self._labels = ticks, labels
        self._tick_width = max(map(self.fontMetrics().horizontalAdvance, ticks.values()))

    def minimumSizeHint(self) -> QSize:
        return QSize(14, 7) * self.fontMetrics().height()

    def field(self) -> QRectF:
        """The part within the axes."""
        line = self.fontMetrics().height()
        left = self._tick_width + 2 * _PADDING
        return QRectF(self.rect()).adjusted(left, line, -_PADDING, -line - 2 * _PADDING)

    def area_of(self, index: int) -> QRectF:
        field = self.field()
        width = field.width() / max(len(self._labels), self.FEWEST_COLUMNS)
        return QRectF(field.left() + index * width, field.top(), width, field.height())

    def y_of(self, value: float) -> float:
        low, high, field = min(self._ticks), max(self._ticks), self.field()
        return field.bottom() - field.height() * (value - low) / (high - low)

    def point_of(self, index: int, value: float) -> QPointF:
        return QPointF(self.area_of(index).center().x(), self.y_of(value))

    def bar_of(self, index: int, value: int) -> QRectF:
        half = QPointF(self.BAR_WIDTH * self.area_of(index).width() / 2, 0)
        return QRectF(self.point_of(index, value) - half, self.point_of(index, 0) + half)

    def bar_shape(self, index: int, value: int) -> QPainterPath:
        """Rounded at its far end only."""
        bar = self.bar_of(index, value)
        radius = min(4, bar.width() / 2)
        past_the_axis = bar.adjusted(0, 0, 0, radius if value > 0 else -radius)
        outline, visible = QPainterPath(), QPainterPath()
        outline.addRoundedRect(past_the_axis.normalized(), radius, radius)
        visible.addRect(bar.normalized().adjusted(-1, 0, 1, 0))
        return outline & visible

    def paint(self, painter: QPainter, tones: Tones) -> None:
        if not self.readings:
            painter.setPen(tones.muted)
            painter.drawText(
                self.rect(), Qt.AlignmentFlag.AlignCenter, self.accessibleDescription()
            )
            return
        if self.active is not None:
            painter.fillRect(self.area_of(self.active), faded(tones.text, 0.08))
        self._paint_ticks(painter, tones)
        self._paint_labels(painter, tones)
        self.paint_marks(painter, tones)

    def _paint_ticks(self, painter: QPainter, tones: Tones) -> None:
        field, line = self.field(), self.fontMetrics().height()
        for value, text in self._ticks.items():
            y = self.y_of(value)
            self._paint_hairline(
                painter,
                QLineF(field.left(), y, field.right(), y),
                tones.line if value else tones.muted,
            )
            painter.setPen(tones.muted)
            place = QRectF(0, y - line, field.left() - _PADDING, 2 * line)
            painter.drawText(
                place, Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter, text
            )

    def _paint_labels(self, painter: QPainter, tones: Tones) -> None:
        metrics, bottom = self.fontMetrics(), self.field().bottom()
        room = max(map(metrics.horizontalAdvance, self._labels)) + 1.5 * metrics.height()
        previous = None
        for index in range(0, len(self._labels), ceil(room / self.area_of(0).width())):
            text, column = self._labels[index], self.area_of(index)
            x = column.left() + self.LABEL_POSITION * column.width()
            half = metrics.horizontalAdvance(text) / 2
            if text != previous and half < x < self.width() - half:
                self._paint_hairline(painter, QLineF(x, bottom, x, bottom + 3), tones.muted)
                painter.drawText(QPointF(x - half, bottom + _PADDING + metrics.ascent()), text)
                previous = text

    @staticmethod
    def _paint_hairline(painter: QPainter, line: QLineF, colour: QColor) -> None:
        """One pixel of the screen wide, and so sharp at every pixel ratio."""
        painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
        painter.setPen(QPen(colour, 0))
        painter.drawLine(line)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)


def count_ticks(up: int, down: int = 0) -> dict[int, str]:
    """Round counts that reach this far each way from zero. A lone win gets no towering bar."""
    up = max(up, 4)
    step = round_step((up + down) / 6)
    steps = range(-ceil(down / step), ceil(up / step) + 1)
    return {n * step: number(abs(n) * step) for n in steps}
