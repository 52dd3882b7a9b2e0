"""What is written on the table: the piles' places with their captions, and a remark by a card."""

from PySide6.QtCore import QPointF, QRectF, Qt, QTimer, Signal
from PySide6.QtGui import QColor, QFont, QFontInfo
from PySide6.QtWidgets import QGraphicsScene, QGraphicsSimpleTextItem, QLabel, QWidget

from pyramide_qt._engine.position import Position
from pyramide_qt._engine.spots import Pile
from pyramide_qt._ui import theme
from pyramide_qt._ui.table.layout import Layout
from pyramide_qt._ui.table.motion import Sprite
from pyramide_qt._ui.table.pixmaps import Pixmaps
from pyramide_qt._words.cards import card_count, round_name
from pyramide_qt._words.language import translate

_UNDER_THE_CARDS = -1
_CAPTION_SIZE = 0.125  # in card widths


class PilePlaces:
    """The outlines of the three piles, and the captions under them."""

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
    return translate("Table", "New round") if position.can_recycle else translate("Table", "Empty")


def _write(
    item: QGraphicsSimpleTextItem, text: str, font: QFont, colour: str, top_centre: QPointF
) -> None:
    item.setFont(font)
    item.setText(text)
    item.setBrush(QColor(colour))
    item.setPos(max(2, top_centre.x() - item.boundingRect().width() / 2), top_centre.y())


_SHOWN_MS = 1700
_MARGIN = 4


class Remark(QLabel):
    """A few words that show briefly beside a card."""

    expired = Signal()

    def __init__(self, viewport: QWidget) -> None:
        super().__init__(viewport)
        self._viewport = viewport
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.setStyleSheet(
            f"color: {theme.IVORY}; background: {theme.INK}; border: 1px solid {theme.GOLD};"
            "border-radius: 9px; padding: 5px 11px;"
        )
        self._timer = QTimer(self, singleShot=True, interval=_SHOWN_MS)
        self._timer.timeout.connect(self.expired)
        self.hide()

    def say(self, text: str, card: QRectF, *, is_covered: bool) -> None:
        """Where it hides neither that card's rank nor those of the cards that cover it."""
        font = self._viewport.font()
        font.setBold(True)
        font.setPointSizeF(max(font.pointSizeF(), card.width() / 11))
        self.setFont(font)
        self.setText(text)
        self.adjustSize()
        gap = card.width() / 12
        left, top = card.center().x() - self.width() / 2, card.center().y()
        if is_covered:
            top = card.top() - self.height() - gap
            if top < 0:
                left, top = card.right() + gap, card.top()
        left = max(_MARGIN, min(left, self._viewport.width() - self.width() - _MARGIN))
        self.move(round(left), round(top))
        self.show()
        self._timer.start()

    def clear_away(self) -> None:
        self._timer.stop()
        self.hide()
