"""A few cards on the felt, to look at: in Options and in the help."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF, Qt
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

    def set_options(self, options: Options) -> None:
        self._options = options
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        options, table = self._options, QRectF(self.rect())
        row = QRectF(0, 0, (len(self._cards) - 1) * _PITCH + CARD_WIDTH, CARD_HEIGHT)
        room = row.adjusted(-_MARGIN, -_MARGIN, _MARGIN, _MARGIN)
        scale = min(table.width() / room.width(), table.height() / room.height())
        felt = QPixmap(self.size())  # as a brush, since a clip would leave the corners jagged
        with QPainter(felt) as painter:
            paint_felt(painter, table, options.felt)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(felt)
            painter.drawRoundedRect(table, 6, 6)
            painter.translate(table.center() - row.center() * scale)
            painter.scale(scale, scale)
            for card in self._cards:
                if card:
                    paint_face(painter, card, options)
                else:
                    paint_back(painter, options.back)
                painter.translate(_PITCH, 0)
