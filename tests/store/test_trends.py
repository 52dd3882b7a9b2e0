import random
from itertools import pairwise

from hypothesis import example, given, settings
from hypothesis import strategies as st

from pyramide_qt._store import trends
from pyramide_qt._store.trends import Line, Run


@settings(max_examples=40)
@given(st.randoms(use_true_random=True), st.integers(1, 500))
@example(random.Random(1), 100_000)
def test_each_win_rate_is_that_of_the_games_it_names(rng, games):
    results = [rng.randrange(2) for _ in range(games)]
    points = trends.win_rates(Line("".join("L2"[won] for won in results), range(1, games + 1)))
    assert len(points) <= trends.MOST_POINTS
    assert points[-1].last == games
    assert all(before.last < after.last for before, after in pairwise(points))
    for point in points:
        assert point.won == sum(results[point.first - 1 : point.last])
        assert point.last_at == point.last
        assert point.played == min(point.last, points[-1].played)


@settings(max_examples=40)
@given(st.randoms(use_true_random=True), st.integers(1, 200))
@example(random.Random(1), 50_000)
def test_each_stretch_shows_the_longest_streaks_between_its_dates(rng, count):
    streaks = [Run(n % 2 == 0, rng.randint(1, 40), n, n) for n in range(count)]
    stretches = trends.stretches(streaks)
    assert len(stretches) <= trends.MOST_STRETCHES
    covered = [streaks[each.first_at : each.last_at + 1] for each in stretches]
    assert [streak for group in covered for streak in group] == streaks
    for stretch, group in zip(stretches, covered, strict=True):
        assert stretch.wins == max(streak.length * streak.won for streak in group)
        assert stretch.losses == max(streak.length * (not streak.won) for streak in group)


@given(st.lists(st.integers(0, 900) | st.integers(0, 10**9), max_size=120))
def test_every_winning_time_is_in_the_bin_that_names_it(times):
    bins = trends.time_bins(times)
    assert len(bins) <= trends.MOST_BINS
    assert sum(each.wins for each in bins) == len(times)
    for each in bins:
        assert each.wins == sum(each.start <= time < (each.end or time + 1) for time in times)


def test_one_forgotten_game_does_not_squeeze_the_other_times_into_one_bin():
    bins = trends.time_bins([*range(100, 300, 2), 40_000])
    assert bins[0] == (90, 120, 10)
    assert bins[-1] == (300, None, 1)
