"""The cards on the felt. The scene decides nothing: it shows the position that it is given."""

import math
from collections.abc import Mapping
from operator import attrgetter

from PySide6.QtCore import QObject, QPointF, QRect, QRectF, QSizeF, QTimer, Signal
from PySide6.QtGui import QFontInfo, QPainter, QPixmap
from PySide6.QtWidgets import QGraphicsScene

from pyramide_qt._engine.cards import Card
from pyramide_qt._engine.position import Move, Position
from pyramide_qt._engine.spots import Pile, Spot
from pyramide_qt._options import Options
from pyramide_qt._ui.art.felt import paint_felt
from pyramide_qt._ui.table import celebration, motion
from pyramide_qt._ui.table.captions import PilePlaces, StockControls
from pyramide_qt._ui.table.layout import Layout
from pyramide_qt._ui.table.marks import Mark
from pyramide_qt._ui.table.motion import GLIDE, JUMP, NUDGE, CardItem, Flight, Motion, Sprite
from pyramide_qt._ui.table.pixmaps import Pixmaps
from pyramide_qt._ui.table.placement import (
    Placement,
    face_down,
    placements,
    whole_pack,
)

# The old pixmaps are stretched while the window is resized, and repainted this long afterwards.
_SHARPEN_AFTER_MS = 250
_TIDY_AFTER_MS = 50
_visual_options = attrgetter(
    *("four_colours", "large_print", "back", "show_values", "dim_covered"),
    *("left_handed", "show_counter", "spread_piles"),
)


