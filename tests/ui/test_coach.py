"""The coach says why, and marks the cards that it names."""

import random

import pytest
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QPushButton

from pyramide_qt._engine.cards import Card, Suit
from pyramide_qt._engine.notation import parse_move
from pyramide_qt._engine.rules import DEFAULT_RULES, RULE_SETS, Goal, Rules
from pyramide_qt._options import Language
from pyramide_qt._solver.coaching import trap
from pyramide_qt._solver.hindsight import Review
from pyramide_qt._solver.jobs import Judgement, Verdict
from pyramide_qt._solver.proofs import stranded, why_lost
from pyramide_qt._solver.reasons import NO_SHORT_REASON
from pyramide_qt._solver.search import solve
from pyramide_qt._ui.table.marks import STEPS, Mark
from pyramide_qt._words.language import install_language
from pyramide_qt._words.reasons import hint_purpose, reason_text
from pyramide_qt._words.review import wrong_move_text
from tests.fonts import in_both_fonts
from tests.player import texts_in, wait_until
from tests.samples import UNWINNABLE_DEAL, every_turn
from tests.solver.plain_reasons import cards_named, chain_told, confirm_chain
from tests.solver.positions import game_from, greedy_game, position_of, random_small_position
from tests.ui.test_bars import is_tidy
from tests.ui.test_watching import finished_review, screen_of

# Greedy play loses this deal by taking 5c+8h, when the 5 of diamonds needed that 8.
DEAL, LOSING_INDEX = 5, 17
BURYING_DEAL = 999_559_900  # if the stock is only turned
WHY = "The 5 of diamonds can’t be paired: the 8 of spades lies behind it."
WHY += " No other partner is left."
EXPLAINED = {"5d": {Mark.STRANDED}, "8s": {Mark.NEEDED}}
MISTAKE = {"5c": {Mark.WRONG}, "8h": {Mark.WRONG}, "5d": {Mark.STRANDED}}
BOTH_MOVES = {"5c": {Mark.WRONG, Mark.HINTED}, "8h": {Mark.WRONG}}
ONE_ROUND = Rules(rounds=1)
# Greedy play loses these deals at these moves, by leaving cards that block each other.
BLOCKS = {15: 12, 22: 7, 30: 2, 46: 18, 49: 3, 65: 18, 76: 23, 90: 9, 110: 1, 179: 24}
CHAIN_DEAL, CHAIN_INDEX, LONGEST_CHAIN_DEAL = 76, 23, 90
CHAIN = (
    "The 5 of clubs needs the 8 of clubs, which lies behind the queen of hearts. "
    "The queen of hearts needs the ace of spades, which lies behind the 5 of clubs."
)
NUMBERS = {"5c": {Mark.STEP_1}, "8c": {Mark.STEP_2}, "Qh": {Mark.STEP_3}, "As": {Mark.STEP_4}}


def marks_on(table):
    marks = table.card_scene._marks
    return {str(table.position.card_at(spot)): set(kinds) for spot, kinds in marks.items()}


def play_greedily(player, moves=None):
    player.deal(DEAL)
    player.play(greedy_game(DEAL).moves[:moves])


def hint(player):
    player.keys("H")
    wait_until(lambda: player.session.adviser.hint)
    return player.notice


def test_a_hint_names_and_marks_the_pair_that_it_avoids(player):
    play_greedily(player, LOSING_INDEX)
    assert hint(player) == (
        "Hint: turn the stock. "
        "Taking 5 of clubs + 8 of hearts would leave the 5 of diamonds without a partner."
    )
    assert marks_on(player.table) == MISTAKE | {"5c": {Mark.WRONG, Mark.HINTED}}
    player.keys("Esc")
    assert marks_on(player.table) == {}


def test_a_hint_in_a_lost_game_says_why(player):
    play_greedily(player, LOSING_INDEX + 1)
    assert hint(player) == f"The game can no longer be won. {WHY}"
    assert marks_on(player.table) == EXPLAINED


def test_the_live_verdict_says_why_until_the_move_is_undone(player):
    play_greedily(player, LOSING_INDEX + 1)
    player.session.preferences.choose(live_verdict=True)
    wait_until(lambda: WHY in player.notice)
    player.keys("Space")
    assert (WHY in player.notice, marks_on(player.table)) == (True, EXPLAINED)
    player.keys("Ctrl+Z", "Ctrl+Z")
    assert (player.notice, marks_on(player.table)) == ("", {})


def test_a_chain_is_told_and_numbered_in_the_hint_the_verdict_and_the_review(player):
    moves = greedy_game(CHAIN_DEAL).moves
    player.deal(CHAIN_DEAL)
    player.play(moves[:CHAIN_INDEX])
    assert hint(player).endswith(f"Taking 5 of hearts + 8 of diamonds would lose. {CHAIN}")
    assert NUMBERS.items() <= marks_on(player.table).items()
    player.play([moves[CHAIN_INDEX]])
    assert marks_on(player.table) == {}
    player.session.preferences.choose(live_verdict=True)
    wait_until(lambda: CHAIN in player.notice)
    assert marks_on(player.table) == NUMBERS
    player.keys("A")
    finished_review(player)
    assert "The 5 of clubs needed the 8 of diamonds." in texts_in(screen_of(player))
    player.press_button("Why?")
    assert CHAIN in texts_in(screen_of(player))
    assert marks_on(screen_of(player).table) == NUMBERS


