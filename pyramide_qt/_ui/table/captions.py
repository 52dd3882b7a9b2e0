"""What is written on the table: the piles' captions, the button that turns, and remarks."""

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt, QTimer, Signal
from PySide6.QtGui import QColor, QFont, QFontMetrics, QPainter, QPen, QPixmap
from PySide6.QtWidgets import QGraphicsScene, QGraphicsSimpleTextItem, QLabel, QWidget

from pyramide_qt._engine.intent import Intent, takes_king
from pyramide_qt._engine.position import RECYCLE, TURN, Position, Removal, StockMove
from pyramide_qt._engine.spots import Pile
from pyramide_qt._options import Felt
from pyramide_qt._ui.art import theme
from pyramide_qt._ui.table.layout import Layout
from pyramide_qt._ui.table.motion import Sprite
from pyramide_qt._ui.table.pixmaps import Pixmaps
from pyramide_qt._words.cards import card_count, round_name
from pyramide_qt._words.language import translate

_UNDER_THE_CARDS = -1
_OVER_THE_PILES = 900
_TURN_TAG = "#0d7268"  # unlike every suit's ink
_REMARK_MS = 1700
_EDGE = 4


class PilePlaces:
    """Draws the outlines of the three piles, with a title and a count under each."""

    def __init__(self, scene: QGraphicsScene) -> None:
        self._scene = scene
        self._outlines = {pile: Sprite() for pile in Pile}
        self.marks = {pile: Sprite(outline) for pile, outline in self._outlines.items()}
        self._titles = {pile: QGraphicsSimpleTextItem() for pile in Pile}
        self._counts = {pile: QGraphicsSimpleTextItem() for pile in Pile}
        self._items = [*self._outlines.values(), *self._titles.values(), *self._counts.values()]
        for item in self._items:
            item.setZValue(_UNDER_THE_CARDS)
            scene.addItem(item)

    def show(self, position: Position, layout: Layout, pixmaps: Pixmaps) -> None:
        for item in self._items:
            item.setVisible(not position.is_won)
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

        font, bold = _font(self._scene, layout), _font(self._scene, layout, bold=True)
        for pile, title, cards in (
            (Pile.STOCK, round_name(position), position.stock),
            (Pile.WASTE, translate("Table", "Waste"), position.waste),
            (Pile.REMOVED, translate("Table", "Removed"), position.removed),
        ):
            below = layout.centre(pile) + QPointF(0, 0.56 * layout.card.height())  # past a mark
            _write(self._titles[pile], title, bold, theme.IVORY, below)
            count = card_count(len(cards)) if cards else ""
            below += QPointF(0, 1.25 * layout.text_size)
            _write(self._counts[pile], count, font, theme.MUTED, below)
        self._make_room(layout)

    def _make_room(self, layout: Layout) -> None:
        """Where the titles would crowd, keep only the round, under both of its piles."""
        stock, waste = self._titles[Pile.STOCK], self._titles[Pile.WASTE]
        gap = layout.text_size / 2
        room = stock.sceneBoundingRect().adjusted(-gap, 0, gap, 0)
        if room.intersects(waste.sceneBoundingRect()):
            waste.hide()
            self._titles[Pile.REMOVED].hide()
            both = layout.rect(Pile.STOCK) | layout.rect(Pile.WASTE)
            stock.setX(both.center().x() - stock.boundingRect().width() / 2)


def _font(scene: QGraphicsScene, layout: Layout, *, bold: bool = False) -> QFont:
    font = theme.scaled_font(scene.font(), 1, bold=bold)
    font.setPixelSize(layout.text_size)
    return font


def _write(
    item: QGraphicsSimpleTextItem, text: str, font: QFont, colour: str, top_centre: QPointF
) -> None:
    item.setFont(font)
    item.setText(text)
    item.setBrush(QColor(colour))
    item.setPos(top_centre.x() - item.boundingRect().width() / 2, top_centre.y())