class TableScene(QGraphicsScene):
    """Holds the 52 card items, and flies each to its new place when the position changes."""

    sharpened = Signal()  # a resize has come to rest, and all is painted at its true size

    def __init__(self, position: Position, options: Options, parent: QObject) -> None:
        super().__init__(parent)
        self.setItemIndexMethod(QGraphicsScene.ItemIndexMethod.NoIndex)
        self.position = position
        self.options = options
        self.layout = Layout(QSizeF())
        self._lifted: Card | None = None
        self.is_face_down = False
        self._marks: Mapping[Spot, frozenset[Mark]] = {}
        self._marked: list[Sprite] = []
        self._pixmaps = Pixmaps(self.layout, options)
        self._pile_places = PilePlaces(self)
        self.stock_controls = StockControls(self)
        self._felt: QPixmap | None = None
        self.sun: celebration.Sun | None = None
        self.cards = {
            card: CardItem(card, self._pixmaps, placement, self)
            for card, placement in self._targets().items()
        }
        for item in self.cards.values():
            self.addItem(item)
        self._sharpen = QTimer(self, singleShot=True, interval=_SHARPEN_AFTER_MS)
        self._sharpen.timeout.connect(self._repaint)
        self._sharpen.timeout.connect(self.sharpened)
        self._tidy = QTimer(self, singleShot=True, interval=_TIDY_AFTER_MS)
        self._tidy.timeout.connect(self._hide_buried_cards)

    @property
    def at_rest(self) -> bool:
        return not any(item.moving for item in self.cards.values())

    def fit(self, size: QSizeF, pixel_ratio: float, *, quickly: bool) -> None:
        if (size, pixel_ratio) == (self.layout.size, self.layout.pixel_ratio):
            return
        self._measure(size, pixel_ratio)
        self.setSceneRect(QRectF(QPointF(), size))
        if quickly:
            self._sharpen.start()
            self._lay_out()
        else:
            self._repaint()

    def set_options(self, options: Options) -> None:
        before, self.options = self.options, options
        if options.felt is not before.felt:
            self._felt = None
            self.update()
        if _visual_options(options) != _visual_options(before):
            self._measure(self.layout.size, self.layout.pixel_ratio)
            self._repaint()

    def set_face_down(self, is_face_down: bool) -> None:
        self.is_face_down = is_face_down
        self._fly_cards(motion.turning_flights(self.position), GLIDE)

    def show_position(self, position: Position, how: Motion | Move = Motion.GLIDE) -> None:
        self.position, self._lifted = position, None
        self.refresh_places()
        if position.is_won:
            self._fly_cards(celebration.victory_flights(position), GLIDE)
        elif how is Motion.DEAL:
            self._gather_on_stock()
            self._fly_cards(motion.deal_flights(position), GLIDE)
        elif how is Motion.GLIDE:
            self._fly_cards({}, GLIDE)
        else:
            whereabouts = {card: item.pos() for card, item in self.cards.items()}
            width = self.layout.card.width()
            self._fly_cards(motion.move_flights(how, position, whereabouts, width), GLIDE)

    def lift(self, card: Card | None) -> None:
        if card != self._lifted:
            self._lifted = card
            self._fly_cards({}, NUDGE)

    def send_cards_home(self) -> None:
        self._fly_cards({}, GLIDE)

    def show_marks(self, marks: Mapping[Spot, frozenset[Mark]]) -> None:
        for sprite in self._marked:
            sprite.setPixmap(QPixmap())
        self._marks, self._marked = marks, []
        for spot, kinds in marks.items():
            if card := self.position.card_at(spot):
                self._marked.append(self.cards[card].mark)
            elif isinstance(spot, Pile):
                self._marked.append(self._pile_places.marks[spot])
            else:
                continue
            self._marked[-1].show_pixmap(self._pixmaps.marks(kinds))

    def refresh_places(self) -> None:
        self._pile_places.show(self.position, self.layout, self._pixmaps)
        if celebration.is_all_cleared(self.position):
            rise_ms = motion.paced(celebration.SUNRISE_MS, self.options.pace)
            self.sun = self.sun or celebration.Sun(self, rise_ms)
            self.sun.fit(self.layout)
        elif self.sun:
            self.sun.remove()
            self.sun = None

    def drawBackground(self, painter: QPainter, rect: QRectF | QRect) -> None:
        table = self.sceneRect()
        if self._felt is None:
            pixels = table.size() * self.layout.pixel_ratio
            self._felt = QPixmap(math.ceil(pixels.width()), math.ceil(pixels.height()))
            self._felt.setDevicePixelRatio(self.layout.pixel_ratio)
            with QPainter(self._felt) as felt_painter:
                paint_felt(
                    felt_painter,
                    QRectF(QPointF(), self._felt.deviceIndependentSize()),
                    self.options.felt,
                )
        spare = self._felt.deviceIndependentSize() - table.size()
        if min(spare.width(), spare.height()) >= 0:  # cropping is quicker than stretching
            corner = QPointF(-spare.width() / 2, -spare.height())
            painter.drawPixmap(self.layout.snap_point(corner), self._felt)
        else:
            painter.drawPixmap(table, self._felt, QRectF(self._felt.rect()))

    def _measure(self, size: QSizeF, pixel_ratio: float) -> None:
        self.layout = Layout(size, pixel_ratio, self.options, QFontInfo(self.font()).pixelSize())

    def _targets(self) -> dict[Card, Placement]:
        if self.position.is_won:
            return celebration.victory(self.layout, self.position)
        placed = placements(self.layout, self.position, self._lifted)
        return face_down(placed) if self.is_face_down else placed

    def _jump(self) -> None:
        if self.layout.size.isEmpty():
            return  # not shown yet
        for card, target in self._targets().items():
            self.cards[card].fly_to(target, JUMP)
            if target.buried:
                self.cards[card].hide()

    def _fly_cards(self, flights: dict[Card, Flight], usual: Flight) -> None:
        """Start a flight for each card whose place has changed: its own, or else the usual one."""
        if self.layout.size.isEmpty():
            return  # not shown yet
        for card, target in self._targets().items():
            item = self.cards[card]
            if item.target._replace(buried=target.buried) != target:
                item.fly_to(target, flights.get(card, usual).at(self.options.pace))
            elif item.moving:
                item.target = target
            elif item.target != target:
                item.fly_to(target, JUMP)
        self._hide_buried_cards()

    def _gather_on_stock(self) -> None:
        for card, place in whole_pack(self.layout, self.position).items():
            self.cards[card].hide()
            self.cards[card].fly_to(place, JUMP)

    def _hide_buried_cards(self) -> None:
        """Hide the cards deep in the piles once all have landed. Sooner, a pile would blink."""
        if not self.at_rest:
            self._tidy.start()
            return
        for item in self.cards.values():
            if item.target.buried:
                item.hide()

    def _repaint(self) -> None:
        self._sharpen.stop()
        self._felt = None
        self.update()
        self._pixmaps = Pixmaps(self.layout, self.options)
        self._lay_out()

    def _lay_out(self) -> None:
        stretch = self.layout.card.width() / self._pixmaps.card_size.width()
        for item in self.cards.values():
            item.use_pixmaps(self._pixmaps, stretch)
        self._jump()
        self.refresh_places()
        self.show_marks(self._marks)
