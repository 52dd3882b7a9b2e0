"""The solver's child process: jobs on standard input, answers on standard output."""

import os
import queue
import random
import signal
import sys
import threading
from collections.abc import Iterator

from pyramide_qt._engine.deals import Deal, DealKind, numbered_deal
from pyramide_qt._engine.game import Game
from pyramide_qt._engine.position import Move, Position
from pyramide_qt._engine.rules import DEFAULT_RULES, Rules
from pyramide_qt._solver import jobs
from pyramide_qt._solver.coaching import explained
from pyramide_qt._solver.dealer import daily_deal, difficulty, find_deal
from pyramide_qt._solver.feats import daily_feat
from pyramide_qt._solver.jobs import Advice, Answer, Job, Verdict
from pyramide_qt._solver.par import PAR_BUDGET, shortest_win
from pyramide_qt._solver.points import best_points
from pyramide_qt._solver.puzzles import find_puzzle
from pyramide_qt._solver.review import last_winnable, review, study
from pyramide_qt._solver.search import APP_BUDGET, solve
from pyramide_qt._solver.tasks import solve_game


def serve() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C in a terminal is the app's to handle
    if sys.platform != "win32":
        os.nice(10)  # the animation comes first
    waiting: queue.SimpleQueue[Job] = queue.SimpleQueue()
    threading.Thread(target=_receive, args=(waiting,), daemon=True).start()
    try:
        while True:
            for answer in _answers(waiting.get()):
                _send(answer)
    except OSError:
        pass  # the app has gone
    except Exception as error:
        sys.excepthook(type(error), error, error.__traceback__)
    finally:
        os._exit(1)  # an ordinary exit aborts, since the other thread holds standard input


def _receive(waiting: "queue.SimpleQueue[Job]") -> None:
    """Queue jobs and echo pings, even during a search. Exit when the app's pipe closes."""
    try:
        while header := sys.stdin.buffer.read(jobs.HEADER_BYTES):
            job = jobs.unframed(sys.stdin.buffer.read(jobs.body_length(header)))
            if job is None:
                _send(None)
            else:
                waiting.put(job)
    finally:
        os._exit(0)


def _send(answer: Answer | None) -> None:
    sys.stdout.buffer.write(jobs.framed(answer))  # one write, so the two threads' can't mix
    sys.stdout.buffer.flush()


def _answers(job: Job) -> Iterator[Answer]:
    match job:
        case jobs.AdviceJob(game, feat):
            if feat and solve_game(game._replace(task=feat), APP_BUDGET).moves:
                game = game._replace(task=feat)
            yield Answer(explained(advise(game), game))
        case jobs.SolutionJob(game):
            yield Answer(shortened(advise(game)))
        case jobs.FactsJob(rules, deal):
            yield Answer(facts_of(rules, deal))
        case jobs.ReviewJob(game):
            yield from (Answer(found, is_last=found.progress == 1) for found in review(game))
        case jobs.PuzzleJob(level):
            yield Answer(find_puzzle(level, random.Random()).number)
        case jobs.StudyJob(game):
            yield Answer(study(game))
        case jobs.DealJob(rules, kind):
            yield Answer(find_deal(rules, kind, random.Random()))
        case jobs.DailyJob(day):
            number = daily_deal(day)
            yield Answer((number, daily_feat(day, Game.of(DEFAULT_RULES, numbered_deal(number)))))


def advise(game: Game) -> Advice:
    solution = solve_game(game, APP_BUDGET)
    verdict = solution.verdict
    cursor = game.cursor if verdict is Verdict.WINNABLE else last_winnable(game)
    if cursor is None:
        return Advice(game.position, verdict, None)
    if verdict is not Verdict.WINNABLE:
        solution = solve_game(game.at(cursor))
    return Advice(game.position, verdict, _continued(game.at(cursor), solution.moves))


def shortened(advice: Advice, budget: int = PAR_BUDGET) -> Advice:
    """Replace the advice's win with a shortest one, if that is found within the budget."""
    if game := advice.way_to_win:
        solution = shortest_win(game.position, budget)
        shortest = _continued(game, solution.moves)
        if shortest.at(len(shortest.moves)).is_won:  # it may miss a challenge's goal
            return advice._replace(way_to_win=shortest)
    return advice


def facts_of(
    rules: Rules, deal: Deal, budget: int = PAR_BUDGET
) -> tuple[int | None, int | None, DealKind | None]:
    """Find the par, best points and difficulty. Each is None without a win, or past the budget."""
    start = Position.dealt(rules, deal)
    if solve(start, APP_BUDGET).verdict is not Verdict.WINNABLE:
        return None, None, None
    par = len(shortest_win(start, budget).moves) or None
    return par, best_points(start, budget), difficulty(start)


def _continued(game: Game, moves: tuple[Move, ...]) -> Game:
    """Return the game with these moves after its cursor, ready to be redone."""
    whole = Game.of(game.rules, game.deal, game.played + moves)
    return whole._replace(task=game.task).at(game.cursor)


if __name__ == "__main__":  # as the bundle's pyramide-solver
    serve()
