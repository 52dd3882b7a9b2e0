"""Why a position is lost, as plain values. `proofs` finds them, and `_words` says them."""

from enum import Enum
from typing import NamedTuple

from pyramide_qt._engine.cards import Card


class ReasonKind(Enum):
    """The values are stored, so they must never change."""

    NO_PARTNER = "no-partner"  # one card, which nothing that is left can pair with
    TOO_FEW_PARTNERS = "too-few-partners"  # cards of one rank, with one partner too few
    BLOCKED = "blocked"  # whichever partners they take, each pair must wait for another
    BURIED = "buried"  # they need a card that the waste won't give up, and no round is left
    NO_SHORT_REASON = "no-short-reason"  # only a search of every way to play shows it


class Reason(NamedTuple):
    """Cards that can't all be removed, however the stock lies and however they are played."""

    kind: ReasonKind
    cards: tuple[Card, ...] = ()
    partners: tuple[Card, ...] = ()  # all that any of them could still pair with
    # Of the right rank, but of no use: the buried ones, or else those over or under the cards.
    out_of_reach: tuple[Card, ...] = ()


NO_SHORT_REASON = Reason(ReasonKind.NO_SHORT_REASON)
