import random
from itertools import permutations

import pytest

from pyramide_qt._engine.intent import takes_king
from pyramide_qt._engine.position import TURN
from pyramide_qt._engine.rules import Rules
from pyramide_qt._solver.jobs import Judgement, Verdict
from pyramide_qt._solver.odds import (
    ORDERS,
    SIGNIFICANCE,
    Comparison,
    choices,
    judge,
    order_is_known,
)
from tests.solver.plain import plain_search
from tests.solver.positions import (
    dealt,
    each_legal_rule_set,
    game_from,
    position_of,
    small_positions,
)

OPEN, CLOSED = Rules(True, 3), Rules(False, 3)
LETTERS = {"w": Verdict.WINNABLE, "l": Verdict.UNWINNABLE, "?": Verdict.UNKNOWN}


def verdicts(letters):
    return [LETTERS[letter] for letter in letters]


def compared(position, budget=None, orders=ORDERS):
    comparison = Comparison(position, position.unseen, TURN, budget)
    comparison.try_orders(orders)
    return comparison


@pytest.mark.parametrize(
    ("rules", "round_", "stock", "unseen", "known"),
    [
        (OPEN, 1, "2c 3c 4c", "3c 4c", False),
        (CLOSED, 1, "2c 3c 4c", "2c 3c 4c", False),
        (OPEN, 1, "2c 3c", "3c", True),
        (CLOSED, 1, "2c 3c", "2c 3c", False),
        (CLOSED, 1, "2c 2d", "2c 2d", True),
        (CLOSED, 1, "", "", True),
        (CLOSED, 2, "2c 3c 4c", "", True),
    ],
)
def test_what_the_player_has_seen(rules, round_, stock, unseen, known):
    position = position_of(rules, "Ac", stock, waste="9d", round=round_)
    assert position.unseen == len(unseen.split())
    assert order_is_known(position, position.unseen) is known


@each_legal_rule_set
def test_few_orders_are_all_tried_and_give_exact_shares(rules):
    position = next(each for each in small_positions(rules, 20) if len(each.stock) > 3)
    position = position._replace(stock=position.stock[:4], round=1)
    seen = position.stock[:1] if rules.open_stock else ()
    orders = [seen + order for order in permutations(position.stock[len(seen) :])]

    odds = compared(position).odds()
    assert (odds.orders, odds.exact) == (len(orders), True)
    turns = 2 if seen and seen[0].is_king else 1
    lines = choices(position, position.unseen) | {TURN: (TURN,) * turns}
    shares = {}
    for line in lines.values():
        ends = [game_from(position._replace(stock=order), line).position for order in orders]
        share = sum(plain_search(end).verdict is Verdict.WINNABLE for end in ends) / len(orders)
        shares[line[0]] = max(share, shares.get(line[0], 0))
    assert {chance.move: chance.share for chance in (odds.played, *odds.alternatives)} == shares
    assert set(shares) >= {move for move in position.legal_moves() if not takes_king(move)}


def test_the_true_order_has_no_say_in_the_shares():
    position = dealt(6)
    reversed_stock = position._replace(stock=(position.stock[0], *position.stock[:0:-1]))
    one, other = (compared(each, orders=20).odds() for each in (position, reversed_stock))
    assert (one.played, set(one.alternatives)) == (other.played, set(other.alternatives))


def test_orders_that_the_solver_could_not_decide_are_counted_apart():
    comparison = compared(dealt(6), budget=1, orders=20)
    assert comparison.odds().played == (TURN, 0, 20)
    assert comparison.judgement() is Judgement.UNDECIDED


@pytest.mark.parametrize(
    ("played", "alternatives", "exact", "judgement"),
    [
        ("lllllw", ["wwwwww"], False, Judgement.MISTAKE_ON_THE_ODDS),  # a fluke 1 time in 32
        ("llllww", ["wwwwww"], False, Judgement.BAD_LUCK),  # 1 time in 16
        ("lllllw", ["wwwwww", "llllll"], False, Judgement.BAD_LUCK),  # the best of two
        ("llllll", ["wwwwww", "llllll"], False, Judgement.MISTAKE_ON_THE_ODDS),
        ("lllllw", ["wwwwwl"], False, Judgement.BAD_LUCK),
        ("lwwwww", ["wwwwww"], True, Judgement.MISTAKE_ON_THE_ODDS),
        ("lllwww", ["wwwlll"], True, Judgement.BAD_LUCK),
        ("llll?w", ["wwwwww"], False, Judgement.UNDECIDED),
        ("lllllw", ["wwww?w"], False, Judgement.UNDECIDED),
        ("lllll?", ["wwwwww"], False, Judgement.MISTAKE_ON_THE_ODDS),
        ("wwwww?", ["wwwww?"], False, Judgement.BAD_LUCK),
    ],
)
def test_only_a_proven_lead_makes_a_mistake(played, alternatives, exact, judgement):
    assert judge(verdicts(played), list(map(verdicts, alternatives)), exact=exact) is judgement


def test_one_of_several_equally_good_moves_is_seldom_called_a_mistake():
    rng = random.Random(1)
    judgements = []
    for _ in range(500):
        played, *alternatives = (verdicts(rng.choices("wl", k=ORDERS)) for _ in range(5))
        judgements.append(judge(played, alternatives, exact=False))
    assert judgements.count(Judgement.MISTAKE_ON_THE_ODDS) <= SIGNIFICANCE * len(judgements)