def test_the_numbers_leave_no_trace(player):
    player.deal(CHAIN_DEAL)
    player.play(greedy_game(CHAIN_DEAL).moves[: CHAIN_INDEX + 1])
    player.settle()
    timers = player.table.card_scene.findChildren(QTimer)  # they tidy the piles after a move
    wait_until(lambda: not any(timer.isActive() for timer in timers))
    before = player.table.grab().toImage()
    hint(player)
    assert marks_on(player.table) == NUMBERS
    player.keys("Esc")
    wait_until(lambda: player.table.grab().toImage() == before)


@pytest.mark.parametrize(("deal", "index"), BLOCKS.items())
def test_a_chain_is_true_as_it_is_worded_and_numbered_as_it_is_told(deal, index):
    position = greedy_game(deal).positions[index + 1]
    reason = why_lost(position)
    text = reason_text(reason, position)
    confirm_chain(position, chain_told(text))
    named = dict.fromkeys(cards_named(text))
    assert reason.numbered == tuple(card for card in named if card not in reason.needed)
    assert len(reason.numbered) <= len(STEPS)


def test_a_block_with_no_short_chain_is_given_no_reason():
    position = greedy_game(44).positions[6]
    assert stranded(position)
    assert why_lost(position) == NO_SHORT_REASON


@in_both_fonts
@pytest.mark.parametrize("language", [Language.ENGLISH, Language.BOKMAL])
def test_the_longest_chain_is_whole_in_the_bar(player, language):
    player.session.preferences.choose(language=language)
    player.deal(LONGEST_CHAIN_DEAL)
    player.play(greedy_game(LONGEST_CHAIN_DEAL).moves[: BLOCKS[LONGEST_CHAIN_DEAL] + 1])
    hint(player)
    bar = player.window.play.notice_bar
    for width in (500, 900, 1400):
        player.window.resize(width, 720)
        wait_until(lambda: bar.width() == player.window.width())
        assert is_tidy(bar)
        assert bar.text.height() >= bar.text.heightForWidth(bar.text.width())


@pytest.mark.parametrize(
    ("rank", "only", "three"),
    [(1, "det eneste esset", "de tre essene"), (12, "den eneste damen", "de tre damene")],
)
def test_a_rank_is_called_by_its_name_in_bokmal(rank, only, three):
    install_language(Language.BOKMAL)
    first, second, third, last = (Card(rank, suit) for suit in Suit)
    needy, rival, *_ = (Card(13 - rank, suit) for suit in Suit)
    position = position_of(
        DEFAULT_RULES, f"{first} {second} {third} - {needy}", f"{rival}", f"{last}"
    )
    game = game_from(position, [parse_move(f"{rival}+{last}")])
    reason = why_lost(game.position)
    assert f"for {three} ligger bak den." in reason_text(reason, game.position)
    assert f" var {only} " in wrong_move_text(
        Review(1, (), Judgement.UNDECIDED, 0, reason=reason), game
    )


def reviewed(player, moves=None):
    play_greedily(player, moves)
    player.keys("A")
    finished_review(player)
    return screen_of(player)


def test_a_review_marks_only_the_cards_of_the_sentence_that_it_shows(player):
    screen = reviewed(player)
    sentences = [
        "was the only 8 that the 5 of diamonds could use.",
        WHY,
        "by turning the stock instead",
    ]

    def shown():
        return [text for text in sentences if text in texts_in(screen)], marks_on(screen.table)

    moves = (sentences[::2], BOTH_MOVES)
    assert shown() == moves
    player.press_button("Why?")
    assert shown() == ([WHY], EXPLAINED)
    player.press_button("Back to that move")
    assert shown() == moves
    player.keys("Right")
    assert shown() == ([WHY], EXPLAINED)
    player.keys("Left")
    assert shown() == moves
    player.keys("Return")
    player.press_button("Try again from here")
    assert player.controller.game.cursor == LOSING_INDEX


def test_a_review_offers_no_why_where_there_is_no_short_reason(player):
    player.deal(BURYING_DEAL)
    player.play(every_turn())
    player.keys("A")
    review, screen = finished_review(player), screen_of(player)
    buttons = screen.review_panel.findChildren(QPushButton)
    assert [each.text() for each in buttons if each.isVisible()] == ["Show what follows"]
    player.keys("Return")
    assert screen.replay.game.cursor == review.losing_index
    player.press_button("Show what follows")
    assert "No short reason" in texts_in(screen)


def test_a_buried_card_lends_no_mark_to_the_top_of_its_pile(player):
    player.deal(BURYING_DEAL)
    player.play(every_turn())
    assert "needs the 4 of hearts, buried" in hint(player)
    assert marks_on(player.table) == {"9h": {Mark.STRANDED}}


