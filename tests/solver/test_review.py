import pickle
import subprocess
import sys

import pytest

from pyramide_qt._engine.notation import parse_card, parse_move, parse_moves
from pyramide_qt._engine.position import TURN
from pyramide_qt._engine.rules import Rules
from pyramide_qt._solver.hindsight import Chance, Review
from pyramide_qt._solver.jobs import Judgement, Verdict
from pyramide_qt._solver.odds import ORDERS, choices
from pyramide_qt._solver.proofs import proof_of_loss
from pyramide_qt._solver.reasons import Reason, ReasonKind
from pyramide_qt._solver.review import last_winnable, review
from pyramide_qt._solver.search import solve
from tests.reference import PROJECT
from tests.solver.plain import plain_search
from tests.solver.positions import (
    dealt,
    each_rule_set_on_offer,
    game_from,
    greedy_game,
    position_of,
    small_positions,
)

OPEN_1, OPEN_2 = Rules(True, 1), Rules(True, 2)
CLOSED_1, CLOSED_2 = Rules(False, 1), Rules(False, 2)
# What greedy play makes of these deals under the default rules.
WON, NEVER_WINNABLE, LOST_EARLY = 2, 3, 6


def final_review(game, **options):
    *_, last = review(game, **options)
    return last


@each_rule_set_on_offer
def test_last_winnable_is_the_last_position_that_the_solver_wins(rules):
    game = greedy_game(32, rules)
    cursor = last_winnable(game)
    assert solve(game.positions[cursor]).verdict is Verdict.WINNABLE
    assert game.position.is_won or solve(game.positions[cursor + 1]).verdict is Verdict.UNWINNABLE


@each_rule_set_on_offer
def test_a_review_names_the_losing_move_and_one_that_saves_the_game(rules):
    start, move = next(
        (start, move)
        for start in small_positions(rules, 200)
        if plain_search(start).verdict is Verdict.WINNABLE
        for move in start.legal_moves()
        if plain_search(start.play(move)).verdict is Verdict.UNWINNABLE
    )
    last = final_review(game_from(start, [move]))
    assert last.losing_index == 0
    assert last.judgement is not Judgement.UNDECIDED
    assert plain_search(start.play(last.saving_move)).verdict is Verdict.WINNABLE


def test_a_won_game_was_winnable_throughout():
    game = greedy_game(WON)
    verdicts = (Verdict.WINNABLE,) * len(game.positions)
    assert list(review(game)) == [Review(1.0, verdicts, Judgement.WON)]


def test_a_deal_that_could_never_be_won_has_no_losing_move():
    game = greedy_game(NEVER_WINNABLE)
    verdicts = (Verdict.UNWINNABLE,) * len(game.positions)
    reason = proof_of_loss(game.positions[0])
    assert reason.cards
    assert list(review(game)) == [Review(1.0, verdicts, Judgement.NEVER_WINNABLE, reason=reason)]
    assert last_winnable(game) is None


@pytest.mark.parametrize("cursor", [0, 5])
def test_moves_that_have_been_undone_are_not_reviewed(cursor):
    game = greedy_game(LOST_EARLY).at(cursor)
    verdicts = (Verdict.WINNABLE,) * (cursor + 1)
    assert list(review(game)) == [Review(1.0, verdicts, Judgement.STILL_WINNABLE)]
    assert last_winnable(game) == cursor


def test_the_timeline_comes_first_and_the_judgement_last():
    game = greedy_game(LOST_EARLY)
    first, *middle, last = snapshots = list(review(game))
    assert first.verdicts == tuple(solve(position).verdict for position in game.positions)
    assert first.losing_index == last_winnable(game)
    saved = game.at(first.losing_index).play(first.saving_move)
    assert solve(saved.position).verdict is Verdict.WINNABLE

    progress = [snapshot.progress for snapshot in snapshots]
    assert progress == sorted(set(progress))
    assert (progress[0], progress[-1]) == (0, 1)
    assert 1 < len(middle) < 30
    assert {snapshot.judgement for snapshot in (first, *middle)} == {Judgement.UNDECIDED}
    assert last.judgement is Judgement.MISTAKE_ON_THE_ODDS
    assert (last.odds.orders, last.odds.exact) == (ORDERS, False)
    assert last.odds.played.move == game.moves[last.losing_index]
    assert last.odds.best_alternative.share > last.odds.played.share


