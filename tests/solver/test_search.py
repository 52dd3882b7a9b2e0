import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pyramide_qt._engine.notation import spell
from pyramide_qt._engine.position import RECYCLE, TURN, Removal
from pyramide_qt._engine.rules import LEGAL_RULES, Rules
from pyramide_qt._solver.jobs import Verdict
from pyramide_qt._solver.search import APP_BUDGET, solve
from tests.solver.plain import plain_search, ranks_of, state_of, successors
from tests.solver.positions import dealt, game_from, name_of, position_of, small_positions

each_rule_set = pytest.mark.parametrize("rules", LEGAL_RULES, ids=name_of)

OPEN_1, OPEN_2, CLOSED_1 = Rules(True, 1), Rules(True, 2), Rules(False, 1)
# Deals that can be won even with a closed stock and one round, and so under every rule set.
ALWAYS_WINNABLE = (32, 40, 52)


@each_rule_set
@settings(max_examples=15)
@given(data=st.data())
def test_the_plain_search_knows_the_same_moves_as_the_engine(rules, data):
    position = data.draw(small_positions(rules))
    by_engine = [state_of(position.play(move)) for move in position.legal_moves()]
    by_plain_search = successors(rules, ranks_of(position), state_of(position))
    assert sorted(by_plain_search) == sorted(by_engine)


@each_rule_set
@settings(max_examples=100)
@given(data=st.data())
def test_verdicts_are_those_of_a_plain_exhaustive_search(rules, data):
    position = data.draw(small_positions(rules))
    solution = solve(position)
    assert solution.verdict is plain_search(position).verdict
    assert game_from(position, solution.moves).position.is_won == (
        solution.verdict is Verdict.WINNABLE
    )


@each_rule_set
@settings(max_examples=20)
@given(data=st.data())
def test_a_solution_turns_only_where_every_removal_would_lose(rules, data):
    position = data.draw(small_positions(rules))
    for move in solve(position).moves:
        if not isinstance(move, Removal):
            for other in set(position.legal_moves()) - {move}:
                assert plain_search(position.play(other)).verdict is Verdict.UNWINNABLE
        position = position.play(move)


@each_rule_set
def test_every_solution_replays_through_the_engine_and_ends_at_the_win(rules):
    for number in (*range(1, 21), *ALWAYS_WINNABLE):
        start = dealt(number, rules)
        solution = solve(start, budget=2_000)
        # The engine refuses any move after the win.
        end = game_from(start, solution.moves).position
        assert end.is_won == (solution.verdict is Verdict.WINNABLE)


@each_rule_set
def test_following_hints_wins_with_turns_and_new_rounds_included(rules):
    hints = set()
    for number in (*ALWAYS_WINNABLE, *range(1, 6)):
        position = dealt(number, rules)
        if solve(position, budget=2_000).verdict is Verdict.WINNABLE:
            while not position.is_won:
                hint = solve(position, APP_BUDGET).moves[0]
                hints.add(hint)
                position = position.play(hint)
    if rules.is_on_offer:
        assert TURN in hints
        assert (RECYCLE in hints) == (rules.rounds != 1)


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
    ],
)
def test_the_corners_of_the_rules(position, moves):
    solution = solve(position)
    assert spell(solution.moves) == moves
    assert solution.verdict is (Verdict.WINNABLE if moves else Verdict.UNWINNABLE)
