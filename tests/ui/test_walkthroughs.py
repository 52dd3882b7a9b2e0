"""What the coach says of a wrong move in a puzzle, word for word."""

import random
import re

import pytest

from pyramide_qt._engine.notation import parse_move
from pyramide_qt._engine.position import TURN
from pyramide_qt._engine.rules import RULE_SETS, Rules
from pyramide_qt._options import Language
from pyramide_qt._solver.jobs import PUZZLE_RULES
from pyramide_qt._solver.judging import why_wrong
from pyramide_qt._words.language import install_language
from pyramide_qt._words.refutations import refutation
from pyramide_qt._words.walkthroughs import steps_of_failure
from tests.samples import careless_game
from tests.solver.plain_puzzles import PlainPuzzle
from tests.solver.positions import position_of, random_small_position

WALL = position_of(
    PUZZLE_RULES, "Tc Td 9s 7s - 6s Qd - - 5d", "3h 3d 4s Ac 8d 8s 2c", "3s Js 5s Qh Ts Ah", round=2
)


@pytest.fixture(autouse=True)
def in_english(qapp):
    install_language(Language.ENGLISH)
    yield
    install_language(Language.ENGLISH)


def told(position, move):
    """The first message and each step, without its number."""
    steps = (step.text.partition(": ")[2] for step in steps_of_failure(position, move))
    return [refutation(position, move, why_wrong(position, move)).text, *steps]


def test_a_partner_that_is_buried_before_its_card_is_free():
    assert told(WALL, parse_move("Ah+Qd")) == [
        "Taking the ace of hearts and queen of diamonds loses. Then the 9 of spades needs the 4 of "
        "spades, but the ace of clubs will block the waste.",
        "The 9 of spades needs the 4 of spades.",
        "The 9 of spades lies behind the 5 of diamonds, which must go first.",
        "The 5 of diamonds needs the 8 of diamonds or 8 of spades.",
        "The 8 of diamonds or 8 of spades lies deeper in the stock, so you must first turn the 4 "
        "of spades onto the waste.",
        "To reach the 8 of diamonds or 8 of spades in the stock, you must get past the ace of "
        "clubs. Unless it is paired, it ends up over the 4 of spades in the waste.",
        "The ace of clubs has no partner that it can use. The queen of hearts can’t help: it gets "
        "trapped under the 4 of spades, which must stay in the waste until the 9 of spades can "
        "take it.",
        "So the ace of clubs stays in the way, and the 9 of spades never gets a partner.",
        "Your move used up the queen of diamonds. Keep it for the ace of clubs.",
    ]


def test_a_card_that_is_ruled_out_is_not_marked_as_needed():
    step = steps_of_failure(WALL, parse_move("Ah+Qd"))[5]
    assert [str(card) for card in step.useless] == ["Qh"]
    assert step.reason.needed == ()


def test_the_better_use_of_a_card_wins_and_no_fact_is_told_twice():
    pyramid = "6d 2c 5c 8c Qs Ts 7s 7d Qd 6c - - 3s"
    position = position_of(PUZZLE_RULES, pyramid, "Ah Td 7h 6s 9d 3c Jh 4d", "As", round=2)
    steps = told(position, parse_move("6c+7s"))
    assert steps[-1] == "Your move used up the 6 of clubs. Keep it for the 7 of diamonds."
    assert len({step.rpartition("? ")[2] for step in steps}) == len(steps)


def test_the_line_after_a_wrong_turn_blames_the_turn_and_none_of_its_own_moves():
    pyramid = "6c Js Td Ad 8s 7d 4d Jc 5c - Kh - - - - 5h"
    position = position_of(PUZZLE_RULES, pyramid, "2d Qh 3c 2h 6d 9d", "7h 8d", round=2)
    _, vain, _, other_way, *rest, cause = told(position, TURN)
    assert vain.startswith(
        "Here is how it can go. You turn a card. Suppose you take the 2 of diamonds"
    )
    assert other_way == "So you try another way. You turn a card."
    assert cause.startswith("So it is too soon to turn.")
    assert "Your move" not in " ".join([vain, *rest])


def test_the_line_counts_the_wrong_turn_and_says_why_a_card_stays_in_the_way():
    pyramid = "Ks 6h As Kd Jd Js Qd 2d 5d - 2c"
    position = position_of(PUZZLE_RULES, pyramid, "5s Ac 8c 9d 6s Ts", "3h Qc 7c 7d 4h 8s", round=2)
    _, turns, vain, why, *_ = told(position, TURN)
    assert turns == "Here is how it can go. You turn 2 cards. Now every move fails."
    assert vain.endswith("but the 5 of spades will be in the way.")
    assert why.startswith("Here is why: The 5 of spades has no partner that it can use.")
    assert steps_of_failure(position, TURN)[-2].reason.in_the_way == ()


def test_a_card_that_is_free_is_not_said_to_be_covered():
    position = position_of(PUZZLE_RULES, "Jh 7c Kc 8c 7h 6h", "7s 2d 7d", "6d 5s 6s 6c", round=2)
    first, *steps = told(position, parse_move("6h+7h"))
    assert first.endswith("needs the 5 of spades, but the 2 of diamonds will block the waste.")
    assert "8 of clubs lies behind" not in " ".join(steps)


