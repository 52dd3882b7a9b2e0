"""A lesson on its page: the real table with numbers on it, the notes, and the exercise."""

from collections.abc import Iterator

from PySide6.QtCore import QPointF, QRectF, QSize, QSizeF, Qt
from PySide6.QtGui import (
    QColor,
    QKeySequence,
    QPainter,
    QPainterPath,
    QPaintEvent,
    QPen,
    QPolygonF,
    QResizeEvent,
    QShortcut,
)
from PySide6.QtWidgets import QApplication, QHBoxLayout, QPushButton, QWidget

from pyramide_qt._engine.game import Game
from pyramide_qt._engine.intent import Board, Covered, Intent, Mismatch, Refusal, Select, StockSpent
from pyramide_qt._engine.position import TURN, Move, Position, Removal, StockMove
from pyramide_qt._engine.spots import SLOT_ROWS, Pile, Spot
from pyramide_qt._options import Options
from pyramide_qt._ui.art import theme
from pyramide_qt._ui.help.lessons import Lesson, LessonTask
from pyramide_qt._ui.help.page import HelpPage, Passage, Tip
from pyramide_qt._ui.parts.screens import has_focus_within
from pyramide_qt._ui.parts.speech import announce
from pyramide_qt._ui.parts.widgets import GAP, RADIUS
from pyramide_qt._ui.table.layout import Layout
from pyramide_qt._ui.table.motion import Motion
from pyramide_qt._ui.table.view import TableView
from pyramide_qt._words.cards import card_name, refusal_text
from pyramide_qt._words.language import translate

_LEAST_HEIGHT = 170
_DIGITS_FOR_THREE = 76  # the width that three notes need, side by side
_ROOM_FOR_NUMBERS = 0.45  # under the last row, in card widths
_BADGE_RADIUS = 0.72  # in lines of text


class LessonPage(HelpPage):
    def __init__(self, lesson: Lesson, options: Options) -> None:
        super().__init__(lesson.title, lesson.lead)
        picture = _Picture(lesson, options)
        self.table, self.overlay = picture.table, picture.overlay
        notes = [_Note(number, *note) for number, note in enumerate(lesson.notes.values(), 1)]
        self._row = QHBoxLayout()
        if len(notes) == 3:
            self.column.addLayout(self._row)
            for note in notes:
                self._row.addWidget(note)
        else:
            self.add_grid(notes, columns=2)
        if lesson.exercise:
            tip = _TaskTip(lesson.exercise, picture)
            # Tab follows the order of adding: the task, the cards, and then the button.
            self.column.addWidget(tip)
            self.column.insertWidget(1, picture, 1)
            tip.row.addWidget(tip.again)
        else:
            self.column.insertWidget(1, picture, 1)
            self.table.set_playable(False)
            self.table.setFocusPolicy(Qt.FocusPolicy.NoFocus)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        is_wide = self.width() >= _DIGITS_FOR_THREE * self.fontMetrics().horizontalAdvance("0")
        ways = QHBoxLayout.Direction
        self._row.setDirection(ways.LeftToRight if is_wide else ways.TopToBottom)
        self._row.setSpacing(GAP if is_wide else 2)
        for index in range(self._row.count()):
            self._row.setStretch(index, is_wide)


class _Note(Passage):
    def __init__(self, number: int, title: str, text: str) -> None:
        super().__init__(title, text)
        self._number = number
        self._radius = _BADGE_RADIUS * self.fontMetrics().height()
        self.setContentsMargins(round(2 * self._radius) + 12, 2, 4, 2)
        self.setAccessibleName(f"{number}. {self.accessibleName()}")

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        with QPainter(self) as painter:
            _paint_badge(painter, self._number, QPointF(1, 1) * (self._radius + 4), QPointF())


