"""A sample of the reference deals. Set PYRAMIDE_ALL_DEALS=1 to check them all."""

import os
from functools import reduce

import pytest

from pyramide_qt._engine.game import Game
from pyramide_qt._engine.notation import parse_deal, parse_moves
from pyramide_qt._engine.position import Position
from pyramide_qt._engine.rules import DEFAULT_RULES, Rules
from pyramide_qt._solver.jobs import Verdict
from pyramide_qt._solver.par import PAR_BUDGET, shortest_win
from pyramide_qt._solver.points import best_points
from pyramide_qt._solver.search import APP_BUDGET, solve
from tests.reference import needs_reference_deals, reference_rows
from tests.solver.positions import each_rule_set_on_offer, name_of

pytestmark = needs_reference_deals

PUBLISHED_RULES = [Rules(is_open, rounds) for is_open in (True, False) for rounds in (3, 2, 1)]


def sample(rows, count):
    return rows if os.environ.get("PYRAMIDE_ALL_DEALS") else rows[-count:]


def start_of(row, rules):
    return Position.dealt(rules, parse_deal(row["cards"]))


def check_verdict(position, is_winnable):
    solution = solve(position, APP_BUDGET)
    assert solution.verdict is (Verdict.WINNABLE if is_winnable else Verdict.UNWINNABLE), position
    assert reduce(Position.play, solution.moves, position).is_won == is_winnable, position


def check_par(position, par):
    moves = shortest_win(position, PAR_BUDGET).moves
    assert len(moves) == par, position
    assert reduce(Position.play, moves, position).is_won, position


@pytest.mark.parametrize("rules", PUBLISHED_RULES, ids=str)
def test_the_published_verdicts(rules):
    for row in sample(reference_rows("published.tsv"), 200 if rules == DEFAULT_RULES else 10):
        check_verdict(start_of(row, rules), row[name_of(rules)] == "1")


def test_the_published_pars():
    for row in sample([row for row in reference_rows("published.tsv") if row["moves"]], 10):
        start = start_of(row, DEFAULT_RULES)
        check_par(start, len(row["moves"].split()))
        assert best_points(start, PAR_BUDGET) >= int(row["points"])


@each_rule_set_on_offer
def test_the_verdicts_under_house_rules(rules):
    for row in sample(reference_rows("house-rules.tsv"), 6):
        check_verdict(start_of(row, rules), row[name_of(rules)] != "no")


@each_rule_set_on_offer
def test_the_pars_under_house_rules(rules):
    rows = [row for row in reference_rows("house-rules.tsv") if row[name_of(rules)].isdigit()]
    assert rows
    for row in sample(rows, 1):
        check_par(start_of(row, rules), int(row[name_of(rules)]))


def test_the_verdicts_on_positions_in_mid_game():
    for row in sample(reference_rows("positions.tsv"), 110):
        rules = Rules(row["stock"] == "open", int(row["rounds"]))
        game = Game.of(rules, parse_deal(row["cards"]), parse_moves(row["moves"]))
        check_verdict(game.position, row["winnable"] == "1")
