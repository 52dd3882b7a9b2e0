"""Why a position is lost, as plain values. `proofs` finds them, and `_words` says them."""

from enum import Enum, auto
from typing import NamedTuple

from pyramide_qt._engine.cards import Card
from pyramide_qt._engine.position import TURN, Move, Position, Removal

Cards = tuple[Card, ...]


class ReasonKind(Enum):
    """The values are stored, so they must never change."""

    NO_PARTNER = "no-partner"  # one card, which nothing that is left can pair with
    TOO_FEW_PARTNERS = "too-few-partners"  # cards of one rank, with one partner too few
    BLOCKED = "blocked"  # whichever partners they take, each pair must wait for another
    BURIED = "buried"  # they need a card that the waste won't give up, and no round is left
    NO_SHORT_REASON = "no-short-reason"  # only a search of every way to play shows it


class Link(NamedTuple):
    """One step of a chain: cards of one rank, all their partners, and what holds those up."""

    cards: Cards
    partners: Cards
    # Some of these cards or partners, and the cards of the chain that they all lie behind.
    waits: tuple[tuple[Cards, Cards], ...]

    @property
    def named(self) -> Cards:
        """The cards in the order that the step's sentence names them, with any repeats."""
        in_waits = (card for held, covers in self.waits for card in (*held, *covers))
        return (*self.cards, *self.partners, *in_waits)


class Hindrance(Enum):
    """What keeps a card of the right rank from being a partner."""

    BEHIND = auto()
    IN_FRONT = auto()
    UNDER = auto()  # a card that waits in the waste, or will by then
    IN_WASTE = auto()  # and so is the card that needs it
    NEEDED = auto()


class Barred(NamedTuple):
    card: Card
    bar: Hindrance
    by: Cards


class Need(NamedTuple):
    """Cards of one rank, the partners that they can use, and why they can use no other."""

    cards: Cards
    partners: Cards  # the piles' come last, in the order of their turning
    barred: tuple[Barred, ...]


class Race(NamedTuple):
    """Why a card of the pyramid never gets its partner from the piles in the last round."""

    runner: Need
    wanted: Cards  # the runner can't do without one of these
    first: Need  # of cards that lie in front of the runner, or over the wanted ones
    # Of cards that are turned onto the wanted ones before `first` has enough, and that stay there.
    # There is no wall where `first` never has enough.
    wall: Need | None = None

    @property
    def needs(self) -> tuple[Need, ...]:
        return (self.runner, self.first, self.wall) if self.wall else (self.runner, self.first)

    @property
    def short(self) -> Cards:
        """The cards that another partner would help, the worst off first."""
        rivals = (
            each.by for need in self.needs for each in need.barred if each.bar is Hindrance.NEEDED
        )
        groups = (*(need.cards for need in reversed(self.needs)), *rivals)
        return tuple(card for group in groups for card in group)


class Reason(NamedTuple):
    """Why a position is lost: some cards that can't all be removed, however the stock lies."""

    kind: ReasonKind
    cards: Cards = ()
    partners: Cards = ()  # all that any of them could still pair with
    # Of the right rank, but of no use: the buried ones, or else those over or under the cards.
    out_of_reach: Cards = ()
    in_the_way: Cards = ()  # those of the waste that keep the buried ones buried
    chain: tuple[Link, ...] = ()  # how blocked cards wait for each other

    @property
    def numbered(self) -> Cards:
        """The chain's cards in the order of its telling, without partners that block nothing."""
        waits = (wait for link in self.chain for wait in link.waits)
        stuck = {*self.cards, *(card for held, covers in waits for card in held + covers)}
        return tuple(dict.fromkeys(c for link in self.chain for c in link.named if c in stuck))

    @property
    def needed(self) -> Cards:
        """The cards to mark as needed: the partners, or those out of reach if that is the cause."""
        is_out_of_reach = self.kind is ReasonKind.BURIED or not self.partners
        wanted = self.out_of_reach if is_out_of_reach else self.partners
        return tuple(card for card in wanted if card not in self.cards + self.numbered)

    def holds_on_every_order(self, before: Position, move: Move) -> bool:
        """Whether the move that led here loses however the stock lay before it."""
        turned_blindly = move is TURN and not before.rules.open_stock
        return bool(self.cards) and not (turned_blindly and self.kind is ReasonKind.BURIED)

    def partner_taken_by(self, move: Move) -> Card | None:
        """Return the needed partner that the losing move removed, if it removed exactly one."""
        if self.kind is ReasonKind.BURIED or not isinstance(move, Removal):
            return None
        fitting = [card for card in move.cards if any(map(card.makes_13_with, self.cards))]
        return fitting[0] if len(fitting) == 1 else None


NO_SHORT_REASON = Reason(ReasonKind.NO_SHORT_REASON)
