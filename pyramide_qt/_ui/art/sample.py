"""A few cards on the felt, to look at: in Options and in the help."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QPixmap
from PySide6.QtWidgets import QWidget

from pyramide_qt._engine.cards import Card
from pyramide_qt._options import Options
from pyramide_qt._ui.art.cards import CARD_HEIGHT, CARD_WIDTH, paint_back, paint_face
from pyramide_qt._ui.art.felt import paint_felt

_PITCH = 1.08 * CARD_WIDTH
_MARGIN = 0.17 * CARD_WIDTH


class CardSample(QWidget):
    """A row of cards, as large as they fit. None stands for a card that lies face down."""

    def __init__(self, cards: Sequence[Card | None], options: Options) -> None:
        super().__init__(minimumHeight=110)
        self._cards, self._options = cards, options

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            paint_sample(painter, self.size(), self._cards, self._options)


def paint_sample(
    painter: QPainter, size: QSize, cards: Sequence[Card | None], options: Options
) -> None:
    table = QRectF(QPointF(), size)
    row = QRectF(0, 0, (len(cards) - 1) * _PITCH + CARD_WIDTH, CARD_HEIGHT)
    room = row.adjusted(-_MARGIN, -_MARGIN, _MARGIN, _MARGIN)
    scale = min(table.width() / room.width(), table.height() / room.height())
    felt = QPixmap(size)  # as a brush, since a clip would leave the corners jagged
    with QPainter(felt) as felt_painter:
        paint_felt(felt_painter, table, options.felt)
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(felt)
    painter.drawRoundedRect(table, 6, 6)
    painter.translate(table.center() - row.center() * scale)
    painter.scale(scale, scale)
    for card in cards:
        if card:
            paint_face(painter, card, options)
        else:
            paint_back(painter, options.back)
        painter.translate(_PITCH, 0)
