"""The three places for piles, and the captions under them."""

from PySide6.QtCore import QPointF
from PySide6.QtGui import QColor, QFont, QFontInfo
from PySide6.QtWidgets import QGraphicsScene, QGraphicsSimpleTextItem

from pyramide_qt._engine.position import Position
from pyramide_qt._engine.spots import Pile
from pyramide_qt._ui import theme
from pyramide_qt._ui.table.items import Sprite
from pyramide_qt._ui.table.layout import Layout
from pyramide_qt._ui.table.pixmaps import Pixmaps
from pyramide_qt._words.cards import card_count, round_name
from pyramide_qt._words.language import translate

_UNDER_THE_CARDS = -1
_CAPTION_SIZE = 0.125  # in card widths


class Places:
    def __init__(self, scene: QGraphicsScene) -> None:
        self._scene = scene
        self._outlines = {pile: Sprite() for pile in Pile}
        self.marks = {pile: Sprite(outline) for pile, outline in self._outlines.items()}
        self._round, self._stock_count, self._removed = (
            QGraphicsSimpleTextItem() for _ in range(3)
        )
        for item in (*self._outlines.values(), self._round, self._stock_count, self._removed):
            item.setZValue(_UNDER_THE_CARDS)
            scene.addItem(item)

    def set_visible(self, visible: bool) -> None:
        for item in (*self._outlines.values(), self._round, self._stock_count, self._removed):
            item.setVisible(visible)

    def show(self, position: Position, layout: Layout, pixmaps: Pixmaps) -> None:
        again = position.can_recycle
        for pile, pixmap in (
            (Pile.STOCK, pixmaps.place("recycle" if again else "no-more", inviting=again)),
            (Pile.WASTE, pixmaps.place(None)),
            (Pile.REMOVED, pixmaps.place("pyramid")),
        ):
            outline = self._outlines[pile]
            outline.show_pixmap(pixmap)
            outline.setPos(layout.centre(pile))
            outline.setScale(layout.card.width() / pixmaps.card_size.width())

        font = QFont(self._scene.font())
        system_size = QFontInfo(font).pixelSize()
        # It grows with the cards, and with the system's font as far as there is room.
        size = max(_CAPTION_SIZE, min(system_size / layout.card.width(), 0.19))
        font.setPixelSize(max(1, round(size * layout.card.width())))
        bold = QFont(font)
        bold.setWeight(QFont.Weight.DemiBold)
        gap = QPointF(0, 0.56 * layout.card.height() - font.pixelSize() / 4)
        below_stock = layout.centre(Pile.STOCK) + gap
        _write(self._round, round_name(position), bold, theme.IVORY, below_stock)
        below_round = below_stock + QPointF(0, 1.3 * font.pixelSize())
        _write(self._stock_count, _stock_caption(position), font, theme.MUTED, below_round)
        below_removed = layout.centre(Pile.REMOVED) + gap
        _write(self._removed, translate("Table", "Removed"), font, theme.MUTED, below_removed)


def _stock_caption(position: Position) -> str:
    if position.stock:
        return card_count(len(position.stock))
    return translate("Table", "Turn over") if position.can_recycle else translate("Table", "Empty")


def _write(
    item: QGraphicsSimpleTextItem, text: str, font: QFont, colour: str, top_centre: QPointF
) -> None:
    item.setFont(font)
    item.setText(text)
    item.setBrush(QColor(colour))
    item.setPos(max(2, top_centre.x() - item.boundingRect().width() / 2), top_centre.y())
