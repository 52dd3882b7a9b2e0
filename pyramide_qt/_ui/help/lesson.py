"""What a step of the help is made of."""

from enum import Enum
from typing import NamedTuple

from pyramide_qt._engine.cards import PACK, Card
from pyramide_qt._engine.notation import parse_card
from pyramide_qt._engine.position import Position
from pyramide_qt._engine.rules import Rules
from pyramide_qt._engine.spots import PYRAMID_SIZE, Spot


class Edge(Enum):
    """Where a number stands by its card. The values point away from the card."""

    LEFT = (-1, 0)
    RIGHT = (1, 0)
    BELOW = (0, 1)


class Note(NamedTuple):
    """A numbered remark, whose number also stands in the picture at each of its spots."""

    title: str
    text: str
    spots: tuple[Spot, ...]
    edge: Edge


class Exercise(NamedTuple):
    task: str
    praise: str
    targets: tuple[Card, ...]  # it is done once these are removed

    def is_done(self, position: Position) -> bool:
        return all(card in position.removed for card in self.targets)

    def is_possible(self, position: Position) -> bool:
        """Tries every line of play, which the small positions of the help allow."""
        seen, waiting = set(), [position]
        while waiting:
            here = waiting.pop()
            if self.is_done(here):
                return True
            # The order in which the cards went makes no difference.
            key = here._replace(removed=())
            if key not in seen:
                seen.add(key)
                waiting += map(here.play, reversed(here.legal_moves()))
        return False


class Step(NamedTuple):
    title: str
    lead: str
    position: Position
    notes: tuple[Note, ...]
    exercise: Exercise | None = None


def cards(names: str) -> tuple[Card, ...]:
    return tuple(map(parse_card, names.split()))


def endgame(rules: Rules, pyramid: str, *, stock: str = "", waste: str = "") -> Position:
    """The top of a pyramid, as in "Qd / 4s -", and the piles. Every other card is removed."""
    names = pyramid.replace("/", " ").split()
    top = tuple(None if name == "-" else parse_card(name) for name in names)
    in_play = {*top, *cards(stock), *cards(waste)}
    removed = tuple(card for card in reversed(PACK) if card not in in_play)
    slots = top + (None,) * (PYRAMID_SIZE - len(top))
    return Position(rules, slots, cards(stock), cards(waste), removed)
