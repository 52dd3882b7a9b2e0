"""The history's columns: what each is called, shows and sorts by."""

from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtCore import Qt

from pyramide_qt._store.history import GameSummary, SortKey
from pyramide_qt._ui.records.formats import day_and_time_of, result_name
from pyramide_qt._ui.records.tables import LEFT, RIGHT
from pyramide_qt._words.language import translate
from pyramide_qt._words.names import (
    day_and_month,
    duration,
    kind_name,
    number,
    rounds_name,
    rules_name,
    scoring_name,
)


class Column(NamedTuple):
    key: SortKey
    title: str
    text: Callable[[GameSummary], str]
    alignment: Qt.AlignmentFlag = LEFT
    detail: Callable[[GameSummary], str] | None = None  # for the tooltip


def columns() -> list[Column]:
    return [
        Column(
            SortKey.WHEN,
            translate("History", "When"),
            lambda game: day_and_time_of(game.finished_at),
        ),
        Column(SortKey.RESULT, translate("History", "Result"), _result),
        Column(
            SortKey.TIME, translate("History", "Time"), lambda game: duration(game.seconds), RIGHT
        ),
        Column(
            SortKey.MOVES, translate("History", "Moves"), lambda game: number(game.moves), RIGHT
        ),
        Column(
            SortKey.CARDS_LEFT,
            translate("History", "Cards left"),
            lambda game: number(game.cards_left),
            RIGHT,
        ),
        Column(
            SortKey.SCORE, translate("History", "Score"), lambda game: number(game.score), RIGHT
        ),
        Column(
            SortKey.SCORING,
            translate("History", "Scoring"),
            lambda game: scoring_name(game.scoring),
        ),
        Column(
            SortKey.RULES,
            translate("History", "Rules"),
            _rules,
            detail=lambda game: rules_name(game.rules),
        ),
        Column(
            SortKey.DEAL,
            translate("History", "Deal"),
            lambda game: kind_name(game.kind),
            detail=_deal,
        ),
        Column(SortKey.HELP, translate("History", "Help"), help_used, detail=help_used),
    ]


def help_used(game: GameSummary) -> str:
    kinds = (
        game.hints and translate("History", "%Ln hint(s)", "", game.hints),
        game.restarts and translate("History", "%Ln restart(s)", "", game.restarts),
        game.saw_verdict and translate("History", "live check"),
        game.reviewed and translate("History", "review"),
        game.saw_solution and translate("History", "solution"),
    )
    return ", ".join(kind for kind in kinds if kind).capitalize()


def _result(game: GameSummary) -> str:
    text = translate("History", "{result}, practice") if game.practice else "{result}"
    return text.format(result=result_name(game.won))


def _rules(game: GameSummary) -> str:
    if game.rules.open_stock:
        text = translate("History", "Open, {rounds}")
    else:
        text = translate("History", "Closed, {rounds}")
    return text.format(rounds=rounds_name(game.rules.rounds))


def _deal(game: GameSummary) -> str:
    if game.daily_date:
        return f"{kind_name(game.kind)}, {day_and_month(game.daily_date)}"
    if game.deal_number:
        return translate("History", "Deal {number}").format(number=number(game.deal_number))
    return kind_name(game.kind)
