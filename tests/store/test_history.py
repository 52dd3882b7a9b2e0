from contextlib import closing

import pytest

from pyramide_qt._engine.deals import DealKind
from pyramide_qt._engine.scoring import Scoring
from pyramide_qt._paths import database_path
from pyramide_qt._store.database import open_database
from pyramide_qt._store.figures import Figures
from pyramide_qt._store.history import ALL_GAMES, GameFilter, GameSummary, SortKey
from pyramide_qt._store.record import Result
from tests.histories import random_history, write_history

RECORDS = random_history(3, 600)
SORTED_BY = {
    SortKey.WHEN: lambda record: record.finished_at,
    SortKey.RESULT: lambda record: record.grade if record.result is Result.WON else -1,
    SortKey.SCORE: lambda record: record.score.total,
    SortKey.SCORING: lambda record: (record.scoring.value, record.score.total),
    SortKey.TIME: lambda record: record.clock_ms,
    SortKey.MOVES: lambda record: len(record.game.played),
    SortKey.CARDS_LEFT: lambda record: record.game.position.cards_left,
    SortKey.DEAL: lambda record: (
        record.kind.value * (not record.side or record.kind is DealKind.DAILY)
    ),
    SortKey.RULES: lambda record: str(record.game.rules),
    SortKey.HELP: lambda record: (record.helped or record.saw_solution, record.hints),
}


@pytest.fixture(scope="module")
def figures(tmp_path_factory):
    folder = tmp_path_factory.mktemp("history")
    write_history(folder, RECORDS)
    with closing(open_database(database_path(folder))) as db:
        yield Figures.of(db)


@pytest.mark.parametrize("descending", [False, True])
@pytest.mark.parametrize("key", SortKey)
def test_equal_games_sort_newest_first(figures, key, descending):
    newest_first = RECORDS[::-1]
    expected = sorted(newest_first, key=SORTED_BY[key], reverse=descending)
    assert figures.sorted_uids(ALL_GAMES, key, descending=descending) == [
        each.uid for each in expected
    ]


def test_a_filtered_list_keeps_its_practice_games(figures):
    chosen = GameFilter(scoring=Scoring.TIMED, result=Result.LOST, without_help=True)
    expected = [
        record
        for record in RECORDS
        if record.scoring is Scoring.TIMED and record.result is Result.LOST and not record.helped
    ]
    assert any(record.side for record in expected)
    assert figures.sorted_uids(chosen, SortKey.WHEN, descending=False) == [r.uid for r in expected]


def test_a_summary_agrees_with_its_record(figures):
    summaries = figures.summaries(["no longer there", *(record.uid for record in RECORDS)])
    for summary, record in zip(summaries, RECORDS, strict=True):
        derived = {
            "won": record.result is Result.WON,
            "counts": not record.side,
            "rules": record.game.rules,
            "score": record.score.total,
            "seconds": record.clock_ms // 1000,
            "total_seconds": record.total_ms // 1000,
            "moves": len(record.game.played),
            "cards_left": record.game.position.cards_left,
        }
        same = {name: getattr(record, name) for name in GameSummary._fields if name not in derived}
        assert summary._asdict() == same | derived
