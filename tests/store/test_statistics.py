"""Every figure against a plain computation over the records, which shares no code with it."""

import tempfile
import time
from contextlib import closing, contextmanager
from dataclasses import replace
from datetime import date, datetime, timedelta, timezone
from itertools import product
from pathlib import Path
from statistics import fmean

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pyramide_qt._engine.deals import DealKind
from pyramide_qt._engine.rules import RULE_SETS
from pyramide_qt._engine.scoring import Scoring
from pyramide_qt._paths import database_path
from pyramide_qt._store import statistics
from pyramide_qt._store.backups import merge_backup
from pyramide_qt._store.database import open_database
from pyramide_qt._store.game_filter import ALL_GAMES, GameFilter, Period
from pyramide_qt._store.record import Result
from pyramide_qt._store.statistics import Ranking
from pyramide_qt._store.streaks import current_streak, longest, outcomes, streaks, tally
from tests.histories import DAY_MS, JUNE_2025, finished_game, random_history, write_history

TODAY = date.fromtimestamp(JUNE_2025 / 1000)
CHOICES = {
    "rules": [None, *RULE_SETS],
    "kind": [None, *DealKind],
    "scoring": [None, *Scoring],
    "period": [None, *(Period(TODAY - timedelta(days), TODAY) for days in (0, 6, 29))],
    "without_help": [False, True],
}
# Half of the draws leave a filter open, or hardly a game would get through them all.
filters = st.builds(
    GameFilter,
    result=st.none(),  # the history's alone
    **{name: st.just(values[0]) | st.sampled_from(values) for name, values in CHOICES.items()},
)
clock_errors = st.dictionaries(st.integers(0, 99), st.integers(-60, 60), max_size=5)


@contextmanager
def database_of(records):
    with tempfile.TemporaryDirectory() as name:
        write_history(Path(name), records)
        with closing(open_database(database_path(Path(name)))) as db:
            yield db


def won(record):
    return record.result is Result.WON


def seconds(record):
    return record.clock_ms // 1000


