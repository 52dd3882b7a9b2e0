"""A seeded sample of what `tests.benchmarks.puzzles` checks in full."""

import random
from functools import cache, reduce
from itertools import count, islice
from statistics import fmean

import pytest

from pyramide_qt._engine.game import Game
from pyramide_qt._engine.intent import takes_king
from pyramide_qt._engine.position import Position
from pyramide_qt._engine.rules import UNLIMITED, Rules
from pyramide_qt._solver.jobs import PUZZLE_LEVELS, PUZZLE_RULES
from pyramide_qt._solver.judging import (
    better_use,
    failing_line,
    forced_ending,
    next_decision,
    short_proof,
)
from pyramide_qt._solver.puzzles import puzzle_in
from pyramide_qt._solver.search import solve
from tests.benchmarks.puzzles import PLAYERS, confirm, position_of, sample, settled
from tests.samples import careless_game
from tests.solver import positions
from tests.solver.plain_puzzles import PlainPuzzle


@cache
def puzzles(level):
    return sample(level, 3)


@pytest.mark.parametrize("level", PUZZLE_LEVELS)
def test_a_plain_search_confirms_the_puzzles_and_every_verdict(level):
    for puzzle in puzzles(level):
        assert confirm(puzzle) > 0
        assert puzzle_in(puzzle.number, level) == puzzle


@pytest.mark.parametrize("level", PUZZLE_LEVELS)
def test_the_decision_is_no_king_and_its_trap_leads_to_a_dead_end(level):
    for puzzle in puzzles(level):
        plain = PlainPuzzle(position_of(puzzle))
        lead, position, right, trap, _, _ = next_decision(plain.start)
        assert reduce(Position.play, lead, plain.start) == position
        assert not takes_king(right)
        assert plain.can_win(position.play(right))
        lost = position.play(trap)
        line = failing_line(lost)
        card, other = better_use(position, trap, line.short)
        assert card in trap.cards
        assert other not in trap.cards
        assert card.makes_13_with(other)
        assert set(line.over_buried).isdisjoint(line.reason.out_of_reach)
        assert Game.starting_at(line.end).is_dead_end
        assert cards_in(line.end) == cards_in(lost)
        assert set(line.stuck) <= set(line.end.pyramid)


def test_a_failing_line_makes_no_plain_mistake_while_it_has_another_move():
    games = (careless_game(number, PUZZLE_RULES) for number in count(1))
    last_rounds = (each for game in games for each in game.positions[::8] if each.round == 2)
    subtle = (each for each in last_rounds if not (short_proof(each) or solve(each).moves))
    for position in islice(subtle, 20):
        line = failing_line(position)
        for move, others in zip(line.moves, line.no_better, strict=False):
            assert all(short_proof(position.play(each)) == others[each] for each in others)
            assert (
                len(position.legal_moves()) == 1
                or takes_king(move)
                or not short_proof(position.play(move))
            )
            position = position.play(move)
        proofs = {move: short_proof(position.play(move)) for move in position.legal_moves()}
        assert short_proof(position) or line.no_better[-1] == proofs


@pytest.mark.parametrize("level", [1, 4])
def test_an_ending_is_forced_only_once_no_pair_loses(level):
    for puzzle in puzzles(level):
        plain = PlainPuzzle(position_of(puzzle))
        endings = {each: forced_ending(each) for each in plain.within_reach() if not each.is_won}
        assert not endings[plain.start]
        assert any(endings.values())
        for position, ending in endings.items():
            assert not ending or reduce(Position.play, ending, position).is_won
            assert not ending or takes_king(ending[0]) or not plain.losing_pairs(position)


def cards_in(position):
    return {*position.pyramid, *position.stock, *position.waste, *position.removed} - {None}


def habit_wins(position, digs):
    def gain(move):
        after = position.play(move)
        free = sum(1 for card in after.pyramid if card and not after.is_covered(card))
        return (
            takes_king(move),
            digs and after.cards_left < position.cards_left and after.waste < position.waste,
            -after.cards_left,
            free,
            move in position.removals(),
            -len(after.waste),
        )

    gains = {move: gain(move) for move in position.legal_moves()}
    best = [move for move in gains if gains[move] == max(gains.values())]
    return position.is_won or (best and all(habit_wins(position.play(move), digs) for move in best))


@pytest.mark.parametrize("level", [1, 2, 3])
@pytest.mark.parametrize("digs", [False, True])
def test_the_plain_habits_are_not_enough(level, digs):
    assert not any(habit_wins(position_of(puzzle), digs) for puzzle in puzzles(level))


def test_the_look_for_an_ending_ends_with_unlimited_rounds():
    position = positions.position_of(Rules(rounds=UNLIMITED), "Tc", stock="5c 6c")
    assert forced_ending(position) == ()
    assert failing_line(position).stuck == position.pyramid[:1]


def test_higher_levels_are_solved_less_and_better_players_settle_higher():
    rng = random.Random(0)
    pool = {n: [PlainPuzzle(position_of(each)) for each in puzzles(n)] for n in PUZZLE_LEVELS}
    shares = [fmean(each.is_solved_by(6, rng) for each in pool[n] * 30) for n in (1, 4, 7)]
    assert shares[0] > shares[1] > shares[2]
    levels, successes = zip(*(settled(lines, pool, rng, 400) for lines in PLAYERS), strict=True)
    assert levels[0] < levels[1] < levels[2]
    assert successes == pytest.approx([2 / 3] * 3, abs=0.06)
