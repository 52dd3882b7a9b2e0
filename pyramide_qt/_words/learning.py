"""How games end, and each kind of mistake with the habit that cures it."""

from typing import NamedTuple

from pyramide_qt._solver.reasons import ReasonKind
from pyramide_qt._store.findings import Ending
from pyramide_qt._words.language import translate


class Cure(NamedTuple):
    mistake: str
    habit: str


def ending_name(ending: Ending) -> str:
    match ending:
        case Ending.WON:
            return translate("Statistics", "Won")
        case Ending.MISTAKE:
            return translate("Learning", "A mistake")
        case Ending.BAD_LUCK:
            return translate("Learning", "Bad luck")
        case Ending.GIVEN_UP:
            return translate("Learning", "Given up too soon")
        case Ending.NEVER_WINNABLE:
            return translate("Learning", "Could never be won")
        case Ending.UNSETTLED:
            return translate("Learning", "Not settled")


def ending_meaning(ending: Ending) -> str:
    match ending:
        case Ending.WON:
            return ""
        case Ending.MISTAKE:
            return translate("Learning", "Another move was clearly better, on what you had seen.")
        case Ending.BAD_LUCK:
            return translate("Learning", "On what you had seen, no other move was clearly better.")
        case Ending.GIVEN_UP:
            return translate("Learning", "The game could still be won when you left it.")
        case Ending.NEVER_WINNABLE:
            return translate("Learning", "No way of playing wins the deal.")
        case Ending.UNSETTLED:
            return translate("Learning", "The review could not tell a mistake from bad luck.")


def cure_for(kind: ReasonKind) -> Cure:
    match kind:
        case ReasonKind.NO_PARTNER:
            return Cure(
                translate("Learning", "Taking a card’s last partner"),
                translate(
                    "Learning",
                    "Before you take a pair, look up the pyramid for the same two ranks. "
                    "Does each still have a partner that is not trapped behind it?",
                ),
            )
        case ReasonKind.TOO_FEW_PARTNERS:
            return Cure(
                translate("Learning", "Leaving too few partners"),
                translate(
                    "Learning",
                    "When the pyramid holds several cards of one rank, count their partners "
                    "before you spend one. The card counter (C) keeps the tally.",
                ),
            )
        case ReasonKind.BLOCKED:
            return Cure(
                translate("Learning", "Letting cards block each other"),
                translate(
                    "Learning",
                    "Where a card’s partner lies deep in the pyramid, see what must go first. "
                    "Save the partners in the stock for those cards.",
                ),
            )
        case ReasonKind.BURIED:
            return Cure(
                translate("Learning", "Burying a partner in the last round"),
                translate(
                    "Learning",
                    "In the last round, a card that you turn past may never come back. "
                    "Spread the piles (S), and free a card before its partner comes up.",
                ),
            )
        case ReasonKind.NO_SHORT_REASON:
            return Cure(
                translate("Learning", "Pairing or turning at the wrong time"),
                translate(
                    "Learning",
                    "Before you turn past a card, see whether the pyramid needs it. "
                    "Before you take a pair, see whether another frees more cards.",
                ),
            )
