"""How the cards travel to their new places: when each sets off, and by what way."""

from enum import Enum, auto
from typing import NamedTuple

from PySide6.QtCore import QPointF

from pyramide_qt._engine.cards import PACK, Card
from pyramide_qt._engine.position import RECYCLE, Move, Position, Removal
from pyramide_qt._options import Pace

_TIME_FACTORS = {Pace.CALM: 1.6, Pace.NORMAL: 1.0, Pace.QUICK: 0.55, Pace.INSTANT: 0.0}


class Motion(Enum):
    JUMP = auto()
    GLIDE = auto()
    DEAL = auto()
    TURN_UP = auto()  # the pyramid of a resumed game


class Flight(NamedTuple):
    duration_ms: float
    delay_ms: float = 0.0
    via: QPointF | None = None

    def at(self, pace: Pace) -> "Flight":
        return Flight(paced(self.duration_ms, pace), paced(self.delay_ms, pace), self.via)


JUMP = Flight(0)
GLIDE = Flight(220)
NUDGE = Flight(90)


def paced(milliseconds: float, pace: Pace) -> int:
    return round(milliseconds * _TIME_FACTORS[pace])


def deal_flights(position: Position) -> dict[Card, Flight]:
    dealt = [card for card in position.pyramid if card] + list(position.stock[:1])
    return {card: Flight(340, 20 * order) for order, card in enumerate(dealt)}


def turn_up_flights(position: Position) -> dict[Card, Flight]:
    """The lowest cards first, since they are the ones to play."""
    cards = [card for card in position.pyramid[::-1] if card]
    return {card: Flight(180, 7 * order) for order, card in enumerate(cards)}


def victory_flights() -> dict[Card, Flight]:
    return {card: Flight(620, 13 * order) for order, card in enumerate(PACK)}


def move_flights(
    move: Move, after: Position, whereabouts: dict[Card, QPointF], card_width: float
) -> dict[Card, Flight]:
    """Flights for the cards that do more than glide."""
    if move is RECYCLE:
        step = 200 / len(after.stock)
        return {card: Flight(260, step * order) for order, card in enumerate(after.stock[::-1])}
    if not isinstance(move, Removal):
        return {}
    if len(move.cards) == 1:
        return {move.cards[0]: Flight(380)}
    left, right = sorted(move.cards, key=lambda card: whereabouts[card].x())
    meeting = (whereabouts[left] + whereabouts[right]) / 2
    apart = QPointF(0.3 * card_width, 0)
    return {left: Flight(600, via=meeting - apart), right: Flight(600, via=meeting + apart)}