def test_cards_of_the_waste_are_not_said_to_lie_ahead_in_the_stock():
    pyramid, stock = "Qc 9c 4s Th Qh Ac Jc - 5d 7s Js", "5h 8c 2c 6c 5c 3s 6h Ah 7d"
    position = position_of(PUZZLE_RULES, pyramid, stock, "5s 2h 8s 8h 8d", round=2)
    steps = " ".join(told(position, parse_move("5h+8d")))
    assert "you must get past the 8 of clubs. Unless" in steps
    assert "the 2 of hearts lies under the 8 of spades and 8 of hearts" in steps
    assert "lies in the waste too" not in steps.rpartition("need a partner each")[2]


def test_the_table_stands_still_through_a_proof_and_then_goes_back_to_the_wrong_move():
    wrong = parse_move("Ah+Qd")
    *facts, cause = steps_of_failure(WALL, wrong)
    assert {fact.position for fact in facts} == {WALL.play(wrong)}
    assert (cause.position, cause.wrong) == (WALL, wrong)


def test_a_partner_that_is_saved_for_other_cards_has_a_step_that_says_why():
    position = position_of(
        PUZZLE_RULES, "6c 5c 8h 6h Ks Js 7d 4s 7h Qs", "7c", "2d 6d 9s As", round=2
    )
    need, aside = steps_of_failure(position, TURN)[2:4]
    assert "The 7 of hearts and 7 of diamonds need a partner each, and only the 6" in aside.text
    assert "The 6 of hearts must be saved for the 7 of hearts and 7 of diamonds." in need.text
    assert {str(card) for card in need.reason.cards} == {"7c", "7h", "7d", "Qs"}


def test_partners_that_are_saved_for_overlapping_groups_have_one_step_between_them():
    pyramid = "8s 5s 7h Tc 3d 8c 9c 7d Js 6d - 4d 5d 4s"
    position = position_of(PUZZLE_RULES, pyramid, "5h 2c 8d 6s Jd", "3c Qs 2d Ts As 9h", round=2)
    steps = told(position, TURN)
    assert len([step for step in steps if step.startswith("Why save the")]) == 1
    assert "8 of clubs and 8 of diamonds must be saved for the 5 of diamonds and 5" in steps[-4]


def test_the_first_message_marks_a_partner_that_is_ruled_out_as_the_steps_do():
    position = position_of(PUZZLE_RULES, "8s 5d", "8h", "5c", round=2)
    wrong = parse_move("5c+8h")
    first = refutation(position, wrong, why_wrong(position, wrong))
    assert first.reason.needed == ()
    assert [str(card) for card in first.useless] == ["8s"]
    assert steps_of_failure(position, wrong)[0].useless == first.useless


def test_a_partner_under_two_wanted_cards_is_trapped_by_whichever_stays():
    pyramid = "Th 9c 4c Js Ac Jd Qd - 7c Td As"
    position = position_of(PUZZLE_RULES, pyramid, "3s Qc 2s", "2c 6c 3d", round=2)
    *_, excuse, _, _ = told(position, TURN)
    assert excuse.endswith(
        "The 6 of clubs can’t help: it gets trapped under one of the 3s, which must stay in the "
        "waste until the 10 of hearts can take it."
    )


def test_a_turn_that_buries_one_of_two_shared_partners_in_norwegian():
    install_language(Language.BOKMAL)
    position = position_of(PUZZLE_RULES, "4d 8d 8c", "4h 5h 9h", "5s 9s", round=2)
    assert told(position, TURN)[1:] == [
        "Kløver 8 og ruter 8 trenger hver sin partner, og bare spar 5 og hjerter 5 kan brukes.",
        "I kastebunken ligger spar 5 under spar 9, som må bort først.",
        "Spar 9 har ingen brukbar partner. Ruter 4 hjelper ikke, for kortet ligger bak kløver 8 og "
        "ruter 8. Hjerter 4 ligger også i kastebunken, og du kan ikke ta to kort derfra som par.",
        "Dermed blir spar 9 liggende i veien, og en av åtterne får aldri noen partner.",
        "Det er altså for tidlig å snu. Ta heller hjerter 4 og spar 9.",
    ]


def test_with_unlimited_rounds_no_step_blames_the_waste():
    game = careless_game(44, Rules.parse("open-unlimited"))
    steps = told(game.positions[5], game.moves[5])
    assert len(steps) > 2
    assert [text for text in steps if "waste" in text or "buried" in text] == []


@pytest.mark.parametrize("rules", RULE_SETS, ids=str)
def test_every_wrong_move_has_whole_sentences_with_no_gap_where_a_card_belongs(rules):
    rng, texts = random.Random(str(rules)), []
    install_language(rng.choice([Language.ENGLISH, Language.BOKMAL]))
    rules = rules._replace(rounds=1)
    while len(texts) < 200:
        plain = PlainPuzzle(random_small_position(rules, rng))
        for position in filter(plain.can_win, plain.within_reach()[:10]):
            for move, after in plain.moves(position).items():
                texts += [] if plain.can_win(after) else told(position, move)
    assert [text for text in texts if re.search(r"[{}]|  | [.,]|\(s\)|(^|\. )[a-z]", text)] == []
