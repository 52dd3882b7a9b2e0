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
    if advice and advice.trap and not adviser.better_bet:
        mark_reason(table, advice.trap.reason, wrong=advice.trap.move)
    else:
        mark_reason(table, advice.reason if advice else None)


def mark_reason(table: TableView, reason: Reason | None, wrong: Move | None = None) -> None:
    """On the position that the table shows, which may be before `wrong` or long after it."""
    if reason is None:
        table.show_explanation()
        return
    stranded = markable(reason.cards, reason, table.position)
    table.show_explanation(wrong, stranded, markable(reason.needed, reason, table.position))


def markable(cards: Iterable[Card], reason: Reason, position: Position) -> list[Card]:
    """A card inside a pile would lend its mark to the pile's top card, which only misleads."""
    piles = [pile for pile in (Pile.STOCK, Pile.WASTE) if position.is_face_up(pile)]
    in_view = {*position.pyramid, *map(position.card_at, piles)}
    if reason.kind is ReasonKind.BURIED:
        in_view |= set(position.waste)  # here the pile itself is the point
    return [card for card in cards if card in in_view]
