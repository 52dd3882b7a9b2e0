"""Set PYRAMIDE_ALL_DEALS=1 to run all the published deals under every rule set."""

import os

import pytest

from pyramide_qt._engine.game import Game
from pyramide_qt._engine.notation import parse_deal, parse_moves
from pyramide_qt._engine.position import Position
from pyramide_qt._engine.rules import DEFAULT_RULES, Rules
from pyramide_qt._solver.jobs import Verdict
from pyramide_qt._solver.search import APP_BUDGET, solve
from tests.reference import needs_reference_deals, reference_rows
from tests.solver.positions import game_from, name_of

pytestmark = needs_reference_deals

VERDICTS = {"1": Verdict.WINNABLE, "0": Verdict.UNWINNABLE}
ALL_DEALS = bool(os.environ.get("PYRAMIDE_ALL_DEALS"))
SAMPLE = slice(None) if ALL_DEALS else slice(100, 140)
RELEASED_RULES = [Rules(stock, rounds) for stock in (True, False) for rounds in (3, 2, 1)]


@pytest.mark.parametrize("rules", RELEASED_RULES, ids=name_of)
def test_the_published_verdicts(rules):
    rows = reference_rows("published.tsv")
    for row in rows if rules == DEFAULT_RULES else rows[SAMPLE]:
        start = Position.dealt(rules, parse_deal(row["cards"]))
        solution = solve(start, APP_BUDGET)
        assert solution.verdict is VERDICTS[row[name_of(rules)]], row["cards"]
        if solution.verdict is Verdict.WINNABLE:
            assert game_from(start, solution.moves).position.is_won, row["cards"]


def test_the_verdicts_on_positions_in_mid_game():
    for row in reference_rows("positions.tsv"):
        rules = Rules(row["stock"] == "open", int(row["rounds"]))
        position = Game.of(rules, parse_deal(row["cards"]), parse_moves(row["moves"])).position
        solution = solve(position, APP_BUDGET)
        assert solution.verdict is VERDICTS[row["winnable"]], row
        if solution.verdict is Verdict.WINNABLE:
            assert game_from(position, solution.moves).position.is_won, row
