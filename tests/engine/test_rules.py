import doctest

import pytest

from pyramide_qt._engine import rules as rules_module
from pyramide_qt._engine.game import Game
from pyramide_qt._engine.intent import Board, Covered
from pyramide_qt._engine.notation import parse_card, parse_move, spell
from pyramide_qt._engine.position import RECYCLE, TURN, IllegalMoveError, Obstacle, Status
from pyramide_qt._engine.rules import LEGAL_RULES, RULE_SETS, UNLIMITED, Goal, Rules
from pyramide_qt._engine.spots import Pile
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


OVERLAP = Rules(overlap=True)


def test_with_overlap_a_free_card_pairs_with_a_card_that_it_alone_covers():
    position = position_with("6c 7d Kh", stock="7c 2c", rules=OVERLAP)
    assert legal(position) == {"Kh", "turn"}
    position = position.play(parse_move("Kh"))
    assert legal(position) == {"6c+7d", "turn"}
    assert position.play(parse_move("6c+7d")).is_won
    with pytest.raises(IllegalMoveError) as refusal:
        position.play(parse_move("6c+7c"))
    assert (refusal.value.obstacle, refusal.value.card) == (Obstacle.COVERED, parse_card("6c"))


def test_with_overlap_a_covered_king_and_a_covered_cover_still_wait():
    assert legal(position_with("Kc 7d", rules=OVERLAP)) == set()
    position = position_with("6c 7d Kh 2c", rules=OVERLAP).play(parse_move("Kh"))
    assert legal(position) == set()


@pytest.mark.parametrize(("first", "second"), [(0, Pile.WASTE), (Pile.WASTE, 0)])
def test_picking_a_half_covered_card_with_another_partner_points_at_its_cover(first, second):
    board = Board(Game.starting_at(position_with("6c 7d", waste="7c", rules=OVERLAP)))
    board = board.after(board.pick(first))
    assert board.pick(second) == Covered(0)


def test_with_all_cards_play_goes_on_after_the_pyramid():
    position = position_with("Kc", stock="4d", waste="9d", rules=Rules(goal=Goal.ALL))
    position = position.play(parse_move("Kc"))
    assert (position.status, legal(position)) == (Status.PLAYING, {"4d+9d", "turn"})
    assert position.play(parse_move("4d+9d")).is_won


def test_unlimited_rounds_are_never_stuck_but_can_be_a_dead_end():
    position = position_with("Ac", waste="9d 2c", rules=Rules(rounds=UNLIMITED), round=99)
    assert (position.play(RECYCLE).round, position.status) == (100, Status.PLAYING)
    assert Game.starting_at(position).is_dead_end


@pytest.mark.parametrize(
    ("stock", "waste", "round", "is_dead_end"),
    [
        ("2c 3c Qd", "", 3, False),
        ("2c 3c", "Qd 5c", 2, False),
        ("2c 3c", "Qd 5c", 3, True),
        ("2c 4c 3c 9c", "", 2, True),
        ("2c 4c 3c 9c", "", 1, False),  # for all that the player knows, 4 and 9 are neighbours
        ("2c 4c 3c 8c", "", 1, True),
    ],
)
def test_a_dead_end_is_known_from_what_was_seen_or_counted(stock, waste, round, is_dead_end):
    position = position_with("Ac", stock, waste, round=round)
    assert Game.starting_at(position).is_dead_end is is_dead_end


def test_every_rule_set_has_its_own_text_form():
    assert (len(LEGAL_RULES), len(RULE_SETS), str(RULE_SETS[0])) == (32, 24, "open-3")
    assert [Rules.parse(str(rules)) for rules in LEGAL_RULES] == list(LEGAL_RULES)
    with pytest.raises(ValueError, match="not a rule set"):
        Rules.parse("open-4")


def test_each_move_keeps_what_had_been_seen_when_it_was_last_made():
    game = everyday_game(moves="turn turn turn turn").back_to(2).play(TURN)
    assert [game.at(cursor).unseen for cursor in range(4)] == [23, 22, 19, 19]
    assert game.back_to(0).unseen == 19


def test_the_examples_in_the_docstrings_are_true():
    assert doctest.testmod(rules_module) == (0, 2)