class _Picture(QWidget):
    """The table, cropped to the rows in use, so that the cards are larger."""

    def __init__(self, lesson: Lesson, options: Options) -> None:
        super().__init__(minimumHeight=_LEAST_HEIGHT)
        plain = options._replace(show_counter=False, spread_piles=False)
        self.table = TableView(lesson.position, plain, self)
        self.overlay = _Overlay(self.table, lesson, self)
        self._last_slot = max(slot for slot, card in enumerate(lesson.position.pyramid) if card)

    def show_position(self, position: Position, how: Motion | Move) -> None:
        size = self._table_size(position)
        # Fitted first, or the resize would cut the cards' flight short.
        self.table.card_scene.fit(QSizeF(size), self.devicePixelRatioF(), quickly=False)
        self.table.resize(size)
        self.table.show_position(position, how)
        self.overlay.update()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.table.resize(self._table_size(self.table.position))
        self.overlay.resize(self.size())

    def _table_size(self, position: Position) -> QSize:
        """Return the table's size that gives the largest cards while the rows in use still show."""
        if position.is_won:  # a win fans the cards out
            return self.size()
        heights = (round(self.height() * (1 + step / 30)) for step in range(45))
        fitting = [
            layout
            for layout in (Layout(QSizeF(self.width(), height)) for height in heights)
            if layout.rect(self._last_slot).bottom() + _ROOM_FOR_NUMBERS * layout.card.width()
            <= self.height()
        ]
        best = max(fitting, key=lambda layout: layout.card.width(), default=None)
        return best.size.toSize() if best else self.size()


class _Overlay(QWidget):
    """The numbers, the rounded corners and the ring that shows the keyboard's focus."""

    def __init__(self, table: TableView, lesson: Lesson, parent: QWidget) -> None:
        super().__init__(parent)
        self._table, self._lesson = table, lesson
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        app = QApplication.instance()
        assert isinstance(app, QApplication)
        app.focusChanged.connect(self._follow_focus)

    def paintEvent(self, event: QPaintEvent) -> None:
        corners = QPainterPath()  # painted over, since a clip would leave them jagged
        corners.addRect(self.rect())
        corners.addRoundedRect(self.rect(), RADIUS, RADIUS)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.fillPath(corners, self.palette().window())
            if has_focus_within(self._table):
                painter.setPen(QPen(Qt.GlobalColor.white, 2))
                painter.drawRoundedRect(self.rect().adjusted(4, 4, -4, -4), 7, 7)
            for number, centre, pointing in self.numbers():
                _paint_badge(painter, number, centre, pointing)

    def numbers(self) -> Iterator[tuple[int, QPointF, QPointF]]:
        """Yield each note's number, with its centre on the table and the way that it points."""
        for number, place in enumerate(self._lesson.notes, 1):
            spots: list[Spot] = [*place] if isinstance(place, range) else [place]
            side = self._open_side(place)
            for spot in filter(self._keeps_number, spots):
                yield number, *self._place(spot, side)

    def _follow_focus(self) -> None:
        self.update()

    def _keeps_number(self, spot: Spot) -> bool:
        """Whether a spot keeps its number, which it loses when its card is removed or uncovered."""
        now, start = self._table.position, self._lesson.position
        if isinstance(spot, Pile):
            return not now.is_won
        return now.card_at(spot) is not None and now.covering(spot) == start.covering(spot)

    def _open_side(self, place: Spot | range) -> QPointF:
        """Return the direction from a card to where there is room for its number."""
        if isinstance(place, Pile) and place is not Pile.STOCK:
            layout = self._table.card_scene.layout
            return QPointF(1 if layout.centre(place).x() < self.width() / 2 else -1, 0)
        left_edge, right_edge = ([row[end] for row in SLOT_ROWS] for end in (0, -1))
        if not isinstance(place, int) or place not in left_edge + right_edge:
            return QPointF(0, 1)
        return QPointF(1 if place in right_edge else -1, 0)

    def _place(self, spot: Spot, side: QPointF) -> tuple[QPointF, QPointF]:
        layout, position = self._table.card_scene.layout, self._table.position
        card = layout.showing_rect(position, spot)
        if spot is Pile.STOCK:  # it has no room beside it, so below its caption and its button
            has_button = self._lesson.exercise and position.stock_move()
            card.setBottom(layout.turn_button.bottom() if has_button else layout.turn_button.top())
        radius = _BADGE_RADIUS * self.fontMetrics().height()
        reach = (card.height() if side.y() else card.width()) / 2 + 1.5 * radius
        centre = card.center() + side * reach
        if side.x():  # high up, where the pyramid is narrow and leaves room
            centre.setY(card.top() + card.width() / 4)
        centre.setY(min(centre.y(), self.height() - radius - 2))
        room = 1.3 * radius
        waste = layout.rect(Pile.WASTE).adjusted(-room, 0, room, 3 * layout.text_size + radius)
        if spot in SLOT_ROWS[2] and waste.contains(centre):  # the row by its caption: go above
            corner = card.center().x() + 0.3 * card.width() * side.x()
            return QPointF(corner, card.top() - 1.5 * radius), QPointF(0, 1)
        return centre, -side


