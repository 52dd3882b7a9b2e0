import pytest

from pyramide_qt._engine.scoring import Extra, Score, Scoring, score_of
from tests.samples import everyday_game, position_with

WON_WITH_230 = position_with("", stock="2c 3c 4c", waste="5c 6c 7c")


def test_a_pair_gives_ten_a_king_five_and_a_turn_nothing():
    game = everyday_game(moves="4c+9d Kh turn")
    assert [position.points for position in game.positions] == [0, 10, 15, 15]


@pytest.mark.parametrize(
    ("seconds", "score", "total"),
    [
        (205, Score(230, {Extra.TIME_PENALTY: -40, Extra.TIME_BONUS: 95}), 285),
        (9, Score(230, {Extra.TIME_PENALTY: 0, Extra.TIME_BONUS: 291}), 521),
        (300, Score(230, {Extra.TIME_PENALTY: -60, Extra.TIME_BONUS: 0}), 170),
        (9999, Score(230, {Extra.TIME_PENALTY: -230, Extra.TIME_BONUS: 0}), 0),
    ],
)
def test_a_timed_win(seconds, score, total):
    assert score_of(WON_WITH_230, seconds, Scoring.TIMED) == score
    assert score.total == total


def test_there_is_no_bonus_before_the_win():
    assert score_of(everyday_game(moves="4c+9d").position, 25, Scoring.TIMED).total == 6


def test_standard_scoring_ignores_time():
    assert score_of(WON_WITH_230, 205, Scoring.STANDARD).total == 230
