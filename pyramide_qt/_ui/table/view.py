"""The table as a widget: it shows positions, and reports what the player does."""

from collections.abc import Iterable
from functools import cached_property
from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, QSizeF, Qt, QTimer, Signal
from PySide6.QtGui import QFocusEvent, QKeyEvent, QMouseEvent, QResizeEvent, QShowEvent
from PySide6.QtWidgets import QFrame, QGraphicsView, QWidget

from pyramide_qt._engine import intent
from pyramide_qt._engine.cards import Card
from pyramide_qt._engine.game import Game
from pyramide_qt._engine.position import TURN, Move, Position, Removal, StockMove
from pyramide_qt._engine.spots import COVERING_SLOTS, Pile, Spot
from pyramide_qt._options import Options
from pyramide_qt._ui.parts.screens import has_focus_within
from pyramide_qt._ui.parts.speech import announce
from pyramide_qt._ui.table.access import AccessibleCards
from pyramide_qt._ui.table.captions import Remark
from pyramide_qt._ui.table.keys import ARROWS, nearest_stop, stop_after, typed_rank, typed_spot
from pyramide_qt._ui.table.marks import STEPS, Highlights, Mark, gathered, moved_by
from pyramide_qt._ui.table.motion import Motion
from pyramide_qt._ui.table.pointer import Click, Drop, Pointer, Turn
from pyramide_qt._ui.table.scene import TableScene
from pyramide_qt._words.cards import refusal_text
from pyramide_qt._words.language import translate

if TYPE_CHECKING:
    from pyramide_qt._ui.table.memory import CardMemory

_DESCRIBE_AFTER_MS = 150


