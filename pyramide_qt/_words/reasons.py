"""Why a game is lost, and what a hint is for, in words that can be checked on the table."""

from collections.abc import Sequence

from pyramide_qt._engine.cards import ACE, Card
from pyramide_qt._engine.position import Move, Position, Removal
from pyramide_qt._engine.spots import Pile
from pyramide_qt._solver.jobs import MoveVerdict
from pyramide_qt._solver.reasons import Link, Reason, ReasonKind
from pyramide_qt._words.cards import card_name, card_names, move_name
from pyramide_qt._words.language import translate


def reason_text(reason: Reason, position: Position) -> str:
    """Say why a position is lost. `reason` must be the one found for it."""
    text = _reason_template(reason, position).format(
        cards=card_names(reason.cards),
        partners=card_names(reason.partners),
        buried=any_of(reason.out_of_reach),
    )
    return as_sentence(text)


def as_sentence(text: str) -> str:
    """Give a text its capital letter, as in Norwegian it may start with a card's name."""
    return text[0].upper() + text[1:]


def any_of(cards: Sequence[Card]) -> str:
    if len(cards) < 2:
        return card_names(cards)
    text = translate("Reasons", "{cards} or {last}")
    return text.format(cards=", ".join(map(card_name, cards[:-1])), last=card_name(cards[-1]))


def one_of(cards: Sequence[Card]) -> str:
    """Name a card, or any of several of one rank. The phrase brings its own article."""
    if len(cards) == 1:
        return translate("Reasons", "the {card}").format(card=card_name(cards[0]))
    text = translate("Reasons", "one of the {rank}")
    if cards[0].rank == ACE:  # which has another gender in Norwegian
        text = translate("Reasons", "one of the aces")
    return text.format(rank=_rank_of(cards))


def _of_one_rank(cards: Sequence[Card]) -> str:
    if len(cards) < 3:
        return card_names(cards)
    three, four = translate("Reasons", "three {rank}"), translate("Reasons", "four {rank}")
    return (three if len(cards) == 3 else four).format(rank=_rank_of(cards))


def _rank_of(cards: Sequence[Card]) -> str:
    ranks = translate("Reasons", "aces, 2s, 3s, 4s, 5s, 6s, 7s, 8s, 9s, 10s, jacks, queens")
    return ranks.split(", ")[cards[0].rank - 1]


def _reason_template(reason: Reason, position: Position) -> str:
    match reason.kind:
        case ReasonKind.NO_PARTNER:
            return _no_partner(reason, position)
        case ReasonKind.TOO_FEW_PARTNERS:
            return translate("Reasons", "The {cards} have only the {partners} to share.")
        case ReasonKind.BLOCKED:
            return _chain_text(reason)
        case ReasonKind.BURIED:
            return _buried(reason, position)
        case ReasonKind.NO_SHORT_REASON:
            return translate("Reasons", "No short reason: every way on was tried, and none wins.")


def _no_partner(reason: Reason, position: Position) -> str:
    """Say that a card has no partner, and why those in view are of no use."""
    pyramid, (card,) = position.pyramid, reason.cards
    others = [other for other in reason.out_of_reach if other in pyramid and card in pyramid]
    behind = [other for other in others if pyramid.index(other) < pyramid.index(card)]
    in_front = [other for other in others if other not in behind]
    if behind and in_front:
        why = translate(
            "Reasons",
            "The {cards} can’t be paired: it lies behind the {in_front}, and in front of the "
            "{behind}.",
        )
    elif behind:
        why = translate(
            "Reasons",
            "The {cards} can’t be paired: the {behind} lie(s) behind it.",
            "",
            len(behind),
        )
    elif in_front:
        why = translate(
            "Reasons",
            "The {cards} can’t be paired: it lies behind the {in_front}, which must go first.",
        )
    else:
        return translate("Reasons", "The {cards} has no partner left.")
    why = why.format(
        cards=card_name(card), behind=_of_one_rank(behind), in_front=_of_one_rank(in_front)
    )
    return why + " " + translate("Reasons", "No other partner is left.")


def _chain_text(reason: Reason) -> str:
    return " ".join(as_sentence(link_text(link)) for link in reason.chain)


