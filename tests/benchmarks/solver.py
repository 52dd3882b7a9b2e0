"""Measures the solver, and checks it against published figures.

python -m tests.benchmarks.solver --help
"""

import argparse
import math
import platform
import random
import sys
import time
import tracemalloc
from functools import reduce
from itertools import count, islice
from statistics import mean, median_high

from pyramide_qt._engine.deals import DEAL_NUMBERS, KINDS_ON_OFFER, DealKind
from pyramide_qt._engine.notation import parse_deal
from pyramide_qt._engine.position import Position
from pyramide_qt._engine.rules import DEFAULT_RULES, RULE_SETS, Rules
from pyramide_qt._solver.dealer import easy_wins, find_deal, tries
from pyramide_qt._solver.jobs import Verdict
from pyramide_qt._solver.par import PAR_BUDGET, shortest_win
from pyramide_qt._solver.points import best_points
from pyramide_qt._solver.review import review
from pyramide_qt._solver.search import APP_BUDGET, solve
from tests.reference import reference_rows
from tests.solver.positions import dealt, greedy_game

# The shares of deals that can be won, as solitairewinrates.com gives them for 100 million deals.
PUBLISHED_RATES = {
    "open-1": 0.0902,
    "open-1-all": 0.0680,
    "open-unlimited": 0.6687,
    "open-1-overlap": 0.2277,
    "open-1-overlap-all": 0.1592,
    "open-unlimited-overlap": 0.8315,
}
# In standard errors. Chance alone takes one of six rates past this in 1 run of 60.
TOLERANCE = 3


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    commands = parser.add_subparsers(required=True)
    for run, default in ((table, 1000), (rates, 5000), (par, 679), (bands, 150), (reviews, 10)):
        command = commands.add_parser(run.__name__, help=run.__doc__, description=run.__doc__)
        command.add_argument("--deals", type=int, default=default, help="default: %(default)s")
        command.set_defaults(run=run)
        if run in (table, bands, reviews):
            command.add_argument("--rules", type=Rules.parse, nargs="+", default=RULE_SETS)
        if run is table:
            command.add_argument("--pars", type=int, default=30, help="winnable deals to measure")
            command.add_argument("--finds", type=int, default=5, help="deals to find of each kind")
        if run is rates:
            command.add_argument("--seed", type=int, help="default: fresh deals in each run")
    options = vars(parser.parse_args())
    print(f"Python {platform.python_version()} on {platform.machine()}. Times are CPU time in ms.")
    options.pop("run")(**options)


def table(deals, rules, pars, finds):
    """For each rule set, the mean and (the worst) time of each search, on deals 1, 2, 3 …"""
    searches = "Verdict", "Par", "Best points", "New deal"
    print_heading("Rules", "Winnable", "Easy from", *searches, "Over budget")
    kinds = [kind for kind in KINDS_ON_OFFER if kind is not DealKind.RANDOM] * finds
    for each in rules:
        starts = [dealt(number, each) for number in range(1, deals + 1)]
        solutions, solve_times = timed(lambda start: solve(start, APP_BUDGET), starts)
        winnable = [start for start, found in zip(starts, solutions, strict=True) if found.moves]
        shortest, par_times = timed(lambda start: shortest_win(start, PAR_BUDGET), winnable[:pars])
        points, points_times = timed(lambda start: best_points(start, PAR_BUDGET), winnable[:pars])
        rng = random.Random(1)
        _, find_times = timed(lambda kind: find_deal(each, kind, rng), kinds)
        unknown = sum(found.verdict is Verdict.UNKNOWN for found in solutions + shortest)
        times = map(mean_and_worst, (solve_times, par_times, points_times, find_times))
        share = f"{len(winnable) / deals:.0%}"
        print_row(each, share, easy_wins(each), *times, unknown + points.count(None))


def rates(deals, seed):
    """Check the published win rates on random deals."""
    seed = random.randrange(1_000_000) if seed is None else seed
    numbers = random.Random(seed).sample(DEAL_NUMBERS, deals)
    print(f"{deals:,} deals from seed {seed}.")
    print_heading("Rules", "Published", "Found", "Standard errors apart")
    distances = []
    for name, rate in PUBLISHED_RATES.items():
        verdicts = [solve(dealt(number, Rules.parse(name))).verdict for number in numbers]
        found = verdicts.count(Verdict.WINNABLE) / deals
        distances.append((found - rate) / math.sqrt(rate * (1 - rate) / deals))
        print_row(name, f"{rate:.2%}", f"{found:.2%}", f"{distances[-1]:+.1f}")
    if max(map(abs, distances)) > TOLERANCE:
        sys.exit("A rate is not within sampling error.")


def par(deals):
    """Check and time par under the default rules, on the published deals that can be won."""
    rows = [row for row in reference_rows("published.tsv") if row["moves"]][:deals]
    starts = [Position.dealt(DEFAULT_RULES, parse_deal(row["cards"])) for row in rows]
    solutions, times = timed(lambda start: shortest_win(start, PAR_BUDGET), starts)
    right = sum(
        len(moves) == len(row["moves"].split()) and reduce(Position.play, moves, start).is_won
        for row, start, (_, moves, _) in zip(rows, starts, solutions, strict=True)
    )
    visited = [solution.visited for solution in solutions]
    # Tracing slows a search down, so memory is measured apart, on the largest one.
    tracemalloc.start()
    shortest_win(starts[visited.index(max(visited))], PAR_BUDGET)
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    print_heading("Deals", "As published", "Time", "Positions", "Peak MB")
    print_row(len(rows), right, mean_and_worst(times), mean_and_worst(visited), f"{peak / 1e6:.0f}")
    if right < len(rows):
        sys.exit("A par is not the published one.")


def bands(deals, rules):
    """The simulated player's median wins, over the first deals that it wins at all."""
    print_heading("Rules", "Median wins", "Easy from")
    for each in rules:
        wins = (sum(tries(dealt(number, each))) for number in count(1))
        print_row(each, median_high(islice(filter(None, wins), deals)), easy_wins(each))


def reviews(deals, rules):
    """The time of a whole review, on winnable deals that greedy play lost."""
    print_heading("Rules", "Review")
    for each in rules:
        rng = random.Random(1)
        games = (greedy_game(find_deal(each, DealKind.WINNABLE, rng), each) for _ in count())
        lost = list(islice((game for game in games if not game.position.is_won), deals))
        _, times = timed(lambda game: list(review(game)), lost)
        print_row(each, mean_and_worst(times))


def timed(function, arguments):
    results, times = [], []
    for argument in arguments:
        start = time.process_time()
        results.append(function(argument))
        times.append(1000 * (time.process_time() - start))
    return results, times


def mean_and_worst(values):
    if not values:
        return "–"
    average = mean(values)
    return f"{average:,.{1 if average < 10 else 0}f} ({max(values):,.0f})"


def print_heading(*titles):
    print()
    print_row(*titles)
    print("|---" * len(titles) + "|")


def print_row(*cells):
    print("|", " | ".join(map(str, cells)), "|", flush=True)


if __name__ == "__main__":
    main()
