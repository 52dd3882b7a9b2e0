"""Why a game is lost, in one sentence."""

from pyramide_qt._engine.position import Position
from pyramide_qt._solver.reasons import Reason, ReasonKind
from pyramide_qt._words.cards import card_names
from pyramide_qt._words.language import translate


def reason_text(reason: Reason, position: Position) -> str:
    """`position` is the lost one, which the reason was found for."""
    text = _template(reason, position).format(
        cards=card_names(reason.cards),
        partners=card_names(reason.partners),
        others=card_names(reason.out_of_reach),
    )
    return text[0].upper() + text[1:]


def _template(reason: Reason, position: Position) -> str:
    match reason.kind:
        case ReasonKind.NO_PARTNER:
            return translate("Reasons", "{cards} has no partner left.")
        case ReasonKind.TOO_FEW_PARTNERS:
            return translate(
                "Reasons", "{cards} have only %n partner(s) between them.", "", len(reason.partners)
            )
        case ReasonKind.BLOCKED:
            return translate("Reasons", "{cards} block each other.")
        case ReasonKind.BURIED:
            return translate(
                "Reasons", "A partner for {cards} is buried in the waste, and no round is left."
            )
        case ReasonKind.NO_SHORT_REASON:
            return translate(
                "Reasons",
                "There is no short reason: every way to play on was tried, and none wins.",
            )
