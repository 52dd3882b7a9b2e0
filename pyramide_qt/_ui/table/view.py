"""The table as a widget: it shows positions, and reports what the player does."""

from collections import defaultdict
from collections.abc import Iterable

from PySide6.QtCore import QEvent, QSizeF, Qt, QTimer, Signal
from PySide6.QtGui import QFocusEvent, QKeyEvent, QMouseEvent, QResizeEvent, QShowEvent
from PySide6.QtWidgets import QFrame, QGraphicsView, QWidget

from pyramide_qt._engine import intent
from pyramide_qt._engine.cards import Card
from pyramide_qt._engine.position import Move, Position, Removal
from pyramide_qt._engine.spots import COVERING_SLOTS, Pile, Spot
from pyramide_qt._options import Options
from pyramide_qt._ui.table.access import AccessibleCards
from pyramide_qt._ui.table.captions import Remark
from pyramide_qt._ui.table.layout import ARROWS, nearest_stop, stop_after
from pyramide_qt._ui.table.motion import Motion
from pyramide_qt._ui.table.pixmaps import Mark
from pyramide_qt._ui.table.pointer import Click, Drop, Pointer
from pyramide_qt._ui.table.scene import TableScene
from pyramide_qt._ui.widgets import has_focus_within
from pyramide_qt._words.cards import refusal_text
from pyramide_qt._words.language import translate

_DESCRIBE_AFTER_MS = 25


