"""Where every card lies, and the moves that lead on from there."""

from enum import Enum, auto
from itertools import combinations
from typing import NamedTuple

from pyramide_qt._engine.cards import PAIR_SUM, Card
from pyramide_qt._engine.deals import Deal
from pyramide_qt._engine.rules import Goal, Rules
from pyramide_qt._engine.spots import COVERING_SLOTS, PYRAMID_SIZE, Pile, Spot

POINTS_PER_CARD = 5


class StockMove(Enum):
    TURN = "turn"
    RECYCLE = "recycle"

    def __str__(self) -> str:
        return self.value


class Removal(NamedTuple):
    """A move that removes a pair or a king. `of` sorts the cards, so their order doesn't matter."""

    cards: tuple[Card, ...]

    @classmethod
    def of(cls, *cards: Card) -> "Removal":
        return cls(tuple(sorted(cards)))

    def __str__(self) -> str:
        return "+".join(map(str, self.cards))


# `str` gives a move's notation: 4c+9c, Kh, turn or recycle.
Move = Removal | StockMove
TURN = StockMove.TURN
RECYCLE = StockMove.RECYCLE


class Status(Enum):
    PLAYING = "playing"
    STUCK = "stuck"
    WON = "won"


class Obstacle(Enum):
    """Why a move is illegal."""

    ALREADY_WON = auto()
    NOT_THIRTEEN = auto()
    COVERED = auto()
    ALREADY_REMOVED = auto()
    OUT_OF_REACH = auto()
    STOCK_EMPTY = auto()
    STOCK_NOT_EMPTY = auto()
    WASTE_EMPTY = auto()
    NO_ROUND_LEFT = auto()


class IllegalMoveError(ValueError):
    def __init__(self, obstacle: Obstacle, card: Card | None = None) -> None:
        super().__init__(obstacle, card)
        self.obstacle = obstacle
        self.card = card


