"""The real choices in a position. Taking a king is none: it costs nothing and decides nothing."""

from collections.abc import Iterable

from pyramide_qt._engine.position import Move, Position, Removal
from pyramide_qt._engine.spots import Pile

# A pair, a turn or a new round, after the kings that must go to make it legal.
Line = tuple[Move, ...]


def takes_king(move: Move) -> bool:
    return isinstance(move, Removal) and move.cards[0].is_king


def first_choice(moves: Iterable[Move]) -> Move | None:
    return next((move for move in moves if not takes_king(move)), None)


def choices(position: Position) -> dict[Move, Line]:
    """The shortest line to each choice. A king on the stock stays: it may hide an unseen card."""
    lines: dict[Move, Line] = {}
    reached: list[tuple[Line, Position]] = [((), position)]
    for kings, current in reached:  # breadth first: the list grows as it is read
        for move in current.legal_moves():
            if not takes_king(move):
                lines.setdefault(move, (*kings, move))
            elif move != stock_king(current):
                reached.append(((*kings, move), current.play(move)))
    return lines


def stock_king(position: Position) -> Removal | None:
    """The move that takes a king from the top of the stock, if there is one."""
    card = position.card_at(Pile.STOCK)
    return Removal.of(card) if card and card.is_king and position.rules.open_stock else None