def link_text(link: Link) -> str:
    cards, partners, waits = link
    if len(cards) == 1:
        need, names = translate("Reasons", "The {cards} needs the {partners}"), any_of(partners)
    else:
        need, names = (
            translate("Reasons", "The {cards} must share the {partners}"),
            card_names(partners),
        )
    text = need.format(cards=card_names(cards), partners=names)
    for index, (held, covers) in enumerate(waits):
        count = len(held)
        if index:
            clause = translate("Reasons", "and the {held} lie(s) behind the {covers}", "", count)
        elif len(waits) == 1 and held == partners:
            clause = translate("Reasons", "which lie(s) behind the {covers}", "", count)
        elif held == cards:
            clause = translate("Reasons", "but lie(s) behind the {covers}", "", count)
        else:
            clause = translate("Reasons", "but the {held} lie(s) behind the {covers}", "", count)
        text += ", " + clause.format(held=card_names(held), covers=card_names(covers))
    return f"{text}."


def _buried(reason: Reason, position: Position) -> str:
    if len(reason.cards) == 1 and reason.cards[0] in position.waste:
        return translate(
            "Reasons",
            "The {cards} and its partners are all in the waste, and this is the last round.",
        )
    need = translate(
        "Reasons",
        "The {cards} needs the {buried}, buried in the waste, and this is the last round.",
    )
    if len(reason.cards) > 1:
        need = translate(
            "Reasons",
            "One of the {cards} is stuck without the {buried}, buried in the waste, and this is "
            "the last round.",
        )
    return f"{need} {_in_the_way(reason.in_the_way, position)}" if reason.in_the_way else need


def _in_the_way(covers: Sequence[Card], position: Position) -> str:
    """Say why the cards that lie over a buried one can't be taken off it."""
    left = (*position.pyramid, *position.waste, *sorted(position.stock))
    partners = [card for card in left if card and any(map(card.makes_13_with, covers))]
    count = len(covers)
    text = translate("Reasons", "The {cards} lie(s) in the way, with no partner left.", "", count)
    if partners:
        text = translate(
            "Reasons",
            "The {cards} lie(s) in the way, and need(s) the {partners}, out of reach.",
            "",
            count,
        )
    return as_sentence(text.format(cards=card_names(covers), partners=any_of(partners)))


def hint_purpose(position: Position, move: Move, trap: MoveVerdict | None) -> str:
    """Say which losing pair the hint avoids, or else what it gains. No hidden card is named."""
    if trap and trap.reason:
        names = card_names(trap.reason.cards)
        return _trap_template(trap.reason).format(pair=move_name(trap.move), cards=names)
    if not isinstance(move, Removal):
        return translate("Reasons", "Nothing can be taken now.")
    after = position.play(move)
    if after.is_won:
        return translate("Reasons", "That wins the game.")
    taken, left = set(move.cards), enumerate(after.pyramid)
    uncovered = [card for slot, card in left if card and taken & set(position.covering(slot))]
    if freed := [card for card in uncovered if not after.is_covered(card)]:
        return translate("Reasons", "That frees the {cards}.").format(cards=card_names(freed))
    if uncovered:
        text = translate("Reasons", "That helps to free the {cards}.")
        return text.format(cards=card_names(uncovered))
    top = after.card_at(Pile.WASTE)
    if top and top != position.card_at(Pile.WASTE):
        text = translate("Reasons", "That uncovers the {cards} in the waste.")
        return text.format(cards=card_names([top]))
    if len(move.cards) == 1:
        return translate("Reasons", "A king goes alone, and is always safe to take.")
    return translate("Reasons", "The game can be won without those two.")


def _trap_template(reason: Reason) -> str:
    match reason.kind:
        case ReasonKind.NO_SHORT_REASON:
            return translate("Reasons", "Taking {pair} would lose, but there is no short reason.")
        case ReasonKind.NO_PARTNER | ReasonKind.BURIED if len(reason.cards) == 1:
            return translate("Reasons", "Taking {pair} would leave the {cards} without a partner.")
        case ReasonKind.NO_PARTNER | ReasonKind.TOO_FEW_PARTNERS | ReasonKind.BURIED:
            return translate("Reasons", "Taking {pair} would leave the {cards} short of partners.")
        case ReasonKind.BLOCKED:
            return translate("Reasons", "Taking {pair} would lose.") + " " + _chain_text(reason)
