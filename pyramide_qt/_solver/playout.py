"""Spells out the search's steps as the engine's moves, with the turns and kings put back."""

from collections import deque
from collections.abc import Sequence
from typing import NamedTuple

from pyramide_qt._engine.cards import Card
from pyramide_qt._engine.position import RECYCLE, TURN, Move, Position, Removal
from pyramide_qt._solver.shapes import slots_in


class Step(NamedTuple):
    """Where the search stood after a pair."""

    shape: int
    stock_size: int  # not counting kings


def talon_of(position: Position) -> list[Card]:
    return [card for card in position.waste + position.stock if not card.is_king]


def moves_along(position: Position, steps: Sequence[Step]) -> tuple[Move, ...]:
    """The moves from `position`, which is the first step, through the others."""
    pyramid = {slot: card for slot, card in enumerate(position.pyramid) if card}
    talon = talon_of(position)
    playout = _Playout(position)
    shape = sum(1 << slot for slot in pyramid)
    for number, step in enumerate(steps):
        gone = [pyramid[slot] for slot in slots_in(shape ^ step.shape)]
        if number:
            paired = [card for card in gone if not card.is_king]
            # What the pyramid didn't give to the pair lay just before the new gap.
            end = len(talon) - step.stock_size
            from_talon = slice(end - (2 - len(paired)), end)
            playout.turn_to(talon[from_talon])
            playout.take(*paired, *talon[from_talon])
            del talon[from_talon]
        for card in gone:
            if card.is_king:
                playout.take(card)
        shape = step.shape
    return tuple(playout.moves)


class _Playout:
    """Follows only the stock and the waste: the engine's checks would cost more than the search."""

    def __init__(self, position: Position) -> None:
        self.moves: list[Move] = []
        self._open_stock = position.rules.open_stock
        self._stock = deque(position.stock)
        self._waste = list(position.waste)

    def take(self, *cards: Card) -> None:
        self.moves.append(Removal.of(*cards))
        if self._stock and self._stock[0] in cards:
            self._stock.popleft()
        if self._waste and self._waste[-1] in cards:
            self._waste.pop()

    def turn_to(self, wanted: Sequence[Card]) -> None:
        """Go on until all of `wanted` are playable, taking the kings that show on the way."""
        while True:
            playable = self._playable()
            if kings := [card for card in playable if card.is_king]:
                self.take(kings[0])
            elif all(card in playable for card in wanted):
                return
            else:
                self._advance()

    def _playable(self) -> list[Card]:
        if self._open_stock and self._stock:
            return [self._stock[0], *self._waste[-1:]]
        return self._waste[-1:]

    def _advance(self) -> None:
        if self._stock:
            self.moves.append(TURN)
            self._waste.append(self._stock.popleft())
        else:
            self.moves.append(RECYCLE)
            self._stock, self._waste = deque(self._waste), []
