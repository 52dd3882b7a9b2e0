"""How a day looks in the calendar, and the legend that explains it."""

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QHBoxLayout, QWidget

from pyramide_qt._ui.records.shapes import star
from pyramide_qt._ui.theme import GOLD, Tones, blend, tones_of
from pyramide_qt._ui.widgets import Caption
from pyramide_qt._words.language import translate

DAY_RADIUS = 5

_GAMES_FOR_DOTS = (1, 3, 10)  # what a day needs for its first, second and third dot


def day_colours(tones: Tones, dots: int) -> tuple[QColor, QColor]:
    """Ground and ink. The shades skip the middle, where no ink could be read."""
    ground = blend(tones.surface, tones.win, (0.04, 0.17, 0.34, 1)[dots])
    return ground, (tones.muted, tones.text, tones.text, tones.surface)[dots]


def paint_day(painter: QPainter, tones: Tones, box: QRectF, games: int, text: str = "") -> None:
    dots = sum(games >= needed for needed in _GAMES_FOR_DOTS)
    ground, ink = day_colours(tones, dots)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(ground)
    painter.drawRoundedRect(box, DAY_RADIUS, DAY_RADIUS)
    painter.setBrush(ink)
    y = box.top() + box.height() * (0.82 if text else 0.5)
    for dot in range(dots):
        painter.drawEllipse(QPointF(box.center().x() + 5 * (dot - (dots - 1) / 2), y), 1.5, 1.5)
    painter.setPen(ink)
    painter.drawText(box.adjusted(0, 0, 0, -3), Qt.AlignmentFlag.AlignCenter, text)


def paint_star(painter: QPainter, tones: Tones, centre: QPointF) -> None:
    badge = star(centre, 0.42 * painter.fontMetrics().height())
    painter.strokePath(badge, QPen(tones.surface, 3, j=Qt.PenJoinStyle.RoundJoin))
    painter.setPen(tones.gold)
    painter.setBrush(QColor(GOLD))
    painter.drawPath(badge)


def legend() -> QHBoxLayout:
    few, some, many = _GAMES_FOR_DOTS
    between = translate("Statistics", "{fewest}–{most} games")
    entries = {
        few: between.format(fewest=few, most=some - 1),
        some: between.format(fewest=some, most=many - 1),
        many: translate("Statistics", "{fewest} or more").format(fewest=many),
        None: translate("Statistics", "Daily deal won"),
    }
    row = QHBoxLayout()
    row.setSpacing(6)
    row.addStretch()
    for games, text in entries.items():
        row.addSpacing(12)
        row.addWidget(_Sample(games))
        row.addWidget(Caption(text))
    row.addStretch()
    return row


class _Sample(QWidget):
    """A day with this many games, or the star for None."""

    def __init__(self, games: int | None) -> None:
        super().__init__()
        self._games = games
        self.setFixedSize(QSize(7, 5) * (self.fontMetrics().height() / 5))

    def paintEvent(self, event: QPaintEvent) -> None:
        tones, box = tones_of(self.palette()), QRectF(self.rect())
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            if self._games is None:
                paint_star(painter, tones, box.center())
            else:
                paint_day(painter, tones, box, self._games)
