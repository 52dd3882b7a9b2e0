import pytest

from pyramide_qt._engine.notation import parse_card, parse_move, spell
from pyramide_qt._engine.position import RECYCLE, TURN, IllegalMoveError, Obstacle, Status
from pyramide_qt._engine.rules import Rules
from tests.samples import every_turn, everyday_game, position_with

CLOSED = Rules(open_stock=False)


def legal(position):
    return set(map(str, position.legal_moves()))


def test_an_open_stock_plays_its_top_card_and_a_closed_one_does_not():
    assert legal(everyday_game().position) == {"Kh", "4c+9d", "4c+9h", "5h+8c", "turn"}
    assert legal(everyday_game(CLOSED).position) == {"Kh", "4c+9d", "4c+9h", "turn"}
    assert "5h+8c" in legal(everyday_game(CLOSED, "turn").position)


def test_a_card_is_free_only_when_both_its_covers_are_gone():
    position = position_with("6c Kd Kh", stock="7c")
    position = position.play(parse_move("Kd"))
    assert "6c+7c" not in legal(position)
    assert "6c+7c" in legal(position.play(parse_move("Kh")))


@pytest.mark.parametrize(
    ("position", "move", "obstacle"),
    [
        (position_with("6c 7d 2h"), "6c+7d", Obstacle.COVERED),
        (position_with("6c 7d 2h"), "2h+7d", Obstacle.NOT_THIRTEEN),
        (position_with("6c 7d 2h"), "7d", Obstacle.NOT_THIRTEEN),
        (position_with("6c 7d 2h"), "Kh", Obstacle.ALREADY_REMOVED),
        (position_with("6c", stock="2d 7d"), "6c+7d", Obstacle.OUT_OF_REACH),
        (position_with("6c", stock="7d", rules=CLOSED), "6c+7d", Obstacle.OUT_OF_REACH),
        (position_with("6c", waste="2d"), "turn", Obstacle.STOCK_EMPTY),
        (position_with("6c", stock="3d", waste="2d"), "recycle", Obstacle.STOCK_NOT_EMPTY),
        (position_with("6c"), "recycle", Obstacle.WASTE_EMPTY),
        (position_with("6c", waste="2d", round=3), "recycle", Obstacle.NO_ROUND_LEFT),
        (position_with("", stock="Kd"), "Kd", Obstacle.ALREADY_WON),
    ],
)
def test_an_illegal_move_says_what_is_in_its_way(position, move, obstacle):
    with pytest.raises(IllegalMoveError) as refusal:
        position.play(parse_move(move))
    assert refusal.value.obstacle is obstacle


@pytest.mark.parametrize(("last", "move"), [("2d", "turn"), ("7d", "7d+6h"), ("Kd", "Kd")])
def test_a_new_round_follows_however_the_last_stock_card_went(last, move):
    position = position_with("Ac 6h 5s", stock=last, waste="3c 4c").play(parse_move(move))
    again = position.play(RECYCLE)
    assert again.stock == position.waste
    assert (again.stock[0], again.waste, again.round) == (parse_card("3c"), (), 2)


def test_with_both_piles_empty_there_is_no_new_round():
    assert position_with("Ac").status is Status.STUCK


@pytest.mark.parametrize("rounds", [1, 2, 3])
def test_there_is_no_round_past_the_last(rounds):
    position = everyday_game(Rules(rounds=rounds), spell(every_turn(rounds))).position
    assert position.round == rounds
    assert not {TURN, RECYCLE} & set(position.legal_moves())


def test_a_stock_and_waste_pair_or_a_round_that_is_left_count_as_moves():
    assert legal(position_with("Ac", stock="4d", waste="9d", round=3)) == {"4d+9d", "turn"}
    assert position_with("Ac", waste="9d", round=2).status is Status.PLAYING
    assert position_with("Ac", waste="9d", round=3).status is Status.STUCK


def test_a_win_counts_with_cards_left_in_the_piles():
    won = position_with("Kc", stock="4d", waste="9d").play(parse_move("Kc"))
    assert (won.status, won.legal_moves()) == (Status.WON, [])