def test_a_review_repeats_and_survives_pickling():
    game = greedy_game(LOST_EARLY)
    assert pickle.loads(pickle.dumps(final_review(game))) == final_review(game)


def test_too_small_a_budget_blames_no_move():
    game = greedy_game(LOST_EARLY)
    last = final_review(game, budget=0)
    assert (last.progress, last.judgement, last.losing_index) == (1, Judgement.UNDECIDED, None)
    assert last.verdicts[0] is Verdict.UNKNOWN
    assert last_winnable(game, budget=0) is None


def test_a_losing_move_in_a_later_round_is_a_plain_mistake():
    start = position_of(OPEN_2, "Ac 2c", stock="Jc 2d Qc 5c 6c", round=2)
    game = game_from(start, parse_moves("turn 2d+Jc turn"))
    verdicts = (Verdict.WINNABLE,) * 2 + (Verdict.UNWINNABLE,) * 2
    reason = Reason(ReasonKind.NO_PARTNER, (parse_card("2c"),))
    assert list(review(game)) == [
        Review(1.0, verdicts, Judgement.MISTAKE_ALL_SEEN, 1, parse_move("2c+Jc"), reason=reason)
    ]


def test_a_guess_that_was_as_good_as_any_is_bad_luck():
    # Either two can take the jack. The card left covered loses if its partner comes first,
    # and the five buries that before the other jack comes: one order in six.
    start = position_of(CLOSED_1, "Kc 3c 4c 2c - 2d", waste="Jc", stock="9c 5c Jd Tc")
    guess, other_guess = parse_moves("2c+Jc 2d+Jc")
    last = final_review(game_from(start, [guess]))
    assert (last.judgement, last.saving_move) == (Judgement.BAD_LUCK, other_guess)
    assert (last.odds.unseen, last.odds.orders, last.odds.exact) == (4, 24, True)
    assert last.odds.played == Chance(guess, 5 / 6)
    assert last.odds.best_alternative == Chance(other_guess, 5 / 6)


def guess_after_seeing(turns):
    """The guess above, made after so many turns were undone."""
    start = position_of(CLOSED_1, "Kc 3c 4c 2c - 2d", waste="Jc", stock="9c 5c Jd Tc")
    return game_from(start, [TURN] * turns).back_to(0).play(parse_move("2c+Jc"))


def test_cards_seen_before_an_undo_or_a_restart_stay_seen():
    assert final_review(guess_after_seeing(4))[2:6] == (
        Judgement.MISTAKE_ALL_SEEN,
        0,
        parse_move("2d+Jc"),
        None,
    )
    last = final_review(guess_after_seeing(2))
    assert (last.judgement, last.odds.unseen) == (Judgement.MISTAKE_ON_THE_ODDS, 2)


@pytest.mark.parametrize(
    ("turns", "judgement"), [(0, Judgement.LOST_BY_A_MOVE), (4, Judgement.MISTAKE_ALL_SEEN)]
)
def test_nothing_is_said_of_luck_where_the_player_may_know_more(turns, judgement):
    (only,) = review(guess_after_seeing(turns)._replace(may_know_more=True))
    assert (only.progress, only.judgement, only.losing_index, only.odds) == (1, judgement, 0, None)
    assert only.saving_move == parse_move("2d+Jc")


def test_a_pair_with_the_seen_card_under_the_stocks_king_is_a_choice():
    start = position_of(OPEN_1, "Ac 2c", waste="Jc", stock="Kc Jd 5c 6c")
    under_the_king = parse_move("2c+Jd")
    assert under_the_king not in choices(start, unseen=3)
    assert choices(start, unseen=2)[under_the_king] == (parse_move("Kc"), under_the_king)


def test_a_free_king_does_not_make_a_guess_a_mistake():
    start = position_of(CLOSED_1, "Kc 3c 4c 2c Kd 2d", waste="Jc", stock="9c 5c Jd Tc")
    guess, other_guess = parse_moves("2c+Jc 2d+Jc")
    last = final_review(game_from(start, [guess]))
    assert (last.judgement, last.saving_move) == (Judgement.BAD_LUCK, other_guess)
    assert last.odds.best_alternative == Chance(other_guess, last.odds.played.share)


