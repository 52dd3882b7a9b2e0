"""The real table, cropped to the rows in use, with a step's numbers on it."""

from PySide6.QtCore import QPointF, QRectF, QSize, QSizeF, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QPen, QResizeEvent
from PySide6.QtWidgets import QApplication, QWidget

from pyramide_qt._engine.position import Move, Position
from pyramide_qt._engine.spots import Pile, Spot
from pyramide_qt._options import Options
from pyramide_qt._ui.help.badge import badge_radius, paint_badge
from pyramide_qt._ui.help.lesson import Edge, Note, Step
from pyramide_qt._ui.help.page import round_corners
from pyramide_qt._ui.table.layout import Layout
from pyramide_qt._ui.table.motion import Motion
from pyramide_qt._ui.table.view import TableView

_LEAST_HEIGHT = 170
# Any table so wide that its height alone decides the size of the cards.
_WIDE_TABLE = QSizeF(4000, 1000)
_ROOM_FOR_NUMBERS = 0.45  # under the last row, in card widths


class Picture(QWidget):
    def __init__(self, step: Step, options: Options) -> None:
        super().__init__()
        self.table = TableView(step.position, options, self)
        self._overlay = _Overlay(self.table, step.notes, self)
        self._share_shown = _share_in_use(step.position)
        self.setMinimumHeight(_LEAST_HEIGHT)

    def show_position(self, position: Position, how: Motion | Move) -> None:
        size = self._table_size(position)
        # Fitted first, or the resize would cut the cards' flight short.
        self.table.card_scene.fit(QSizeF(size), self.devicePixelRatioF(), quickly=False)
        self.table.resize(size)
        self.table.show_position(position, how)
        self._overlay.update()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.table.resize(self._table_size(self.table.position))
        self._overlay.resize(self.size())

    def _table_size(self, position: Position) -> QSize:
        """Its empty rows hang below the picture, so the cards are larger. A win needs them all."""
        share = 1 if position.is_won else self._share_shown
        return QSize(self.width(), round(self.height() / share))


def _share_in_use(position: Position) -> float:
    layout = Layout(_WIDE_TABLE)
    last_slot = max(slot for slot, card in enumerate(position.pyramid) if card)
    bottom = layout.rect(last_slot).bottom() + _ROOM_FOR_NUMBERS * layout.card.width()
    return min(1, bottom / _WIDE_TABLE.height())


class _Overlay(QWidget):
    """The numbers, the rounded corners and the ring that shows the keyboard's focus."""

    def __init__(self, table: TableView, notes: tuple[Note, ...], parent: QWidget) -> None:
        super().__init__(parent)
        self._table = table
        self._start = table.position
        self._notes = notes
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        app = QApplication.instance()
        assert isinstance(app, QApplication)
        app.focusChanged.connect(self._follow_focus)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            self._paint_frame(painter)
            for number, note in enumerate(self._notes, 1):
                for spot in note.spots:
                    if self._still_applies(spot):
                        self._paint_number(painter, number, spot, note.edge)

    def _still_applies(self, spot: Spot) -> bool:
        """A number leaves its card when play has removed or uncovered it."""
        now, start = self._table.position, self._start
        if isinstance(spot, Pile):
            return not now.is_won
        return now.card_at(spot) is not None and now.covering(spot) == start.covering(spot)

    def _follow_focus(self) -> None:
        self.update()

    def _paint_frame(self, painter: QPainter) -> None:
        round_corners(painter, self)
        focused = QApplication.focusWidget()
        if focused and self._table.isAncestorOf(focused):
            painter.setPen(QPen(Qt.GlobalColor.white, 2))
            painter.drawRoundedRect(QRectF(self.rect()).adjusted(4, 4, -4, -4), 7, 7)

    def _paint_number(self, painter: QPainter, number: int, spot: Spot, edge: Edge) -> None:
        card = self._table.card_scene.layout.showing_rect(self._table.position, spot)
        radius = badge_radius(self)
        outward = QPointF(*edge.value)
        reach = (card.height() if edge is Edge.BELOW else card.width()) / 2 + 1.4 * radius
        centre = card.center() + outward * reach
        if edge is Edge.RIGHT:  # high up, where the pyramid is narrow and leaves room
            centre.setY(card.top() + card.width() / 4)
        margin = radius + 2
        centre.setX(max(margin, centre.x()))
        centre.setY(min(centre.y(), self.height() - margin))
        paint_badge(painter, number, centre, radius, pointing=-outward)
