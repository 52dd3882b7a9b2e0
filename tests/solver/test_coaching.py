import pytest

from pyramide_qt._engine.game import Glimpse
from pyramide_qt._engine.notation import parse_moves
from pyramide_qt._engine.position import TURN
from pyramide_qt._engine.rules import DEFAULT_RULES, RULE_SETS, Rules
from pyramide_qt._solver.coaching import consequence, explained, trap
from pyramide_qt._solver.jobs import Advice, AdviceJob, Judgement, MoveVerdict, Verdict
from pyramide_qt._solver.judging import why_wrong
from pyramide_qt._solver.proofs import proof_of_loss, why_lost
from pyramide_qt._solver.reasons import ReasonKind
from pyramide_qt._solver.review import review
from pyramide_qt._solver.search import solve
from pyramide_qt._solver.worker import _answers
from tests.solver.positions import game_from, greedy_game, name_of, position_of, small_positions

# The 10 of diamonds is needed for the 3 of clubs, since the other 10 lies behind it.
TEMPTING = position_of(DEFAULT_RULES, "Tc 3c", stock="3d 5c 6c", waste="Td")
GREEDY, RIGHT = parse_moves("3d+Td 3c+Td")


def test_a_move_is_judged_with_its_reason():
    assert why_wrong(TEMPTING, RIGHT) is None
    reason = why_wrong(TEMPTING, GREEDY)
    assert reason.kind is ReasonKind.NO_PARTNER
    assert str(reason.partner_taken_by(GREEDY)) == "Td"
    assert trap(TEMPTING, RIGHT) == MoveVerdict(GREEDY, Verdict.UNWINNABLE, reason)


@pytest.mark.parametrize("may_know_more", [False, True])
def test_a_move_with_a_short_reason_is_a_mistake_whatever_was_seen(may_know_more):
    game = game_from(TEMPTING, [GREEDY])._replace(may_know_more=may_know_more)
    assert {found.judgement for found in review(game)} == {Judgement.MISTAKE_ON_THE_ODDS}


@pytest.mark.parametrize("rules", RULE_SETS, ids=name_of)
def test_a_trap_loses_and_a_consequence_ends_where_nothing_can_be_taken(rules):
    for position in small_positions(rules, 30):
        verdict, moves, _ = solve(position)
        if verdict is Verdict.UNWINNABLE:
            game = game_from(position, consequence(position, why_lost(position)))
            assert game._replace(glimpses=(Glimpse(0, 0),)).is_dead_end  # with all cards seen
        elif found := trap(position, moves[0]):
            assert solve(position.play(found.move)).verdict is Verdict.UNWINNABLE


def test_a_hint_to_take_a_king_names_no_trap():
    position = position_of(DEFAULT_RULES, "Tc 3c Kc", stock="3d 5c 6c", waste="Td")
    king = solve(position).moves[0]
    assert trap(position, king)
    advice = Advice(position, Verdict.WINNABLE, game_from(position, [king]).at(0))
    assert advice.move == king
    assert explained(advice, game_from(position)).trap is None


def test_a_hint_is_one_answer_with_no_odds_though_cards_are_unseen():
    game = greedy_game(5).at(17)
    assert game.unseen
    (answer,) = _answers(AdviceJob(game))
    assert answer.is_last
    assert answer[0].move is TURN
    assert answer[0]._fields == ("position", "verdict", "way_to_win", "reason", "trap")


def test_a_consequence_leaves_only_what_the_reason_holds_up():
    position = position_of(DEFAULT_RULES, "Tc 3c 9c - - 4c", stock="9d 4d", round=2)
    end = game_from(position, consequence(position, why_lost(position))).position
    assert [str(card) for card in end.pyramid if card] == ["Tc", "3c"]


def test_a_card_that_is_buried_by_a_blind_turn_is_no_certain_mistake():
    position = position_of(Rules(False, 1), "8c 3c", stock="5c Kc", waste="Tc")
    reason = why_wrong(position, TURN)
    assert reason.kind is ReasonKind.BURIED
    assert not reason.holds_on_every_order(position, TURN)
    king_first = position._replace(stock=position.stock[::-1])
    assert why_wrong(king_first, TURN) is None


def test_a_hint_leaves_a_long_chain_untold():
    game = greedy_game(22)
    position, losing = game.positions[7], game.moves[7]
    assert len(proof_of_loss(position.play(losing)).numbered) > 4
    found = trap(position, solve(position).moves[0])
    assert found is None or len(found.reason.numbered) <= 4