def test_a_guess_as_good_as_the_pair_behind_a_king_is_bad_luck():
    start = position_of(CLOSED_1, "Kc 3c 4c 2c - 2d - - - Kd", waste="Jc", stock="9c 5c Jd Tc")
    last = final_review(game_from(start, parse_moves("2c+Jc")))
    king = parse_move("Kd")
    assert (last.judgement, last.saving_move) == (Judgement.BAD_LUCK, king)
    assert last.odds.best_alternative == Chance(king, last.odds.played.share)


def test_a_king_on_the_stock_does_not_make_a_guess_a_mistake():
    pyramid = "7d 6h Qs 7c 6s Ad Qh Kd - Kc - - - - 7s"
    start = position_of(OPEN_1, pyramid, waste="As", stock="Ks 6c 6d Ac Ah Kh Qc")
    last = final_review(game_from(start, parse_moves("As+Qh")))
    assert (last.judgement, last.saving_move) == (Judgement.BAD_LUCK, TURN)
    assert last.odds.best_alternative.share < last.odds.played.share


def test_kings_that_uncover_nothing_are_never_named():
    snapshots = list(review(game_from(dealt(876693708, CLOSED_1), [TURN] * 24)))
    pair, last = parse_move("Ad+Qh"), snapshots[-1]
    assert {snapshot.saving_move for snapshot in snapshots} == {pair}
    assert [chance.move for chance in last.odds.alternatives] == [pair]
    assert last.judgement is Judgement.BAD_LUCK


def test_an_idle_king_is_not_the_saving_move_when_all_was_seen():
    start = position_of(CLOSED_2, "Ac Kc 2c", waste="Jc", stock="5c Qc", round=2)
    last = final_review(game_from(start, [TURN]))
    assert (last.judgement, last.saving_move) == (Judgement.MISTAKE_ALL_SEEN, parse_move("2c+Jc"))


@pytest.mark.parametrize(
    "start",
    [
        pytest.param(
            position_of(CLOSED_1, "Kc 2c Kh Kd", waste="Jc", stock="5c 6c"),
            id="in the pyramid, beside an idle king",
        ),
        pytest.param(position_of(CLOSED_1, "2c", waste="Jc Kd", stock="5c 6c"), id="on the waste"),
    ],
)
def test_turning_away_a_pair_that_a_king_hides_is_a_mistake(start):
    last = final_review(game_from(start, [TURN]))
    king = parse_move("Kd")
    assert (last.judgement, last.saving_move) == (Judgement.MISTAKE_ON_THE_ODDS, king)
    assert last.odds.alternatives == (Chance(king, 1),)


def test_a_pair_left_behind_a_king_is_a_mistake_however_small_the_sample(monkeypatch):
    monkeypatch.setattr("pyramide_qt._solver.odds.ORDERS", 2)  # too few for the sign test
    start = position_of(CLOSED_1, "2c Kd", waste="Jc", stock="5c 6c 7c")
    assert final_review(game_from(start, [TURN])).judgement is Judgement.MISTAKE_ON_THE_ODDS


@pytest.mark.parametrize(("stock", "saving"), [("9c 5c Jd Tc", "2d+Jc"), ("Tc 5c Jd 9c", "2c+Jc")])
def test_of_equally_good_alternatives_the_best_is_the_saving_move(stock, saving):
    start = position_of(CLOSED_1, "Kc 3c 4c 2c - 2d", waste="Jc", stock=stock)
    last = final_review(game_from(start, [TURN]))
    best, second = last.odds.alternatives
    assert best.share == second.share
    assert best.move == last.saving_move == parse_move(saving)


def test_the_jobs_import_without_the_search():
    code = "import sys, pyramide_qt._solver.jobs; print(*sys.modules)"
    modules = subprocess.check_output([sys.executable, "-c", code], cwd=PROJECT, text=True).split()
    solver_modules = {name for name in modules if name.startswith("pyramide_qt._solver.")}
    assert solver_modules == {"pyramide_qt._solver.jobs", "pyramide_qt._solver.reasons"}