class TableView(QGraphicsView):
    """The table of the game, of a replay and of the help.

    It works out what a click, a drag or a key means for the cards that it shows, and emits that as
    `intended`. Its owner plays it, and shows the result.
    """

    intended = Signal(object)  # an Intent
    entered = Signal(object)  # the Enter key, with the Spot under the cursor or None
    advanced = Signal()  # Space, or the button under the stock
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
        # Qt loses track of what needs repainting when a paint comes between a move and its update,
        # and would leave ghosts of cards and marks.
        self.setViewportUpdateMode(QGraphicsView.ViewportUpdateMode.FullViewportUpdate)
        self.setInteractive(False)  # the items take no events: input is tested against the layout
        self.setAcceptDrops(False)
        self.viewport().setAcceptDrops(False)
        self.viewport().setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.viewport().setMouseTracking(True)
        self.setAccessibleName(translate("Speech", "Card table"))
        self.cursor_spot: Spot | None = None
        self.passed_by_click: Position | None = None  # where a click last turned past a pair
        self._playable = True
        self._highlights = Highlights()
        self._unseen = position.unseen
        self._memory: CardMemory | None = None
        self._spent_spot: Spot | None = None  # where the last click selected or removed a card
        self._pairing_spot: Spot | None = None  # where a second click would take the pair
        self.card_scene.sharpened.connect(self._show_memory)
        self._pointer = Pointer(self.card_scene)
        self._remark = Remark(self.viewport())
        self._remark.expired.connect(self._clear_remark)
        # At launch and while resizing, the screen reader's buttons are updated after the paint.
        self._access_timer = QTimer(self, singleShot=True, interval=_DESCRIBE_AFTER_MS)
        self._access_timer.timeout.connect(self._update_access)
        self.advanced.connect(lambda: self.intended.emit(self._board.advance()))

    @property
    def position(self) -> Position:
        return self.card_scene.position

    @property
    def _board(self) -> intent.Board:
        return intent.Board(Game.starting_at(self.position), self._highlights.selected)

    def pick(self, spot: Spot | None) -> None:
        """Choose the card at `spot` as the keyboard does. None lets go of the selected card."""
        self.intended.emit(self._board.pick(spot))

    def show_position(
        self, position: Position, how: Motion | Move = Motion.GLIDE, unseen: int | None = None
    ) -> None:
        """Show a position and clear all marks. If `how` is a move, the cards act it out.

        Pass the game's `unseen` if the player has seen more of the stock, as after an undo.
        """
        self._pointer.cancel()
        self._highlights = Highlights()
        self._unseen = position.unseen if unseen is None else unseen
        self.card_scene.show_position(position, how)
        if self.cursor_spot is not None:
            self.cursor_spot = nearest_stop(self.cursor_spot, position, self.card_scene.layout)
        self._refresh()

    def show_selection(self, card: Card | None) -> None:
        self._highlights.selected = card
        self.card_scene.lift(card)
        self._clear_remark()
        self._update_access()

    def show_hint(self, move: Move | None) -> None:
        self._highlights.hint = move
        self._update_marks()

    def show_explanation(
        self,
        wrong: Move | None = None,
        stranded: Iterable[Card] = (),
        needed: Iterable[Card] = (),
        chain: Iterable[Card] = (),
        useless: Iterable[Card] = (),
    ) -> None:
        """Mark a wrong move, the stranded cards, the partners of use and of none, and a chain."""
        self._highlights.explained = [
            *((each, Mark.WRONG) for each in moved_by(wrong)),
            *((card, Mark.STRANDED) for card in stranded),
            *((card, Mark.NEEDED) for card in needed),
            *((card, Mark.USELESS) for card in useless),
            *zip(chain, STEPS, strict=False),
        ]
        self._update_marks()
        self._show_memory()

    def show_cursor(self) -> None:
        if self.cursor_spot is None:
            self._move_cursor(Qt.Key.Key_Down)

    def show_refusal(self, refusal: intent.Refusal) -> None:
        spot: Spot = Pile.STOCK
        if isinstance(refusal, intent.Mismatch):
            spot = self.position.playable()[refusal.second]
        elif isinstance(refusal, intent.Covered):
            spot = refusal.slot
        self._highlights.covering = COVERING_SLOTS[spot] if isinstance(spot, int) else ()
        text, card = refusal_text(refusal, self.position), self.card_scene.layout.rect(spot)
        self._remark.say(text, card, is_covered=isinstance(refusal, intent.Covered))
        self._update_marks()

    def set_options(self, options: Options) -> None:
        self._pointer.cancel()
        self.card_scene.set_options(options)
        self._refresh()

    def set_playable(self, playable: bool) -> None:
        """Allow or forbid dragging and the keyboard cursor. Clicks and keys are still reported."""
        self._playable = playable
        if not playable:
            self._pointer.cancel()
        self._update_marks()

    def set_face_down(self, is_face_down: bool) -> None:
        if is_face_down != self.card_scene.is_face_down:
            self.card_scene.set_face_down(is_face_down)
            self._refresh()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._press(event, clicks=True)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        # Qt sends this in place of the second press, which must not click a card just uncovered.
        spent = self._spent_spot
        again = spent is not None and self.card_scene.layout.rect(spent).contains(event.position())
        pair = intent.only_pair(self.position, self._pairing_spot)
        is_on_it = self._pointer.spot_at(event.position()) == self._pairing_spot
        self._press(event, clicks=not again, pair=pair if is_on_it else None)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._pointer.hover(event.position()) or self._pointer.is_pressed:
            if self._playable:
                self._pointer.move(event.position())
            self._update_marks()

    def leaveEvent(self, event: QEvent) -> None:
        if self._pointer.hover(None):
            self._update_marks()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if event.button() is not Qt.MouseButton.LeftButton:
            return
        self.mouseMoveEvent(event)
        match self._pointer.release():
            case Click(spot):
                self._click(spot)
            case Drop(move) if move:
                self.intended.emit(move)
            case Turn():
                self.advanced.emit()
        self.card_scene.send_cards_home()
        self._update_marks()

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
        elif self._playable and (rank := typed_rank(event)):
            if not event.isAutoRepeat():
                self._pick_rank(rank)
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
            self._refresh()
        return super().event(event)

    @cached_property
    def _access(self) -> AccessibleCards:
        access = AccessibleCards(self)
        access.card_pressed.connect(self.pick)
        access.stock_pressed.connect(self.advanced)
        return access

    def _pick_rank(self, rank: int) -> None:
        position, layout = self.position, self.card_scene.layout
        selected = self._highlights.selected
        spot, is_one_of_several = typed_spot(rank, position, selected, self.cursor_spot, layout)
        if spot is None:
            text = translate("Table", "No such card is free")
            self._remark.say(text, layout.rect(0), is_covered=True)
            announce(self, text)
        elif is_one_of_several:  # Enter decides, since the wrong partner can lose the game
            self.cursor_spot = spot
            self._refresh()
            text = translate("Table", "Enter takes this one. The same key again picks the next.")
            self._remark.say(text, layout.rect(spot), is_covered=False)
            announce(self, text)
        else:
            if selected and selected.rank == rank and selected != position.card_at(spot):
                self.pick(None)  # or the two would be taken for a pair that failed
            self.pick(spot)

    def _move_cursor(self, key: int) -> None:
        self.cursor_spot = stop_after(self.cursor_spot, key, self.position, self.card_scene.layout)
        self._update_access()
        self._update_marks()

    def _fit(self, *, quickly: bool) -> None:
        self._pointer.cancel()
        self.card_scene.fit(
            QSizeF(self.viewport().size()), self.devicePixelRatioF(), quickly=quickly
        )
        self._clear_remark()
        if quickly and self._memory:
            self._memory.stretch(self.card_scene.layout)
        else:
            self._show_memory()
        self._access_timer.start()

    def _press(self, event: QMouseEvent, *, clicks: bool, pair: Move | None = None) -> None:
        self.touched.emit()
        self._pairing_spot = None
        if event.button() is Qt.MouseButton.RightButton and not self._pointer.is_pressed:
            spot = self._pointer.spot_at(event.position())
            if self._playable and (pair := intent.only_pair(self.position, spot)):
                self.intended.emit(pair)
            elif self._playable and clicks:
                self.pick(spot)
        elif event.button() is Qt.MouseButton.LeftButton:
            self._spent_spot = self.cursor_spot = None
            if pair:
                self.intended.emit(pair)
            else:
                self._pointer.press(event.position(), clicks=clicks)
            self._update_marks()

    def _meaning_of_click(self, spot: Spot | None) -> intent.Intent:
        board = self._board
        return board.pick(spot) if self.card_scene.options.click_picks else board.click(spot)

    def _click(self, spot: Spot | None) -> None:
        """Report a click, and note what it did, in case it is the first half of a double click."""
        before, selected, was_playable = self.position, self._highlights.selected, self._playable
        meaning = self._meaning_of_click(spot)
        if meaning is TURN and intent.stock_card_pairs(before):
            self.passed_by_click = before
        self.intended.emit(meaning)
        now_selected = self._highlights.selected
        if self.position.removed != before.removed or now_selected not in (None, selected):
            self._spent_spot = spot
        if was_playable and self.position == before and now_selected != selected:
            self._pairing_spot = spot

    def _refresh(self) -> None:
        self._clear_remark()
        self._show_memory()
        window = self.window().windowHandle()
        if window and window.isExposed():
            self._update_access()
        else:  # describe it once, however often it changes before the window shows
            self._access_timer.start()

    def _cancel_drag(self) -> None:
        self._pointer.cancel()
        self._update_marks()

    def _clear_remark(self) -> None:
        self._remark.clear_away()
        self._highlights.covering = ()
        self._update_marks()

    def _update_access(self) -> None:
        had_focus = has_focus_within(self)
        shown = None if self.card_scene.is_face_down or self.position.is_won else self.position
        self._access.describe(shown, self._highlights.selected, self.card_scene.layout)
        if shown and had_focus and self.cursor_spot is not None:
            self._access.focus(self.cursor_spot)

    def _update_marks(self) -> None:
        scene, pointer, position = self.card_scene, self._pointer, self.position
        marks = [*self._highlights.marks(position), (pointer.drop_target, Mark.SELECTED)]
        if self._playable:
            marks.append((self.cursor_spot, Mark.FOCUSED))
        selected, dragged = self._highlights.selected, pointer.dragged_from
        in_hand = selected if dragged is None else position.card_at(dragged)
        if scene.options.mark_partners and in_hand in position.playable():
            marks += ((spot, Mark.PARTNER) for spot in position.partners(in_hand).values())
        # Face down, a partner's mark would tell its rank.
        scene.show_marks({} if scene.is_face_down else gathered(marks))

        in_play = self._playable and not scene.is_face_down and not position.is_won
        click = self._meaning_of_click(Pile.STOCK)
        is_ambiguous = in_play and dragged is None and position.is_face_up(Pile.STOCK)
        is_worth_a_tag = isinstance(click, Removal) or (click is TURN and pointer.is_over_stock)
        scene.stock_controls.show(
            scene.layout,
            self.card_scene.options.felt,
            position.stock_move() if in_play else None,
            click if is_ambiguous and is_worth_a_tag else None,
            is_lit=pointer.is_over_button or isinstance(self._highlights.hint, StockMove),
        )

    def _show_memory(self) -> None:
        scene = self.card_scene
        if not (self._memory or scene.options.show_counter or scene.options.spread_piles):
            return
        from pyramide_qt._ui.table.memory import CardMemory, Known  # not at every launch

        marks = gathered(self._highlights.explained)
        known = Known(self.position, self._unseen, marks, scene.options)
        self._memory = self._memory or CardMemory(scene, self.viewport())
        self._memory.show(
            None if scene.is_face_down or self.position.is_won else known, scene.layout
        )
