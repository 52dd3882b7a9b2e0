import random
from itertools import combinations

import pytest

from pyramide_qt._engine.notation import parse_card, spell
from pyramide_qt._engine.rules import DEFAULT_RULES, LEGAL_RULES, RULE_SETS, Goal, Rules
from pyramide_qt._solver.jobs import Verdict
from pyramide_qt._solver.proofs import proof_of_loss, stranded, why_lost
from pyramide_qt._solver.reasons import NO_SHORT_REASON, Reason, ReasonKind
from pyramide_qt._solver.search import solve
from tests.solver.plain_reasons import can_all_go, confirm
from tests.solver.positions import careless_game, name_of, position_of, small_positions

OVERLAP, LAST_ROUND = Rules(overlap=True), Rules(rounds=1)
ALL_CARDS = Rules(rounds=1, goal=Goal.ALL)


def reason_of(kind, *groups):
    return Reason(ReasonKind(kind), *(tuple(map(parse_card, cards.split())) for cards in groups))


def test_the_stored_values_never_change():
    values = "no-partner too-few-partners blocked buried no-short-reason"
    assert [kind.value for kind in ReasonKind] == values.split()


@pytest.mark.parametrize(
    ("position", "reason"),
    [
        (position_of(DEFAULT_RULES, "Tc 3c"), ("no-partner", "3c", "", "Tc")),
        (position_of(OVERLAP, "Tc Kc - 3c"), ("no-partner", "3c", "", "Tc")),
        (position_of(DEFAULT_RULES, "Kc 3c 3d", "Td"), ("too-few-partners", "3d 3c", "Td")),
        (
            position_of(DEFAULT_RULES, "Kc Tc 9c 4c - 3c"),
            ("blocked", "3c 4c", "Tc 9c"),
        ),
        (position_of(LAST_ROUND, "8c 3c", waste="Tc 5c"), ("buried", "3c", "", "Tc", "5c")),
        (position_of(ALL_CARDS, "Kc", waste="Tc 3c"), ("buried", "3c", "", "Tc")),
    ],
)
def test_each_kind_of_reason(position, reason):
    assert proof_of_loss(position)._replace(chain=()) == reason_of(*reason)
    confirm(position, proof_of_loss(position))


@pytest.mark.parametrize(
    "position",
    [
        position_of(OVERLAP, "Tc 3c"),
        position_of(Rules(rounds=2), "8c 3c", waste="Tc 5c"),
        position_of(LAST_ROUND, "Kc", waste="Tc 3c"),
    ],
)
def test_other_rules_take_the_reason_away(position):
    assert (solve(position).verdict, proof_of_loss(position)) == (Verdict.WINNABLE, None)


def test_a_loss_by_the_order_of_the_stock_has_no_short_reason():
    position = position_of(Rules(False, 1), "3c 2c", stock="Tc 5c Jc")
    assert (solve(position).verdict, why_lost(position)) == (Verdict.UNWINNABLE, NO_SHORT_REASON)


def test_the_plain_check_refuses_a_chain_that_is_false_or_has_a_gap():
    position = position_of(DEFAULT_RULES, "Kc Tc 9c 4c - 3c")
    reason = proof_of_loss(position)
    first, second = reason.chain
    ((held, covers),) = first.waits
    for wrong in ({"waits": ()}, {"waits": ((covers, held),)}, {"partners": second.partners}):
        with pytest.raises(AssertionError):
            confirm(position, reason._replace(chain=(first._replace(**wrong), second)))


def test_a_card_that_is_only_buried_is_not_stranded():
    assert stranded(position_of(LAST_ROUND, "8c 3c", waste="Tc 5c")) == ()
    assert spell(stranded(position_of(DEFAULT_RULES, "Kc Tc 9c 4c - 3c"))) == "3c 4c"


@pytest.mark.parametrize(
    ("position", "reason"),
    [
        (position_of(OVERLAP, "Tc 3c"), ("no-partner", "3c", "", "Tc")),
        (position_of(DEFAULT_RULES, "Tc 3c 3d"), ("blocked", "3c 3d")),
        (position_of(LAST_ROUND, "Kc 3c 8c", waste="Tc 5c"), ("buried", "3c", "", "Tc")),
    ],
)
def test_the_plain_check_refuses_a_false_or_padded_reason(position, reason):
    with pytest.raises(AssertionError):
        confirm(position, reason_of(*reason))


@pytest.mark.parametrize("rules", LEGAL_RULES, ids=name_of)
def test_a_reason_is_true_names_the_fewest_cards_and_ignores_the_stocks_order(rules):
    rng = random.Random(1)
    for position in small_positions(rules, 30):
        reason = proof_of_loss(position)
        shuffled = position._replace(stock=tuple(rng.sample(position.stock, len(position.stock))))
        assert proof_of_loss(shuffled) == reason
        needy = [card for card in position.pyramid if card and not card.is_king]
        if reason is None:
            assert can_all_go(position, needy) or len(stranded(position)) > 1  # too long a chain
            continue
        confirm(position, reason)
        assert solve(position).verdict is Verdict.UNWINNABLE
        if reason.kind is not ReasonKind.BURIED:
            fewer = combinations(needy, len(reason.cards) - 1)
            assert all(can_all_go(position, cards) for cards in fewer)


@pytest.mark.parametrize("rules", RULE_SETS, ids=name_of)
def test_the_reasons_in_careless_games_are_confirmed(rules):
    rng = random.Random(1)
    positions = [each for n in range(1, 5) for each in careless_game(n, rules, rng).positions[::6]]
    proven = [(each, reason) for each in positions if (reason := proof_of_loss(each))]
    assert proven
    for position, reason in proven:
        confirm(position, reason)
