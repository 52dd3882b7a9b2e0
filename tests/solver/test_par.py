"""Par and best points, and the jobs that answer with them."""

from functools import reduce

import pytest

from pyramide_qt._engine.deals import DealKind, numbered_deal
from pyramide_qt._engine.notation import spell
from pyramide_qt._engine.position import Position
from pyramide_qt._engine.rules import DEFAULT_RULES, Rules
from pyramide_qt._solver.jobs import Verdict
from pyramide_qt._solver.par import shortest_win
from pyramide_qt._solver.points import best_points
from pyramide_qt._solver.review import last_winnable
from pyramide_qt._solver.worker import advise, facts_of, shortened
from tests.solver.plain import plain_best_points, plain_par
from tests.solver.positions import (
    dealt,
    each_legal_rule_set,
    endgame,
    greedy_game,
    position_of,
    small_positions,
)

OPEN_1, CLOSED_1, CLOSED_3 = Rules(True, 1), Rules(False, 1), Rules(False, 3)
# What greedy play makes of these deals under the default rules.
NEVER_WINNABLE, LOST_EARLY = 3, 6


@each_legal_rule_set
def test_par_is_that_of_a_plain_breadth_first_search(rules):
    for position in (*small_positions(rules, 50), *(endgame(number, rules) for number in (1, 2))):
        verdict, moves, _ = shortest_win(position)
        par = plain_par(position)
        assert (len(moves) if verdict is Verdict.WINNABLE else None) == par, position
        assert reduce(Position.play, moves, position).is_won == (par is not None)


@each_legal_rule_set
def test_best_points_are_those_of_a_plain_search(rules):
    for position in small_positions(rules, 25):
        start = position._replace(stock=position.waste + position.stock, waste=())
        assert best_points(start) == plain_best_points(start), start


@pytest.mark.parametrize(
    ("position", "moves"),
    [
        pytest.param(
            position_of(CLOSED_3, "Ac", stock="Kc Qc"),
            "turn turn Ac+Qc",
            id="a king that is in nobody's way stays",
        ),
        pytest.param(
            position_of(OPEN_1, "Ac", waste="Qc 4c", stock="9c 5c 6c Qd"),
            "4c+9c Ac+Qc",
            id="digging is shorter than turning",
        ),
    ],
)
def test_shortest_wins(position, moves):
    assert spell(shortest_win(position).moves) == moves


@pytest.mark.parametrize(
    ("start", "cards"),
    [
        pytest.param(position_of(OPEN_1, "Ac", stock="Qc 4c 9c Kc"), 5, id="the peak waits"),
        pytest.param(position_of(OPEN_1, "Kd", stock="4c 9c 5c Kc"), 4, id="so does a king there"),
        pytest.param(position_of(CLOSED_1, "Ac", stock="Qc Kc 5c Kd"), 3, id="a king out of reach"),
        pytest.param(position_of(CLOSED_3, "Ac", stock="Qc Kc 5c Kd"), 4, id="a round fetches it"),
    ],
)
def test_the_last_move_waits_for_the_piles(start, cards):
    assert best_points(start) == 5 * cards


def test_best_points_are_refused_in_mid_game():
    with pytest.raises(ValueError, match="waste"):
        best_points(position_of(OPEN_1, "Ac", waste="Qc"))


def test_a_spent_budget_claims_no_par_and_an_exact_one_is_enough():
    start = dealt(32, CLOSED_1)
    solution = shortest_win(start)
    assert shortest_win(start, solution.visited) == solution
    assert shortest_win(start, solution.visited - 1)[:2] == (Verdict.UNKNOWN, ())


def test_the_facts_of_a_deal():
    assert facts_of(DEFAULT_RULES, numbered_deal(1)) == (52, 260, DealKind.EASY)


def test_no_figure_is_claimed_without_a_win_or_beyond_the_budget():
    assert facts_of(DEFAULT_RULES, numbered_deal(NEVER_WINNABLE)) == (None, None, None)
    assert facts_of(DEFAULT_RULES, numbered_deal(1), budget=5) == (None, None, DealKind.EASY)


def test_a_solution_is_the_shortest_from_where_the_game_could_last_be_won():
    game = greedy_game(LOST_EARLY)
    assert shortened(advise(game)).way_to_win.cursor == last_winnable(game) < game.cursor

    advice = advise(game.at(2))
    any_win, shortest = advice.way_to_win, shortened(advice).way_to_win
    assert shortest.played == any_win.played == game.moves[:2]
    assert shortest.cursor < len(shortest.moves) < len(any_win.moves)
    assert shortest.positions[-1].is_won
    assert shortened(advice, budget=5) == advice