class TableView(QGraphicsView):
    """The table of the game, of a replay and of the help. Its owner decides what input means."""

    clicked = Signal(object)  # a Spot, or None for the bare table
    picked = Signal(object)  # a Spot, by a screen reader
    entered = Signal(object)  # the Enter key, with the Spot under the cursor or None
    dropped = Signal(object)  # a Move
    advanced = Signal()  # Space
    escaped = Signal()
    touched = Signal()  # any press or key, whatever came of it

    def __init__(self, position: Position, options: Options, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.setViewport(QWidget())  # PySide is slow to work out the type of one that Qt makes
        self.card_scene = TableScene(position, options, self)
        self.setScene(self.card_scene)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setAlignment(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignTop)
        self.setCacheMode(QGraphicsView.CacheModeFlag.CacheBackground)
        self.setInteractive(False)  # the items take no events: input is tested against the layout
        self.setAcceptDrops(False)
        self.viewport().setAcceptDrops(False)
        self.viewport().setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.setAccessibleName(translate("Speech", "Card table"))
        self.cursor_spot: Spot | None = None
        self._playable = True
        self._selected: Card | None = None
        self._hint: Move | None = None
        self._explained: list[tuple[Card | Pile, Mark]] = []
        self._covering: tuple[int, ...] = ()
        self._spent_spot: Spot | None = None
        self._pointer = Pointer(self.card_scene)
        self._remark = Remark(self.viewport())
        self._remark.expired.connect(self._clear_remark)
        # While resizing, laying the unseen buttons out can wait for the paint.
        self._describing = QTimer(self, singleShot=True, interval=_DESCRIBE_AFTER_MS)
        self._describing.timeout.connect(self._describe)
        self._access = AccessibleCards(self.viewport())
        self._access.card_pressed.connect(self.picked)
        self._access.stock_pressed.connect(self.advanced)

    @property
    def position(self) -> Position:
        return self.card_scene.position

    def show_position(self, position: Position, how: Motion | Move = Motion.GLIDE) -> None:
        """Given the move that led there, the cards act it out. All marks are cleared."""
        self._pointer.cancel()
        self._selected = self._hint = None
        self._explained = []
        self.card_scene.show_position(position, how)
        if self.cursor_spot is not None:
            self.cursor_spot = nearest_stop(self.cursor_spot, position, self.card_scene.layout)
        self._clear_remark()
        self._describe()

    def show_selection(self, card: Card | None) -> None:
        self._selected = card
        self.card_scene.lift(card)
        self._clear_remark()
        self._describe()

    def show_hint(self, move: Move | None) -> None:
        self._hint = move
        self._mark()

    def show_explanation(
        self, wrong: Move | None = None, stranded: Iterable[Card] = (), needed: Iterable[Card] = ()
    ) -> None:
        """Mark a wrong move, the cards that it strands, and the partners that those needed."""
        moved = wrong.cards if isinstance(wrong, Removal) else [Pile.STOCK] if wrong else []
        self._explained = [
            *((card, Mark.WRONG) for card in moved),
            *((card, Mark.STRANDED) for card in stranded),
            *((card, Mark.NEEDED) for card in needed),
        ]
        self._mark()

    def show_cursor(self) -> None:
        if self.cursor_spot is None:
            self._move_cursor(Qt.Key.Key_Down)

    def show_refusal(self, refusal: intent.Refusal) -> None:
        spot: Spot = Pile.STOCK
        if isinstance(refusal, intent.Mismatch):
            spot = self.position.playable()[refusal.second]
        elif isinstance(refusal, intent.Covered):
            spot = refusal.slot
        self._covering = COVERING_SLOTS[spot] if isinstance(spot, int) else ()
        text, card = refusal_text(refusal, self.position), self.card_scene.layout.rect(spot)
        self._remark.say(text, card, is_covered=isinstance(refusal, intent.Covered))
        self._mark()

    def set_options(self, options: Options) -> None:
        self.card_scene.set_options(options)
        self._mark()

    def set_playable(self, playable: bool) -> None:
        """When not, cards can't be dragged and there is no cursor. Clicks and keys still report."""
        self._playable = playable
        if not playable:
            self._cancel_drag()

    def set_face_down(self, is_face_down: bool) -> None:
        if is_face_down != self.card_scene.is_face_down:
            self.card_scene.set_face_down(is_face_down)
            self._clear_remark()
            self._describe()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._press(event, clicks=True)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        # Qt sends this in place of the second press. A removed card no longer hit-tests.
        spent = self._spent_spot
        again = spent is not None and self.card_scene.layout.rect(spent).contains(event.position())
        self._press(event, clicks=not again)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._playable:
            self._pointer.move(event.position())
            self._mark()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if event.button() is not Qt.MouseButton.LeftButton:
            return
        self.mouseMoveEvent(event)
        match self._pointer.release():
            case Click(spot):
                self._click(spot)
            case Drop(move) if move:
                self.dropped.emit(move)
        self.card_scene.send_cards_home()
        self._mark()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        self.touched.emit()
        key = event.key()
        if key in ARROWS and self._playable:
            self._move_cursor(key)
        elif key in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            if not event.isAutoRepeat():
                self.entered.emit(self.cursor_spot)
        elif key == Qt.Key.Key_Space:
            if not event.isAutoRepeat():  # a held key would run through every round
                self.advanced.emit()
        elif key == Qt.Key.Key_Escape:
            self._cancel_drag()
            self.escaped.emit()
        else:
            event.ignore()

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        self._cancel_drag()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        if self.isVisible():
            self._fit(quickly=not self.card_scene.layout.size.isEmpty())

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self._fit(quickly=False)

    def event(self, event: QEvent) -> bool:
        if event.type() is QEvent.Type.DevicePixelRatioChange and self.isVisible():
            self._fit(quickly=False)
        elif event.type() is QEvent.Type.LanguageChange:
            self.setAccessibleName(translate("Speech", "Card table"))
            self.card_scene.refresh_places()
            self._describe()
        return super().event(event)

    def _move_cursor(self, key: int) -> None:
        self.cursor_spot = stop_after(self.cursor_spot, key, self.position, self.card_scene.layout)
        self._describe()
        self._mark()

    def _fit(self, *, quickly: bool) -> None:
        self._cancel_drag()
        self.card_scene.fit(
            QSizeF(self.viewport().size()), self.devicePixelRatioF(), quickly=quickly
        )
        self.resetCachedContent()
        self._clear_remark()
        self._describing.start()

    def _press(self, event: QMouseEvent, *, clicks: bool) -> None:
        if event.button() is Qt.MouseButton.LeftButton:
            self.touched.emit()
            self._spent_spot = self.cursor_spot = None
            self._pointer.press(event.position(), clicks=clicks)
            self._mark()

    def _click(self, spot: Spot | None) -> None:
        """Note a click that selected or removed a card: a double click must not act twice."""
        removed, selected = self.position.removed, self._selected
        self.clicked.emit(spot)
        if self.position.removed != removed or self._selected not in (None, selected):
            self._spent_spot = spot

    def _cancel_drag(self) -> None:
        self._pointer.cancel()
        self._mark()

    def _clear_remark(self) -> None:
        self._remark.clear_away()
        self._covering = ()
        self._mark()

    def _describe(self) -> None:
        had_focus = has_focus_within(self)
        shown = None if self.card_scene.is_face_down or self.position.is_won else self.position
        self._access.describe(shown, self._selected, self.card_scene.layout)
        if shown and had_focus and self.cursor_spot is not None:
            self._access.focus(self.cursor_spot)

    def _mark(self) -> None:
        position = self.position
        playable = position.playable()
        marks: defaultdict[Spot | None, set[Mark]] = defaultdict(set)
        marks[self._pointer.drop_target].add(Mark.SELECTED)
        if self._playable:
            marks[self.cursor_spot].add(Mark.FOCUSED)
        for slot in self._covering:
            marks[slot].add(Mark.COVERING)
        for what, mark in self._explained:
            marks[what if isinstance(what, Pile) else position.spot_of(what)].add(mark)
        if isinstance(self._hint, Removal):
            for card in self._hint.cards:
                marks[playable.get(card)].add(Mark.HINTED)
        elif self._hint:
            marks[Pile.STOCK].add(Mark.HINTED)
        if self._selected:
            marks[playable.get(self._selected)].add(Mark.SELECTED)
        dragged = self._pointer.dragged_from
        in_hand = self._selected if dragged is None else position.card_at(dragged)
        if in_hand in playable and self.card_scene.options.mark_partners:
            for spot in position.partners(in_hand).values():
                marks[spot].add(Mark.PARTNER)
        shown = (
            {} if self.card_scene.is_face_down else marks
        )  # a partner's mark would tell its rank
        self.card_scene.show_marks({s: frozenset(m) for s, m in shown.items() if s is not None})