def test_a_review_plays_out_what_follows(player):
    screen = reviewed(player)
    player.press_button("Why?")
    player.press_button("Show what follows")
    wait_until(lambda: screen.replay.game.cursor > LOSING_INDEX)
    player.keys("End")
    assert "Here it stops" in texts_in(screen)
    assert (screen.table.position.cards_left, marks_on(screen.table)) == (5, EXPLAINED)
    player.press_button("Back to that move")
    assert screen.replay.game.moves == greedy_game(DEAL).moves
    assert marks_on(screen.table) == BOTH_MOVES

    player.press_button("Why?")
    player.press_button("Show what follows")
    player.keys("End")
    player.press_button("Try again from here")
    assert player.controller.game.played == greedy_game(DEAL).moves[:LOSING_INDEX]


def test_cards_that_a_consequence_shows_are_no_longer_called_unseen(player):
    reviewed(player, LOSING_INDEX + 1)
    player.press_button("Why?")
    assert not player.controller.game.may_know_more
    player.press_button("Show what follows")
    assert player.controller.game.may_know_more


def test_a_review_says_why_a_deal_could_never_be_won(player):
    player.deal(UNWINNABLE_DEAL)
    player.keys("Space", "A")
    finished_review(player)
    screen = screen_of(player)
    assert "The 5 of clubs and 5 of spades must share" in texts_in(screen)
    assert screen.replay.game.cursor == 0
    assert {Mark.STEP_1} in marks_on(screen.table).values()


@pytest.mark.parametrize(
    ("position", "words"),
    [
        (position_of(DEFAULT_RULES, "Tc 3c 3d", "Kc"), "10 of clubs lies behind it"),
        (position_of(DEFAULT_RULES, "Tc 3c 3d", "Td Th"), "which must go first"),
        (
            position_of(DEFAULT_RULES, "Tc 3c - Td", "3d"),
            "it lies behind the 10 of diamonds, and in front of the 10 of clubs",
        ),
        (position_of(DEFAULT_RULES, "Kc 3c 3d", "Td"), "have only the 10 of diamonds to"),
        (position_of(DEFAULT_RULES, "Kc 3c 3d 3h", "Td Th"), "10 of hearts to share"),
        (position_of(DEFAULT_RULES, "Kc Tc 9c 4c - 3c"), "which lies behind the 4 of clubs"),
        (position_of(ONE_ROUND, "8c 3c", waste="Tc 5c"), "10 of clubs, buried in"),
        (
            position_of(ONE_ROUND, "8c 3c", waste="Tc 5c"),
            "same time as the 8 of clubs",
        ),
        (position_of(ONE_ROUND, "3c", waste="Tc 5c"), "lies in the way, with no partner left"),
        (position_of(ONE_ROUND, "3c", waste="Tc 5c 6c"), "The 5 of clubs lies in the way"),
        (
            position_of(ONE_ROUND, "3c", "8c", "Tc 5c 5d"),
            "diamonds lie in the way. They pair with the 8",
        ),
        (position_of(ONE_ROUND, "Kc 3c 3d", "Th", "Tc 5c"), "is stuck without the 10 of c"),
        (position_of(Rules(rounds=1, goal=Goal.ALL), "Kc", waste="Tc 3c"), "all in the waste"),
        (position_of(Rules(False, 1), "3c 2c", stock="Tc 5c Jc"), "No short reason"),
    ],
)
def test_each_reason_has_its_sentence(position, words):
    assert words in reason_text(why_lost(position), position)


@pytest.mark.parametrize(
    ("pyramid", "stock", "waste", "move", "words"),
    [
        ("5c 3c Tc", "8c", "", "3c+Tc", "That frees the 5 of clubs."),
        ("5c 3c 2c", "Tc", "", "3c+Tc", "That helps to free the 5 of clubs."),
        ("5c", "8c", "", "5c+8c", "That wins the game."),
        ("5c", "3c", "8c Tc", "3c+Tc", "That uncovers the 8 of clubs in the waste."),
        ("5c", "Kc 8c", "", "Kc", "A king goes alone, and is always safe to take."),
        ("5c", "3c 8c", "Tc", "3c+Tc", "The game can be won without those two."),
        ("5c", "3c 8c", "", "turn", "Nothing can be taken now."),
    ],
)
def test_a_hint_says_what_its_move_is_for(pyramid, stock, waste, move, words):
    position = position_of(DEFAULT_RULES, pyramid, stock, waste)
    assert hint_purpose(position, parse_move(move), None) == words


@pytest.mark.parametrize("language", [Language.ENGLISH, Language.BOKMAL])
def test_every_sentence_is_whole(language):
    install_language(language)
    rng = random.Random(1)
    for position in (random_small_position(rules, rng) for rules in RULE_SETS * 25):
        verdict, moves, _ = solve(position)
        if verdict is Verdict.WINNABLE:
            text = hint_purpose(position, moves[0], trap(position, moves[0]))
        else:
            text = reason_text(why_lost(position), position)
        assert text[0].isupper()
        assert text.endswith(".")
        assert not set(text) & set("{(%")
