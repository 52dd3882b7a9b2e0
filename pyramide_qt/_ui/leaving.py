"""The question that is asked before a game is given up."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from pyramide_qt._control.session import Session
from pyramide_qt._engine.position import Status
from pyramide_qt._store.game_filter import ALL_GAMES, GameFilter
from pyramide_qt._store.streaks import current_streak
from pyramide_qt._ui.prompts import ask
from pyramide_qt._words import names
from pyramide_qt._words.language import translate


def confirm_leaving(parent: QWidget, session: Session, then: Callable[[], object]) -> None:
    record = session.controller.record
    is_hopeless = record.game.position.status is Status.STUCK and not _is_streak_at_stake(session)
    if not record.started or record.finished or is_hopeless:
        then()
        return
    question = translate("Leaving", "Give up the game that you are playing?")
    _ask(parent, session, question, translate("Leaving", "&Give up"), then)


def confirm_solution(parent: QWidget, session: Session, then: Callable[[], object]) -> None:
    if session.controller.record.finished:
        then()
        return
    question = translate("Leaving", "Give up this game and see the solution?")
    _ask(parent, session, question, translate("Leaving", "&Show the solution"), then)


def _ask(
    parent: QWidget, session: Session, question: str, yes: str, then: Callable[[], object]
) -> None:
    streak = session.store.read(current_streak)
    if session.controller.record.side:
        cost = translate("Leaving", "It is a practice game, so your statistics stay as they are.")
    elif streak > 1:
        cost = translate("Leaving", "It counts as a loss, and ends your streak of {streak}.")
        cost = cost.format(streak=names.wins_in_a_row(streak))
    elif streak:
        cost = translate("Leaving", "It counts as a loss, and ends the streak that you have begun.")
    elif _is_streak_at_stake(session):
        cost = translate("Leaving", "It counts as a loss, and ends your streak with these rules.")
    else:
        cost = translate("Leaving", "It counts as a loss.")
    box = ask(parent, question, cost, yes=yes, no=translate("Leaving", "&Keep playing"), then=then)
    # A second launch can change the game meanwhile, and the answer was not about that one.
    session.controller.changed.connect(box.close)


def _is_streak_at_stake(session: Session) -> bool:
    record = session.controller.record
    views = (ALL_GAMES, GameFilter(rules=record.game.rules))
    return not record.side and session.store.read(
        lambda db: any(current_streak(db, view) for view in views)
    )
