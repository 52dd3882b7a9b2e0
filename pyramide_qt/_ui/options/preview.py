"""A few cards on the felt, as they look with the options of the moment."""

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPainter, QPainterPath, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from pyramide_qt._control.session import Preferences
from pyramide_qt._engine.notation import parse_card
from pyramide_qt._ui.art.cards import CARD_HEIGHT, CARD_WIDTH, paint_back, paint_face
from pyramide_qt._ui.art.felt import paint_felt
from pyramide_qt._words.language import translate

_CARDS = tuple(map(parse_card, ("As", "Qh", "7c", "6d")))
_PITCH = 1.12 * CARD_WIDTH
_MARGIN = 44


class Preview(QWidget):
    def __init__(self, preferences: Preferences) -> None:
        super().__init__()
        self._preferences = preferences
        self.setAccessibleName(translate("Options", "Preview"))
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        preferences.changed.connect(self._follow_options)

    def minimumSizeHint(self) -> QSize:
        return QSize(300, 110)

    def paintEvent(self, event: QPaintEvent) -> None:
        options = self._preferences.options
        table = QRectF(self.rect())
        row = QRectF(0, 0, len(_CARDS) * _PITCH + CARD_WIDTH, CARD_HEIGHT)
        scale = min(
            table.width() / (row.width() + 2 * _MARGIN),
            table.height() / (row.height() + 2 * _MARGIN),
        )
        outline = QPainterPath()
        outline.addRoundedRect(table, 8, 8)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setClipPath(outline)
            paint_felt(painter, table, options.felt)
            painter.translate(table.center() - row.center() * scale)
            painter.scale(scale, scale)
            paint_back(painter, options.back)
            for card in _CARDS:
                painter.translate(_PITCH, 0)
                paint_face(painter, card, options.deck, show_value=options.show_values)

    def _follow_options(self) -> None:
        self.update()
