from functools import reduce

import pytest

from pyramide_qt._engine.notation import spell
from pyramide_qt._engine.position import RECYCLE, TURN, Position, Removal
from pyramide_qt._engine.rules import LEGAL_RULES, UNLIMITED, Goal, Rules
from pyramide_qt._solver.jobs import Verdict
from pyramide_qt._solver.search import APP_BUDGET, solve
from tests.solver.plain import plain_search, ranks_of, state_of, successors
from tests.solver.positions import (
    dealt,
    each_legal_rule_set,
    each_rule_set_on_offer,
    endgame,
    position_of,
    small_positions,
)

OPEN_1, OPEN_2, CLOSED_1 = Rules(True, 1), Rules(True, 2), Rules(False, 1)
OVERLAP, ALL_CARDS = Rules(rounds=1, overlap=True), Rules(rounds=1, goal=Goal.ALL)
ALWAYS_WINNABLE = 32  # under every rule set on offer


def checked_verdict(position):
    solution = solve(position)
    # The engine refuses any move after the win.
    is_won = reduce(Position.play, solution.moves, position).is_won
    assert is_won == (solution.verdict is Verdict.WINNABLE), position
    return solution.verdict


@each_legal_rule_set
def test_the_plain_search_knows_the_same_moves_as_the_engine(rules):
    for position in small_positions(rules, 40):
        by_engine = [state_of(position.play(move)) for move in position.legal_moves()]
        by_plain_search = successors(rules, ranks_of(position), state_of(position))
        assert sorted(by_plain_search) == sorted(by_engine), position


@each_legal_rule_set
def test_verdicts_are_those_of_a_plain_exhaustive_search(rules):
    verdicts = set()
    for position in (
        *small_positions(rules, 80),
        *(endgame(number, rules) for number in (1, 2, 6)),
    ):
        verdicts.add(verdict := checked_verdict(position))
        assert verdict is plain_search(position).verdict, position
    assert verdicts == {Verdict.WINNABLE, Verdict.UNWINNABLE}


@each_legal_rule_set
def test_a_solution_turns_only_where_every_removal_would_lose(rules):
    for position in small_positions(rules, 25):
        for move in solve(position).moves:
            if not isinstance(move, Removal):
                for other in set(position.legal_moves()) - {move}:
                    assert plain_search(position.play(other)).verdict is Verdict.UNWINNABLE
            position = position.play(move)


@pytest.mark.parametrize("number", [1, 3, 11])
def test_a_kinder_rule_never_loses_a_numbered_deal(number):
    won = {r for r in LEGAL_RULES if checked_verdict(dealt(number, r)) is Verdict.WINNABLE}
    for rules in won:
        more_rounds = {1: 2, 2: 3}.get(rules.rounds, UNLIMITED)
        changes = {"open_stock": True, "overlap": True, "goal": Goal.PYRAMID, "rounds": more_rounds}
        assert {rules._replace(**{name: value}) for name, value in changes.items()} <= won


def hints_followed(position):
    hints = []
    while not position.is_won:
        assert len(hints) < 200, "the hints go round in circles"
        hints.append(solve(position, APP_BUDGET).moves[0])
        position = position.play(hints[-1])
    return hints


@each_rule_set_on_offer
def test_following_hints_wins(rules):
    assert TURN in hints_followed(dealt(ALWAYS_WINNABLE, rules))


@pytest.mark.parametrize("rules", [r for r in LEGAL_RULES if r.rounds is UNLIMITED], ids=str)
def test_hints_start_new_rounds_without_going_in_circles(rules):
    positions = (*small_positions(rules, 30), *(dealt(number, rules) for number in (1, 5)))
    winnable = [each for each in positions if solve(each).verdict is Verdict.WINNABLE]
    assert RECYCLE in [hint for position in winnable for hint in hints_followed(position)]


@pytest.mark.parametrize("verdict", [Verdict.WINNABLE, Verdict.UNWINNABLE])
def test_a_spent_budget_reads_unknown_and_an_exact_one_is_enough(verdict):
    starts = (dealt(number, CLOSED_1) for number in range(1, 100))
    start, solution = next(
        (start, solution)
        for start in starts
        if (solution := solve(start)).verdict is verdict and solution.visited
    )
    assert solve(start, solution.visited) == solution
    for budget in (0, solution.visited - 1):
        assert solve(start, budget) == (Verdict.UNKNOWN, (), budget)