def day(record):
    return date.fromtimestamp(record.finished_at // 1000)


def mean(values):
    return fmean(values) if values else None


def select(records, chosen):
    """The games for the figures, and those for the streaks."""

    def in_period(record):
        return not chosen.period or chosen.period.first <= day(record) <= chosen.period.last

    line = [
        record
        for record in records
        if not record.side
        and chosen.rules in (None, record.game.rules)
        and chosen.kind in (None, record.kind)
    ]
    counted = [
        record
        for record in line
        if in_period(record)
        and chosen.scoring in (None, record.scoring)
        and not (chosen.without_help and record.helped)
    ]
    start = next((n for n, record in enumerate(line) if in_period(record)), len(line))
    return counted, line[start:]


def check_figures(db, chosen, games):
    wins = list(filter(won, games))
    clean = [record for record in wins if not record.helped]
    assert statistics.any_counted(db, chosen) == bool(games)
    assert statistics.totals(db, chosen) == (
        len(games),
        len(wins),
        sum(record.total_ms for record in games) // 1000,
        mean([seconds(record) for record in wins]),
        min(map(seconds, clean), default=None),
        min((len(record.game.played) for record in clean), default=None),
    )
    for scoring in Scoring:
        of_all, of_wins, of_clean = (
            [record.score.total for record in some if record.scoring is scoring]
            for some in (games, wins, clean)
        )
        expected = len(of_all), max(of_clean, default=None), mean(of_all), mean(of_wins)
        assert statistics.scores(db, chosen, scoring) == expected
    for ranking, key in {
        Ranking.FASTEST: lambda record: record.clock_ms,
        Ranking.FEWEST_MOVES: lambda record: len(record.game.played),
        Ranking.HIGHEST_SCORE: lambda record: -record.score.total,
    }.items():
        assert [
            (game.finished_at, game.seconds, game.moves, game.score)
            for game in statistics.top_ten(db, chosen, ranking)
        ] == [
            (record.finished_at, seconds(record), record.game.cursor, record.score.total)
            for record in sorted(clean, key=key)[:10]
        ]
    assert sorted(statistics.winning_seconds(db, chosen)) == sorted(map(seconds, wins))
    days, winning_days = list(map(day, games)), list(map(day, wins))
    assert statistics.days_played(db, chosen) == {
        each: (days.count(each), winning_days.count(each)) for each in set(days)
    }
    assert list(outcomes(db, chosen.counted)) == [(won(each), each.finished_at) for each in games]


def check_streaks(db, chosen, line):
    runs = []
    for record in line:
        if runs and won(runs[-1][0]) == won(record):
            runs[-1].append(record)
        else:
            runs.append([record])
    expected = [(won(run[0]), len(run), run[0].finished_at, run[-1].finished_at) for run in runs]
    found = streaks(db, chosen)
    assert found == expected
    for result in (True, False):
        by_length = sorted((run for run in expected if run[0] == result), key=lambda run: -run[1])
        assert longest(found, won=result) == (by_length[0] if by_length else None)
    assert current_streak(db, chosen) == (len(runs[-1]) if runs and won(line[-1]) else 0)
    assert [(game.won, game.finished_at) for game in statistics.latest_games(db, chosen, 7)] == [
        (won(record), record.finished_at) for record in line[-7:]
    ]


def check(db, records, chosen):
    games, line = select(records, chosen)
    check_figures(db, chosen, games)
    check_streaks(db, chosen, line)


@settings(max_examples=60)
@given(st.integers(), st.integers(0, 100), clock_errors, st.lists(filters, min_size=3, max_size=6))
def test_figures_match_a_plain_computation(seed, games, days_wrong, chosen_filters):
    records = [
        replace(record, finished_at=record.finished_at + days_wrong.get(n, 0) * DAY_MS)
        for n, record in enumerate(random_history(seed, games, days=40))
    ]
    with database_of(records) as db:
        for chosen in chosen_filters:
            check(db, records, chosen)
        letters = "".join("W" if won(each) else "L" for each in records if not each.practice)
        *earlier, current = map(len, letters.split("L"))
        earlier_best = max(earlier, default=0)
        best = max(earlier_best, current)
        assert tally(db) == (len(letters), letters.count("W"), current, best, earlier_best)
        assert statistics.daily_deals_won(db) == {
            record.daily_date for record in records if record.daily_date and won(record)
        }


def test_figures_match_under_every_combination_of_filters():
    records = random_history(7, 200, days=40)
    with database_of(records) as db:
        for values in product(*CHOICES.values()):
            check(db, records, GameFilter(**dict(zip(CHOICES, values, strict=True))))


def test_a_game_in_progress_is_in_no_figure():
    playing = finished_game(False)
    with database_of([replace(playing, result=None, finished_at=None)]) as db:
        check(db, [], ALL_GAMES)


def test_a_hinted_win_extends_the_streak_but_sets_no_record():
    games = [finished_game(clock_ms=200_000), finished_game(clock_ms=100_000, hints=1)]
    with database_of(games) as db:
        assert current_streak(db) == 2
        totals = statistics.totals(db, ALL_GAMES)
        assert (totals.won, totals.best_seconds, totals.average_winning_seconds) == (2, 200, 150)


@pytest.mark.parametrize(
    ("hidden_by", "chosen"),
    [
        ({"hints": 1}, GameFilter(without_help=True)),
        ({"scoring": Scoring.STANDARD}, GameFilter(scoring=Scoring.TIMED)),
        ({"finished_at": JUNE_2025 - 400 * DAY_MS}, GameFilter(period=Period(TODAY, TODAY))),
    ],
    ids=["help", "scoring", "a clock set back"],
)
def test_a_filter_cannot_hide_the_loss_that_ended_a_streak(hidden_by, chosen):
    with database_of([finished_game(), finished_game(False, **hidden_by), finished_game()]) as db:
        assert statistics.totals(db, chosen).played == 2
        assert [streak.length for streak in streaks(db, chosen)] == [1, 1, 1]


def test_a_practice_win_earns_the_daily_star_and_nothing_else():
    deal_day = TODAY - timedelta(3)
    with database_of([finished_game(kind=DealKind.DAILY, daily_date=deal_day, side=True)]) as db:
        assert statistics.daily_deals_won(db) == {deal_day}
        check(db, [], ALL_GAMES)


def test_games_of_the_same_moment_on_two_computers_are_ordered_by_uid(tmp_path):
    write_history(tmp_path, [finished_game(False, uid="a")])
    with database_of([finished_game(uid="b")]) as db:
        merge_backup(db, database_path(tmp_path))
        assert [streak.won for streak in streaks(db)] == [False, True]
        assert current_streak(db) == 1


@pytest.fixture
def set_zone(monkeypatch):
    if not hasattr(time, "tzset"):
        pytest.skip("the time zone of a running process can't be set here")

    def change(zone):
        monkeypatch.setenv("TZ", zone)
        time.tzset()

    yield change
    monkeypatch.undo()
    time.tzset()


def utc(*parts):
    return int(1000 * datetime(*parts, tzinfo=timezone.utc).timestamp())


def test_a_new_time_zone_and_clock_move_the_days_but_not_the_streaks(set_zone):
    late = utc(2025, 6, 14, 23, 30)
    set_back = utc(2020, 1, 1, 12)
    games = [finished_game(False, late), finished_game(True, set_back), finished_game(True, late)]
    with database_of(games) as db:
        for zone, local_day in (("OSLO-2", 15), ("HONOLULU10", 14), ("KATHMANDU-5:45", 15)):
            set_zone(zone)
            that_day = date(2025, 6, local_day)
            assert statistics.days_played(db, ALL_GAMES)[that_day] == (2, 1)
            assert statistics.totals(db, GameFilter(period=Period(that_day, that_day))).played == 2
            assert [(run.won, run.length) for run in streaks(db)] == [(False, 1), (True, 2)]


def test_the_day_that_summer_time_ends_has_25_hours(set_zone):
    set_zone("CET-1CEST,M3.5.0,M10.5.0/3")
    start, end = utc(2025, 10, 25, 22), utc(2025, 10, 26, 23)
    sunday = date(2025, 10, 26)
    with database_of([finished_game(True, at) for at in (start - 1, start, end - 1, end)]) as db:
        chosen = GameFilter(period=Period(sunday, sunday))
        assert statistics.days_played(db, chosen) == {sunday: (2, 2)}