class StockControls:
    """Draws the turn button under the stock, and a tag that says what a click on the stock does."""

    def __init__(self, scene: QGraphicsScene) -> None:
        self._scene = scene
        self.button, self.tag = _Pill(scene, _UNDER_THE_CARDS), _Pill(scene, _OVER_THE_PILES)

    def show(
        self,
        layout: Layout,
        felt: Felt,
        move: StockMove | None,
        click: Intent | None,
        *,
        is_lit: bool,
    ) -> None:
        """Label the button with `move` and the tag with `click`. None hides that one."""
        font = _font(self._scene, layout, bold=True)
        ground = theme.blend(QColor(theme.FELTS[felt].edge), QColor(theme.IVORY), 0.18).name()
        colours = (theme.INK, theme.IVORY) if is_lit else (theme.IVORY, ground)
        self.button.write(_action_name(move), layout.turn_button, font, colours, layout)
        text = _action_name(click)
        width = QFontMetrics(font).horizontalAdvance(text) + 1.6 * layout.text_size
        tag = QRectF(
            QPointF(), QSizeF(max(width, 0.72 * layout.card.width()), 1.9 * layout.text_size)
        )
        stock = layout.rect(Pile.STOCK)
        tag.moveCenter(stock.center() + QPointF(0, 0.36 * stock.height()))
        colours = (
            (theme.INK, theme.GOLD) if isinstance(click, Removal) else (theme.IVORY, _TURN_TAG)
        )
        self.tag.write(text, tag, font, colours, layout)


def _action_name(intent: Intent | None) -> str:
    if isinstance(intent, Removal):
        return translate("Table", "Remove") if takes_king(intent) else translate("Table", "Pair")
    if intent is TURN:
        return translate("Table", "Turn")
    return translate("Table", "New round") if intent is RECYCLE else ""


class _Pill(Sprite):
    """A word on a rounded ground, painted again only when it changes."""

    def __init__(self, scene: QGraphicsScene, layer: int) -> None:
        super().__init__()
        self.text = ""
        self._painted: object = None
        self.setZValue(layer)
        scene.addItem(self)

    def write(
        self, text: str, rect: QRectF, font: QFont, colours: tuple[str, str], layout: Layout
    ) -> None:
        self.text = text
        self.setVisible(bool(text))
        self.setPos(layout.snap_point(rect.topLeft()))
        looks = (text, rect.size(), font, colours, layout.pixel_ratio)
        if not text or looks == self._painted:
            return
        self._painted = looks
        pixmap = QPixmap((rect.size() * layout.pixel_ratio).toSize())
        pixmap.setDevicePixelRatio(layout.pixel_ratio)
        pixmap.fill(Qt.GlobalColor.transparent)
        box = QRectF(QPointF(), pixmap.deviceIndependentSize()).adjusted(0.5, 0.5, -0.5, -0.5)
        ink, ground = map(QColor, colours)
        with QPainter(pixmap) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QPen(theme.faded(ink, 0.45), 1))
            painter.setBrush(ground)
            painter.drawRoundedRect(box, box.height() / 2, box.height() / 2)
            painter.setPen(ink)
            fit = (box.width() - 4) / QFontMetrics(font).horizontalAdvance(text)
            font = QFont(font)
            font.setPixelSize(max(1, int(font.pixelSize() * min(1, fit))))
            painter.setFont(font)
            painter.drawText(box, Qt.AlignmentFlag.AlignCenter, text)
        self.setPixmap(pixmap)


class Remark(QLabel):
    """A label that shows a few words beside a card for a moment, such as why it can't be taken."""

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
        self._timer = QTimer(self, singleShot=True, interval=_REMARK_MS)
        self._timer.timeout.connect(self.expired)
        self.hide()

    def say(self, text: str, card: QRectF, *, is_covered: bool) -> None:
        """Show the text by a card, hiding neither its rank nor those of the cards that cover it."""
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
        left = max(_EDGE, min(left, self._viewport.width() - self.width() - _EDGE))
        self.move(round(left), round(top))
        self.show()
        self._timer.start()

    def clear_away(self) -> None:
        self._timer.stop()
        self.hide()
