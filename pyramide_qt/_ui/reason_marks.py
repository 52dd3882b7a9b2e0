"""Which cards a reason marks on the table."""

from pyramide_qt._control.adviser import Adviser
from pyramide_qt._engine.position import Move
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
    position = table.position
    tops = (
        position.card_at(pile) for pile in (Pile.STOCK, Pile.WASTE) if position.is_face_up(pile)
    )
    # A card inside a pile would lend its mark to the pile's top card, which only misleads.
    in_view = {*position.pyramid, *tops}
    if reason.kind is ReasonKind.BURIED:
        in_view |= set(position.waste)  # here the pile itself is the point
    stranded = [card for card in reason.cards if card in in_view]
    table.show_explanation(wrong, stranded, [card for card in reason.needed if card in in_view])