class Position(NamedTuple):
    """Where every card lies at one moment. It never changes: `play` returns the next position."""

    rules: Rules
    pyramid: tuple[Card | None, ...]
    stock: tuple[Card, ...]  # top first
    waste: tuple[Card, ...] = ()  # top last
    removed: tuple[Card, ...] = ()  # top last
    round: int = 1

    @classmethod
    def dealt(cls, rules: Rules, deal: Deal) -> "Position":
        return cls(rules, deal[:PYRAMID_SIZE], deal[PYRAMID_SIZE:])

    @property
    def cards_left(self) -> int:
        """How many cards are still in the pyramid."""
        return PYRAMID_SIZE - self.pyramid.count(None)

    @property
    def is_won(self) -> bool:
        is_cleared = self.pyramid[0] is None
        match self.rules.goal:
            case Goal.PYRAMID:
                return is_cleared
            case Goal.ALL:
                return is_cleared and not self.stock and not self.waste

    @property
    def status(self) -> Status:
        if self.is_won:
            return Status.WON
        return Status.PLAYING if self.legal_moves() else Status.STUCK

    @property
    def points(self) -> int:
        return POINTS_PER_CARD * len(self.removed)

    @property
    def can_recycle(self) -> bool:
        return not self.stock and bool(self.waste) and self.rules.has_round_after(self.round)

    @property
    def unseen(self) -> int:
        """How many cards at the bottom of the stock have not yet been shown."""
        if self.round > 1 or not self.stock:
            return 0
        return len(self.stock) - self.is_face_up(Pile.STOCK)

    def card_at(self, spot: Spot) -> Card | None:
        """Return the card in a slot or on top of a pile, even if it lies face down."""
        if isinstance(spot, int):
            return self.pyramid[spot]
        if spot is Pile.STOCK:
            return self.stock[0] if self.stock else None
        pile = self.waste if spot is Pile.WASTE else self.removed
        return pile[-1] if pile else None

    def spot_of(self, card: Card) -> Spot:
        """Return the card's slot in the pyramid, or the pile that holds it at any depth."""
        if card in self.pyramid:
            return self.pyramid.index(card)
        if card in self.stock:
            return Pile.STOCK
        return Pile.WASTE if card in self.waste else Pile.REMOVED

    def left_of(self, rank: int) -> tuple[int, int]:
        """Count the cards of a rank that are left: those in the pyramid, and those in the piles."""
        in_pyramid = sum(card.rank == rank for card in self.pyramid if card)
        return in_pyramid, sum(card.rank == rank for card in self.stock + self.waste)

    def stock_as_seen(self, unseen: int) -> tuple[Card | None, ...]:
        """Return the stock from its top, with None in place of its last `unseen` cards."""
        return self.stock[: len(self.stock) - unseen] + (None,) * unseen

    def covering(self, slot: int) -> list[Card]:
        return [card for cover in COVERING_SLOTS[slot] if (card := self.pyramid[cover])]

    def is_covered(self, card: Card) -> bool:
        return card in self.pyramid and bool(self.covering(self.pyramid.index(card)))

    def is_face_up(self, spot: Spot) -> bool:
        return spot is not Pile.STOCK or self.rules.open_stock

    def playable(self) -> dict[Card, Spot]:
        """Return the cards that can be picked up now, each with the spot where it lies."""
        if self.is_won:
            return {}
        piles = (Pile.STOCK, Pile.WASTE) if self.rules.open_stock else (Pile.WASTE,)
        found: dict[Card, Spot] = {card: pile for pile in piles if (card := self.card_at(pile))}
        cards = {slot: card for slot, card in enumerate(self.pyramid) if card}
        are_gone = cards.keys().isdisjoint
        found |= {card: slot for slot, card in cards.items() if are_gone(COVERING_SLOTS[slot])}
        if self.rules.overlap:
            found |= {
                card: slot
                for slot, card in cards.items()
                if len(covers := self.covering(slot)) == 1
                and covers[0] in found
                and covers[0].makes_13_with(card)
            }
        return found

    def pairs(self, first: Card, second: Card) -> bool:
        """Say whether two playable cards go together. A covered one goes only with its cover."""
        return first.makes_13_with(second) and all(
            self.covering(self.pyramid.index(card)) in ([], [partner])
            for card, partner in ((first, second), (second, first))
            if card in self.pyramid
        )

    def partners(self, card: Card) -> dict[Card, Spot]:
        """Return the cards that can be removed together with this one now, with their spots."""
        playable = self.playable().items()
        return {other: spot for other, spot in playable if self.pairs(card, other)}

    def removals(self) -> list[Removal]:
        playable = self.playable()
        kings = [Removal.of(card) for card in playable if card.is_king]
        pairs = (pair for pair in combinations(playable, 2) if self.pairs(*pair))
        return kings + [Removal.of(*pair) for pair in pairs]

    def stock_move(self) -> StockMove | None:
        """Return the move that the stock allows now: a turn, a new round, or None."""
        if self.stock:
            return TURN
        return RECYCLE if self.can_recycle else None

    def legal_moves(self) -> list[Move]:
        stock_move = None if self.is_won else self.stock_move()
        return [*self.removals(), *([stock_move] if stock_move else [])]

    def play(self, move: Move) -> "Position":
        if self.is_won:
            raise IllegalMoveError(Obstacle.ALREADY_WON)
        if isinstance(move, Removal):
            return self._remove(move.cards)
        return self._turn() if move is TURN else self._recycle()

    def _turn(self) -> "Position":
        if not self.stock:
            raise IllegalMoveError(Obstacle.STOCK_EMPTY)
        return self._replace(stock=self.stock[1:], waste=(*self.waste, self.stock[0]))

    def _recycle(self) -> "Position":
        if self.stock:
            raise IllegalMoveError(Obstacle.STOCK_NOT_EMPTY)
        if not self.waste:
            raise IllegalMoveError(Obstacle.WASTE_EMPTY)
        if not self.can_recycle:
            raise IllegalMoveError(Obstacle.NO_ROUND_LEFT)
        return self._replace(stock=self.waste, waste=(), round=self.round + 1)

    def _remove(self, cards: tuple[Card, ...]) -> "Position":
        if sum(card.rank for card in cards) != PAIR_SUM:
            raise IllegalMoveError(Obstacle.NOT_THIRTEEN)
        playable = self.playable()
        for card in cards:
            if card not in playable:
                raise IllegalMoveError(self._why_not_playable(card), card)
        if len(cards) == 2 and not self.pairs(*cards):
            raise IllegalMoveError(Obstacle.COVERED, next(filter(self.is_covered, cards)))
        return self._replace(
            pyramid=tuple(None if card in cards else card for card in self.pyramid),
            stock=self.stock[1:] if self.card_at(Pile.STOCK) in cards else self.stock,
            waste=self.waste[:-1] if self.card_at(Pile.WASTE) in cards else self.waste,
            removed=self.removed + cards,
        )

    def _why_not_playable(self, card: Card) -> Obstacle:
        if card in self.pyramid:
            return Obstacle.COVERED
        return Obstacle.ALREADY_REMOVED if card in self.removed else Obstacle.OUT_OF_REACH
