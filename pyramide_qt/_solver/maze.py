"""Every way through one round of a deal, and what those ways say of a position.

A set of cards is a bit mask of their places in the deal. The engine would be 30 times slower.
"""

from collections.abc import Iterator

from pyramide_qt._engine.cards import KING, PACK, PAIR_SUM, Card
from pyramide_qt._engine.deals import Deal
from pyramide_qt._engine.position import TURN, Move, Position, Removal
from pyramide_qt._engine.spots import PYRAMID_SIZE
from pyramide_qt._solver.jobs import PUZZLE_RULES
from pyramide_qt._solver.layout import can_meet, free_mask, free_slots, places_in

_UNTEMPTING = 0.15  # the pull of a turn or of a pair from the piles, where other pairs have 1
_PYRAMID = (1 << PYRAMID_SIZE) - 1

CardMask = int
State = tuple[CardMask, CardMask, CardMask]  # the pyramid, the waste and the stock
Taken = CardMask  # by a move

_TURN: Taken = 0
_DEALT: State = (_PYRAMID, 0, (1 << len(PACK)) - 1 - _PYRAMID)
# For each slot, the places whose cards can be playable together with its own.
_MEETS = [
    sum(1 << n for n in range(len(PACK)) if can_meet(PUZZLE_RULES, min(n, slot), max(n, slot)))
    for slot in range(PYRAMID_SIZE)
]


def tempts(taken: Taken) -> bool:
    """Say whether a move takes a card of the pyramid. A pair from the two piles tempts few."""
    return bool(taken & _PYRAMID)


class Maze:
    def __init__(self, deal: Deal) -> None:
        self._deal = deal
        of_rank = [0] * (KING + 1)
        for place, card in enumerate(deal):
            of_rank[card.rank] |= 1 << place
        # For each place, the cards that can go with it. A king goes with itself.
        self._fitting = [of_rank[PAIR_SUM - card.rank] or 1 << n for n, card in enumerate(deal)]
        self._chances: dict[State, float] = {}
        self._ways: dict[State, set[frozenset[Taken]]] = {}

    def first_round(self) -> tuple[State, list[Taken]]:
        """Take what is on offer but no last partner. Give the last round's start and the way."""
        state, way = _DEALT, list[Taken]()
        while True:
            moves = self._moves(state)
            safe = (each for each in moves if each == _TURN or not self._strands(state, each))
            if (taken := next(safe, None)) is None:
                return (state[0], 0, state[1]), way
            state = moves[taken]
            way.append(taken)

    def _strands(self, state: State, taken: Taken) -> bool:
        left = sum(state) - taken
        for place in places_in(taken):
            for slot in places_in(self._fitting[place] & left & _PYRAMID):
                if not self._fitting[slot] & _MEETS[slot] & left:
                    return True
        return False

    def position(self, state: State) -> Position:
        """Give the engine's position for a state of the last round."""
        pyramid, waste, stock = state
        slots = (self._deal[n] if pyramid >> n & 1 else None for n in range(PYRAMID_SIZE))
        return Position(PUZZLE_RULES, tuple(slots), self._cards(stock), self._cards(waste), round=2)

    def move(self, taken: Taken) -> Move:
        return Removal.of(*self._cards(taken)) if taken else TURN

    def within_reach(
        self, start: State, fewest: int = 1
    ) -> Iterator[tuple[State, tuple[Taken, ...]]]:
        """Yield the states that can be won and have `fewest` cards, nearest first, and the way."""
        ways: dict[State, tuple[Taken, ...]] = {start: ()}
        reached = [start]
        for state in reached:  # the list grows as it is read
            yield state, ways[state]
            for taken, after in self.choices(state).items():
                if after not in ways and after[0].bit_count() >= fewest and self.chance(after):
                    ways[after] = (*ways[state], taken)
                    reached.append(after)

    def mistakes(self, state: State) -> dict[Taken, State]:
        """Give the moves that lose, with where they lead."""
        return {move: after for move, after in self._moves(state).items() if not self.chance(after)}

    def traps(self, state: State) -> dict[Taken, State]:
        """Give the mistakes that tempt."""
        return {move: after for move, after in self.mistakes(state).items() if tempts(move)}

    def chance(self, state: State) -> float:
        """Work out how often a simulated player wins, who takes any king and else any pair.

        Now and then that player makes a duller move, so the chance is 0 only where nobody can win.
        """
        if not state[0]:
            return 1.0
        if state not in self._chances:
            won = total = 0.0
            for taken, after in self.choices(state).items():
                weight = 1 if tempts(taken) else _UNTEMPTING
                won, total = won + weight * self.chance(after), total + weight
            self._chances[state] = won and won / total
        return self._chances[state]

    def habit_wins(self, state: State, *, digs: bool) -> bool:
        """Say whether it is enough to take the pair that clears, and then frees, the most cards.

        A player who `digs` takes the waste's card whenever it pairs with one of the pyramid.
        Any other does so of equal pairs, since that uncovers another card.
        """
        if not state[0] or not self.chance(state):
            return not state[0]
        gains = {
            after: (
                digs and tempts(taken) and after[1] < state[1],
                -after[0].bit_count(),
                free_mask(after[0]).bit_count(),
                taken.bit_count(),
                -after[1].bit_count(),
            )
            for taken, after in self.choices(state).items()
        }
        best = max(gains.values())
        return all(self.habit_wins(after, digs=digs) for after in gains if gains[after] == best)

    def fewest_traps(self, state: State) -> int:
        """Count the different losing pairs that the kindest win passes: 0, 1, or 2 for more."""
        return min(map(len, self._kind_ways(state)), default=2)

    def _kind_ways(self, state: State) -> set[frozenset[Taken]]:
        """For each win that passes fewer than two losing pairs, give those that it passes."""
        if not state[0]:
            return {frozenset()}
        if state not in self._ways:
            here = frozenset(self.traps(state))
            onward = [after for after in self._moves(state).values() if self.chance(after)]
            ways = (way | here for after in onward for way in self._kind_ways(after))
            self._ways[state] = {way for way in ways if len(way) < 2}
        return self._ways[state]

    def choices(self, state: State) -> dict[Taken, State]:
        """Give the moves worth a look: a king alone, since it is never wrong, or else all."""
        moves = self._moves(state)
        for taken in moves:
            if taken.bit_count() == 1:
                return {taken: moves[taken]}
        return moves

    def _moves(self, state: State) -> dict[Taken, State]:
        """Give every move with where it leads: the pyramid's pairs and kings first, a turn last."""
        pyramid, waste, stock = state
        top = stock & -stock
        tops = top | 1 << waste.bit_length() >> 1
        playable, moves = free_mask(pyramid) | tops, {}
        for place in free_slots(pyramid) + places_in(tops):
            if fitting := self._fitting[place] & playable:
                for other in places_in(fitting):
                    taken = 1 << place | 1 << other
                    moves[taken] = pyramid & ~taken, waste & ~taken, stock & ~taken
        if top:
            moves[_TURN] = pyramid, waste | top, stock - top
        return moves

    def _cards(self, cards: CardMask) -> tuple[Card, ...]:
        return tuple(self._deal[place] for place in reversed(places_in(cards)))
