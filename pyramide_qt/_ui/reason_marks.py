"""Which cards a reason marks on the table."""

from collections.abc import Iterable

from pyramide_qt._control.adviser import Adviser
from pyramide_qt._engine.cards import Card
from pyramide_qt._engine.position import Move, Position
from pyramide_qt._engine.spots import Pile
from pyramide_qt._solver.reasons import Reason, ReasonKind
from pyramide_qt._ui.table.view import TableView


def mark_advice(table: TableView, adviser: Adviser) -> None:
    """The cards that the hint or the live verdict speaks of."""
    advice = adviser.hint or adviser.shown_loss
    if advice and advice.trap and advice.trap.reason and not adviser.better_bet:
        reason = advice.trap.reason
        table.show_explanation(advice.trap.move, _in_view(reason.cards, table.position))
    else:
        mark_reason(table, advice.reason if advice else None)


def mark_reason(table: TableView, reason: Reason | None, wrong: Move | None = None) -> None:
    """On the position that the table shows, which may be before `wrong` or long after it."""
    if reason is None:
        table.show_explanation()
        return
    stranded = _in_view(reason.cards, table.position)
    table.show_explanation(wrong, stranded, partners_to_mark(reason, table.position))


def partners_to_mark(reason: Reason, position: Position) -> list[Card]:
    """Where three or more cards block each other, the sentence speaks of no partner."""
    if reason.kind is ReasonKind.BLOCKED and len(reason.cards) > 2:
        return []
    return _in_view(reason.needed, position)


def _in_view(cards: Iterable[Card], position: Position) -> list[Card]:
    """A card inside a pile would lend its mark to the pile's top card, which only misleads."""
    piles = [pile for pile in (Pile.STOCK, Pile.WASTE) if position.is_face_up(pile)]
    in_view = {*position.pyramid, *map(position.card_at, piles)}
    return [card for card in cards if card in in_view]