def _paint_badge(painter: QPainter, number: int, centre: QPointF, pointing: QPointF) -> None:
    """Paint a number on a gold disc, with a tip on one side unless `pointing` is null."""
    radius = _BADGE_RADIUS * painter.fontMetrics().height()
    disc, tip = QPainterPath(), QPainterPath()
    disc.addEllipse(centre, radius, radius)
    base, across = centre + pointing * radius * 0.65, pointing.transposed() * radius * 0.75
    tip.addPolygon(QPolygonF([base + across, centre + pointing * radius * 1.6, base - across]))
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(QPen(QColor(theme.INK), 1.2))
    painter.setBrush(QColor(theme.GOLD))
    painter.drawPath(disc.united(tip))
    painter.setFont(theme.bold(painter.font(), 1.1))
    painter.drawText(QRectF(disc.boundingRect()), Qt.AlignmentFlag.AlignCenter, str(number))
    painter.restore()


class _TaskTip(Tip):
    """Plays the lesson's task on the picture's table, and comments on each step."""

    def __init__(self, exercise: LessonTask, picture: _Picture) -> None:
        table = picture.table
        self._task = translate("Help", "Try it: {task}").format(task=exercise.task)
        super().__init__(self._task, _comment(Select(None), table.position), "hint")
        self._exercise, self._picture = exercise, picture
        self._board = Board(Game.starting_at(table.position))
        self.again = QPushButton(translate("Help", "&Try again"), autoDefault=False)
        table.setAccessibleDescription(self._task)
        table.intended.connect(self._follow)
        table.entered.connect(table.pick)
        self.again.clicked.connect(lambda: self._go_back_to(0))
        undo = QShortcut(QKeySequence.StandardKey.Undo, self)
        undo.activated.connect(lambda: self._go_back_to(max(0, self._board.game.cursor - 1)))

    def _follow(self, intent: Intent) -> None:
        if self._board.position.is_won:
            return
        self._board = self._board.after(intent)
        if isinstance(intent, Move):
            self._picture.show_position(self._board.position, intent)
        self._picture.table.show_selection(self._board.selected)
        if isinstance(intent, Refusal):
            self._picture.table.show_refusal(intent)
        self._respond(intent)

    def _go_back_to(self, cursor: int) -> None:
        self._board = self._board.back_to(cursor)
        self._picture.show_position(self._board.position, Motion.GLIDE)
        self._picture.table.setFocus()
        self._respond(Select(None))

    def _respond(self, intent: Intent) -> None:
        """Comment on the last step, or say that the task is done or can no longer be done."""
        position = self._board.position
        if done := self._exercise.is_done(position):
            text = self._exercise.praise
        elif self._exercise.is_possible(position):
            text = _comment(intent, position)
        else:
            text = translate("Help", "That way leads nowhere. Choose Try again.")
        self.passage.say(self._task, text)
        self.show_icon("trophy" if done else "hint", filled=done)
        announce(self, text)


def _comment(intent: Intent, after: Position) -> str:
    match intent:
        case Select(card) if card:
            text = translate("Help", "You have chosen the {card}. Now choose its partner.")
            return text.format(card=card_name(card))
        case Select():
            return translate("Help", "Click, drag, or use the arrow keys, Enter and Space.")
        case Removal():
            return translate("Help", "That makes 13. Keep going!")
        case StockMove() if intent is TURN:
            text = translate("Help", "You turned the {card} onto the waste.")
            return text.format(card=card_name(after.waste[-1]))
        case StockMove():
            return translate("Help", "A new round has begun.")
        case Mismatch():
            text = translate("Help", "{sum}, and a pair must make 13.")
            return text.format(sum=refusal_text(intent, after))
        case Covered():
            text = translate("Help", "{covered}. Choose a free card.")
            return text.format(covered=refusal_text(intent, after))
        case StockSpent():
            return translate("Help", "The stock is used up.")
