import datetime
import random

import pytest

from pyramide_qt._engine.deals import DEAL_NUMBERS, DealKind, numbered_deal
from pyramide_qt._engine.rules import DEFAULT_RULES, RULE_SETS
from pyramide_qt._solver.dealer import EASY_WINS, TRIES, band, daily_deal, find_deal, tries
from pyramide_qt._solver.jobs import Verdict
from pyramide_qt._solver.search import solve
from tests.solver.positions import dealt, name_of

each_rule_set = pytest.mark.parametrize("rules", RULE_SETS, ids=name_of)

BANDS = (DealKind.EASY, DealKind.MEDIUM, DealKind.HARD)


@each_rule_set
@pytest.mark.parametrize("kind", [DealKind.WINNABLE, *BANDS])
def test_a_deal_that_is_found_can_be_won_and_is_of_its_kind(rules, kind):
    number = find_deal(rules, kind, random.Random(7))
    assert number in DEAL_NUMBERS
    assert solve(dealt(number, rules)).verdict is Verdict.WINNABLE
    if kind in BANDS:
        assert band(rules, sum(tries(rules, numbered_deal(number)))) is kind


def test_a_random_deal_is_the_first_one_drawn():
    drawn = random.Random(7).choice(DEAL_NUMBERS)
    assert find_deal(DEFAULT_RULES, DealKind.RANDOM, random.Random(7)) == drawn


def test_winnable_deals_come_in_every_difficulty():
    rng = random.Random(7)
    deals = [numbered_deal(find_deal(DEFAULT_RULES, DealKind.WINNABLE, rng)) for _ in range(60)]
    bands = [band(DEFAULT_RULES, sum(tries(DEFAULT_RULES, deal))) for deal in deals]
    assert all(bands.count(kind) >= 10 for kind in BANDS)


def test_a_kind_that_is_not_on_offer_is_refused():
    with pytest.raises(ValueError, match="daily"):
        find_deal(DEFAULT_RULES, DealKind.DAILY, random.Random(7))


@each_rule_set
def test_the_bands_meet_without_a_gap(rules):
    easy = EASY_WINS[rules]
    expected = (
        [DealKind.HARD] + [DealKind.MEDIUM] * (easy - 1) + [DealKind.EASY] * (TRIES + 1 - easy)
    )
    assert [band(rules, wins) for wins in range(TRIES + 1)] == expected


@each_rule_set
def test_the_simulated_player_wins_only_what_can_be_won(rules):
    """The dealer takes its wins as proof."""
    won = [number for number in range(1, 121) if any(tries(rules, numbered_deal(number)))]
    assert won
    for number in won:
        assert solve(dealt(number, rules)).verdict is Verdict.WINNABLE


def test_a_deal_has_the_same_difficulty_everywhere():
    wins = [sum(tries(DEFAULT_RULES, numbered_deal(number))) for number in (1, 2, 5, 11, 18)]
    assert wins == [24, 36, 0, 40, 38]


@pytest.mark.parametrize(
    ("day", "number"),
    [
        ("2026-12-24", 538099145),
        ("2026-12-25", 944758862),
        ("2027-01-01", 530609811),  # the third of its sequence: two can't be won
        ("2027-05-17", 574747339),
        ("2028-02-29", 929030064),
        ("2100-12-31", 329273033),
    ],
)
def test_the_daily_deal_never_changes(day, number):
    assert daily_deal(datetime.date.fromisoformat(day)) == number


def test_each_day_has_a_winnable_deal_of_its_own():
    first = datetime.date(2027, 1, 1)
    numbers = {daily_deal(first + datetime.timedelta(days)) for days in range(60)}
    assert len(numbers) == 60
    assert all(solve(dealt(number)).verdict is Verdict.WINNABLE for number in numbers)
