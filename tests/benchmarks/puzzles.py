"""Checks and times the puzzles. docs/methods.md and docs/performance.md have the results."""

import argparse
import os
import random
import statistics
import time
from collections import Counter
from itertools import product
from pathlib import Path
from tempfile import TemporaryDirectory

from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from pyramide_qt._engine.rules import Rules
from pyramide_qt._modes.puzzle import Standing, level_after, tries_in
from pyramide_qt._solver.jobs import PUZZLE_LEVELS
from pyramide_qt._solver.judging import (
    clear_proof,
    failing_line,
    forced_ending,
    next_decision,
    why_wrong,
)
from pyramide_qt._solver.proofs import proof_of_loss
from pyramide_qt._solver.puzzles import TWO_TRAPS_FROM, find_puzzle
from pyramide_qt._solver.review import last_winnable
from pyramide_qt._solver.search import solve
from tests.player import Player
from tests.samples import careless_game
from tests.solver.plain_puzzles import PlainPuzzle

OWN_RULES = ("open-3", "closed-3", "open-unlimited", "open-3-all")
SECONDS_ON_A_PUZZLE = 4
PLAYERS = (2, 6, 20)  # the lines that each thinks through before a choice


def position_of(puzzle):
    return puzzle.game.position


def sample(level, count):
    rng = random.Random(level)
    return [find_puzzle(level, rng) for _ in range(count)]


def confirm(puzzle):
    """Hold a puzzle to the plain search, and return how many moves were judged."""
    plain, judged = PlainPuzzle(position_of(puzzle)), 0
    assert not plain.start.rules.has_round_after(plain.start.round)
    assert plain.start.unseen == 0
    assert plain.can_win(plain.start)
    assert plain.fewest_losing_pairs() >= (2 if puzzle.level >= TWO_TRAPS_FROM else 1)
    for position in plain.within_reach():
        for move, after in plain.moves(position).items():
            assert (why_wrong(position, move) is None) == plain.can_win(after), (puzzle, move)
            assert (clear_proof(after) is None) == plain.can_win(after), (puzzle, move)
            judged += 1
    return judged


def settled(lines, pool, rng, rounds):
    """Let a player solve puzzles at their level. Give the later half's mean level and success."""
    level, results = 1.0, []
    for rated in range(rounds):
        difficulty = round(level)
        solved = rng.choice(pool[difficulty]).is_solved_by(lines, rng)
        level = level_after(level, rated, difficulty, solved=solved)
        results.append((level, solved))
    return tuple(map(statistics.fmean, zip(*results[rounds // 2 :], strict=True)))


def check(count):
    puzzles = [each for level in PUZZLE_LEVELS for each in sample(level, count)]
    print(f"{len(puzzles)} puzzles confirmed, and {sum(map(confirm, puzzles))} moves")
    print(Counter(puzzle.idea.value for puzzle in puzzles))


def players(count):
    rng = random.Random(0)
    pool = {n: [PlainPuzzle(position_of(p)) for p in sample(n, count)] for n in PUZZLE_LEVELS}
    for lines in PLAYERS:
        shares = (
            statistics.fmean(each.is_solved_by(lines, rng) for each in puzzles * 20)
            for puzzles in pool.values()
        )
        level, success = settled(lines, pool, rng, 600)
        print(f"{lines:2} lines:", *(f"{share:4.0%}" for share in shares), end="")
        print(f"   settles at {level:.1f}, and solves {success:.0%}")


def timed(times, work, *arguments):
    start = time.process_time()
    result = work(*arguments)
    times.append(1000 * (time.process_time() - start))
    return result


def time_play(position, times):
    """Judge every move on offer along a win, with the look for an ending after each right one."""

    def judge(move):
        return why_wrong(position, move) or forced_ending(position.play(move))

    while not position.is_won:
        decision = timed(times["Show me"], next_decision, position)
        for right in (*decision.lead, decision.right):
            for move in position.legal_moves():
                timed(times["judge"], judge, move)
            position = position.play(right)
        if decision.trap:
            lost = decision.position.play(decision.trap)
            line = timed(times["failing line"], failing_line, lost)
            assert not line.end.is_won


def report(times):
    for name, values in times.items():
        mean, high = statistics.fmean(values), sorted(values)[len(values) * 99 // 100]
        print(f"{name:14} {len(values):6} times: mean {mean:6.1f} ms, 99% {high:6.1f} ms,", end="")
        print(f" worst {max(values):6.1f} ms")


def speed(count):
    ideas = Counter()
    times = {name: [] for name in ("find", "judge", "Show me", "failing line")}
    for level in PUZZLE_LEVELS:
        rng = random.Random(level)
        for _ in range(count):
            puzzle = timed(times["find"], find_puzzle, level, rng)
            time_play(position_of(puzzle), times)
            ideas[puzzle.idea] += 1
        print(f"level {level}: found in {statistics.fmean(times['find'][-count:]):.0f} ms")
    print({idea.value: puzzles for idea, puzzles in ideas.items()})
    report(times)


def own(count):
    """Time the play of a careless player's lost games, from before the losing move."""
    times = {name: [] for name in ("judge", "Show me", "failing line")}
    for rules, number in product(OWN_RULES, range(1, count + 1)):
        game = careless_game(number, Rules.parse(rules))
        index = last_winnable(game)
        if index is not None and index < game.cursor and proof_of_loss(game.positions[index + 1]):
            time_play(game.positions[index], times)
    report(times)


def ready(count):
    """Take puzzles in the real window, a few seconds apart, and see if each next one was ready."""
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    application, rng, times, missed = QApplication([]), random.Random(0), [], 0
    with TemporaryDirectory() as folder:
        player = Player(Path(folder))
        store, controller = player.session.store, player.controller
        player.keys("Ctrl+E")
        for _ in range(count):
            QTest.qWait(1000 * SECONDS_ON_A_PUZZLE)
            if rng.random() < 0.1:
                controller.give_up()
            else:
                player.play(solve(controller.position).moves)
            level = Standing(tries_in(store.history)).difficulty
            missed += not store.settings.get(f"ready.puzzle.{level}")
            timed(times, player.keys, "Return")
        player.quit()
    application.shutdown()
    print(f"{count - missed} of {count} were ready, up to level {level}")
    report({"next puzzle": times})


def main():
    parts = {"check": check, "players": players, "speed": speed, "own": own, "ready": ready}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("part", choices=parts)
    parser.add_argument("--each", type=int, default=15, help="puzzles for each level")
    arguments = parser.parse_args()
    parts[arguments.part](arguments.each)


if __name__ == "__main__":
    main()
