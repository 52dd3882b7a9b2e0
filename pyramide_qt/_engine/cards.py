"""The 52 cards."""

from enum import Enum
from typing import NamedTuple

ACE, JACK, QUEEN, KING = 1, 11, 12, 13
PAIR_SUM = 13
RANK_LETTERS = "A23456789TJQK"


class Suit(str, Enum):
    CLUBS = "c"
    DIAMONDS = "d"
    HEARTS = "h"
    SPADES = "s"


class Card(NamedTuple):
    rank: int
    suit: Suit

    def __str__(self) -> str:
        return RANK_LETTERS[self.rank - 1] + self.suit.value

    @property
    def is_king(self) -> bool:
        return self.rank == KING

    def makes_13_with(self, other: "Card") -> bool:
        return self.rank + other.rank == PAIR_SUM


# Deal numbers shuffle this order, so it must never change.
PACK = tuple(Card(rank, suit) for suit in Suit for rank in range(ACE, KING + 1))
CARDS_BY_NAME = {str(card): card for card in PACK}
