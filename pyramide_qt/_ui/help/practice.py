"""A step's exercise: it plays the player's moves on the picture, and says how they went."""

from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QHBoxLayout, QPushButton, QVBoxLayout

from pyramide_qt._engine import intent
from pyramide_qt._engine.cards import Card
from pyramide_qt._engine.game import Game
from pyramide_qt._engine.intent import Board
from pyramide_qt._engine.position import RECYCLE, TURN, Move, Position
from pyramide_qt._engine.spots import Spot
from pyramide_qt._ui.help.lesson import Exercise
from pyramide_qt._ui.help.page import announce, paragraph
from pyramide_qt._ui.help.picture import Picture
from pyramide_qt._ui.help.symbol import Symbol
from pyramide_qt._ui.table.motion import Motion
from pyramide_qt._ui.theme import bold
from pyramide_qt._ui.widgets import GAP, Surface
from pyramide_qt._words.cards import card_name, covered_by, refusal_text
from pyramide_qt._words.language import translate


class Practice(Surface):
    def __init__(self, exercise: Exercise, picture: Picture) -> None:
        super().__init__()
        self._exercise = exercise
        self._picture = picture
        self._table = picture.table
        self._positions = [picture.table.position]  # from the start to the one on the table
        self._selected: Card | None = None
        task = translate("Help", "Try it: {task}").format(task=exercise.task)
        self._symbol = Symbol("hint")
        self.response = paragraph(_how_to_try())
        self.again = QPushButton(translate("Help", "&Try again"), autoDefault=False)
        self.again.clicked.connect(self._reset)

        words = QVBoxLayout()
        words.setSpacing(2)
        words.addWidget(paragraph(task, strong=True))
        words.addWidget(self.response)
        row = QHBoxLayout()
        row.setSpacing(GAP)
        row.addWidget(self._symbol)
        row.addLayout(words, 1)
        row.addWidget(self.again)
        self.column.addLayout(row)

        self._table.setAccessibleDescription(task)
        self._table.clicked.connect(self._click)
        self._table.picked.connect(self._pick)
        self._table.entered.connect(self._pick)
        self._table.dropped.connect(self._play)
        self._table.advanced.connect(self._advance)
        QShortcut(QKeySequence.StandardKey.Undo, self, self._undo)

    def _click(self, spot: Spot | None) -> None:
        self._follow(Board(Game.starting_at(self._table.position), self._selected).click(spot))

    def _pick(self, spot: Spot | None) -> None:
        self._follow(Board(Game.starting_at(self._table.position), self._selected).pick(spot))

    def _advance(self) -> None:
        self._follow(Board(Game.starting_at(self._table.position)).advance())

    def _follow(self, meaning: intent.Intent) -> None:
        if self._table.position.is_won:
            return
        match meaning:
            case intent.Select(card):
                self._select(card)
                self._respond(_chosen(card) if card else _how_to_try())
            case intent.Mismatch(_, second):
                self._select(second)
                self._refuse(meaning)
            case intent.Covered() | intent.StockSpent():
                self._refuse(meaning)
            case _:
                self._play(meaning)

    def _select(self, card: Card | None) -> None:
        self._selected = card
        self._table.show_selection(card)

    def _refuse(self, refusal: intent.Refusal) -> None:
        self._table.show_refusal(refusal)
        self._respond(_why_not(refusal, self._table.position))

    def _play(self, move: Move) -> None:
        self._selected = None
        self._positions.append(self._table.position.play(move))
        self._picture.show_position(self._positions[-1], move)
        self._respond(_played(move, self._table.position))

    def _undo(self) -> None:
        if len(self._positions) > 1:
            self._go_back_to(len(self._positions) - 2)

    def _reset(self) -> None:
        self._go_back_to(0)

    def _go_back_to(self, index: int) -> None:
        del self._positions[index + 1 :]
        self._selected = None
        self._picture.show_position(self._positions[index], Motion.GLIDE)
        self._table.setFocus()
        self._respond(_how_to_try())

    def _respond(self, text: str) -> None:
        """The outcome of the exercise, once it has one, outweighs what was just done."""
        position = self._table.position
        done = self._exercise.is_done(position)
        if done:
            text = self._exercise.praise
        elif not self._exercise.is_possible(position):
            text = translate("Help", "That way leads nowhere. Choose Try again.")
        self.response.setText(text)
        self.response.setFont(bold(self.font()) if done else self.font())
        self._symbol.show_icon("trophy" if done else "hint", filled=done)
        announce(self, text)


def _how_to_try() -> str:
    return translate("Help", "Click, drag, or use the arrow keys, Enter and Space.")


def _chosen(card: Card) -> str:
    text = translate("Help", "You have chosen the {card}. Now choose its partner.")
    return text.format(card=card_name(card))


def _played(move: Move, position: Position) -> str:
    if move is TURN:
        text = translate("Help", "You turned the {card} onto the waste.")
        return text.format(card=card_name(position.waste[-1]))
    if move is RECYCLE:
        return translate("Help", "A new round has begun.")
    return translate("Help", "That makes 13. Keep going!")


def _why_not(refusal: intent.Refusal, position: Position) -> str:
    match refusal:
        case intent.Mismatch():
            text = translate("Help", "{sum}, and a pair must make 13.")
            return text.format(sum=refusal_text(refusal, position))
        case intent.Covered(slot):
            text = translate("Help", "{covered}. Choose a free card.")
            return text.format(covered=covered_by(position, slot))
    return translate("Help", "The stock is used up.")