def test_a_won_position_is_winnable_in_no_moves():
    won = position_of(OPEN_1, "", stock="Kc 4d 9d")
    assert solve(won, budget=0) == (Verdict.WINNABLE, (), 0)


@pytest.mark.parametrize(
    ("position", "moves"),
    [
        pytest.param(
            position_of(OPEN_1, "Kc Kd - Kh", stock="4c 9c"),
            "Kh Kd Kc",
            id="kings go from the bottom up",
        ),
        pytest.param(
            position_of(OPEN_1, "Ac", waste="Qc 4c", stock="Kc 9c"),
            "Kc 4c+9c Ac+Qc",
            id="neighbours meet once the king between them is gone",
        ),
        pytest.param(
            position_of(CLOSED_1, "Ac", waste="Qc Kd Kc"),
            "Kc Kd Ac+Qc",
            id="kings on the waste are not in the way",
        ),
        pytest.param(
            position_of(CLOSED_1, "Ac", stock="Kc Qc"),
            "turn Kc turn Ac+Qc",
            id="a closed stock's cards must be turned",
        ),
        pytest.param(
            position_of(CLOSED_1, "Ac", waste="Qc 4c", stock="9c"),
            "",
            id="neighbours don't meet in a closed stock",
        ),
        pytest.param(
            position_of(OPEN_1, "Ac", waste="Qc 4c 9c"),
            "",
            id="neighbours in the waste have missed each other",
        ),
        pytest.param(
            position_of(OPEN_2, "Ac", waste="Qc 4c 9c"),
            "recycle Ac+Qc",
            id="a new round brings buried cards back",
        ),
        pytest.param(
            position_of(OPEN_2, "Ac 2c", waste="4c Qc 5c Jc 9c"),
            "",
            id="the last card and the first are not neighbours",
        ),
        pytest.param(
            position_of(OPEN_1, "Ac Qc"), "", id="a card never pairs with one that covers it"
        ),
        pytest.param(position_of(OVERLAP, "Ac Qc"), "Ac+Qc", id="unless overlap pairs are allowed"),
        pytest.param(
            position_of(OVERLAP, "Ac Qc 2c"), "", id="an overlap pair has no second cover"
        ),
        pytest.param(position_of(OVERLAP, "Ac Kc - Qc"), "", id="nor a card in between"),
        pytest.param(
            position_of(ALL_CARDS, "Ac", waste="Kc 4c Qc", stock="9c"),
            "Ac+Qc 4c+9c Kc",
            id="with all cards, play goes on after the peak",
        ),
        pytest.param(
            position_of(ALL_CARDS, "Ac", waste="4c 9c Qc"),
            "",
            id="with all cards, none may be buried",
        ),
        pytest.param(
            position_of(Rules(rounds=UNLIMITED), "Ac 2c - 3c", stock="Qc 5c Jc 5d Tc", round=7),
            "turn turn turn turn 3c+Tc recycle turn turn 2c+Jc turn recycle Ac+Qc",
            id="unlimited rounds never run out",
        ),
        pytest.param(
            position_of(OPEN_2, "4c 2c Kd", stock="9c Kh 4d Jc"),
            "Kd turn Kh turn 2c+Jc recycle 4c+9c",
            id="the example in the docs",
        ),
        pytest.param(position_of(OPEN_1, "4c 2c Kd", stock="9c Kh 4d Jc"), "", id="with one round"),
        pytest.param(
            position_of(CLOSED_1, "3c 2c 2d - - 6c", stock="Jc 7c Jd Tc"),
            "turn 2c+Jc turn 6c+7c turn 2d+Jd turn 3c+Tc",
            id="each pair is taken as soon as it shows",
        ),
    ],
)
def test_the_corners_of_the_rules(position, moves):
    solution = solve(position)
    assert spell(solution.moves) == moves
    assert solution.verdict is (Verdict.WINNABLE if moves else Verdict.UNWINNABLE)
