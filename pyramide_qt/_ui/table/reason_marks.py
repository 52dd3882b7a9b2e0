"""Which cards a reason marks on the table."""

from collections.abc import Iterable

from pyramide_qt._control.adviser import Adviser
from pyramide_qt._engine.cards import Card
from pyramide_qt._engine.position import Move
from pyramide_qt._solver.reasons import Reason
from pyramide_qt._ui.table.view import TableView


def mark_advice(table: TableView, adviser: Adviser) -> None:
    """Mark the cards that the hint or the live verdict mentions."""
    advice = adviser.hint or adviser.shown_loss
    if advice and advice.trap and advice.trap.reason:
        reason = advice.trap.reason
        if reason.chain:
            mark_reason(table, reason, advice.trap.move)
        else:  # the hint's sentence names no partner
            table.show_explanation(advice.trap.move, reason.cards)
    else:
        mark_reason(table, advice.reason if advice else None)


def mark_reason(
    table: TableView, reason: Reason | None, wrong: Move | None = None, useless: Iterable[Card] = ()
) -> None:
    """Mark a reason's cards and the wrong move, in whichever position the table now shows."""
    if reason is None:
        table.show_explanation()
    elif reason.chain:
        table.show_explanation(wrong, (), reason.needed, reason.numbered, useless)
    else:
        table.show_explanation(wrong, reason.cards + reason.in_the_way, reason.needed, (), useless)
