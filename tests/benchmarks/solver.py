"""Measures the solver beside a plain exhaustive search, then the dealer and the review.

python -m tests.benchmarks.solver --help
"""

import argparse
import math
import platform
import random
import time
import tracemalloc
from collections import Counter
from itertools import count, islice
from statistics import mean, median
from unittest.mock import patch

from pyramide_qt._engine.deals import DealKind, numbered_deal
from pyramide_qt._engine.notation import parse_deal
from pyramide_qt._engine.position import Position
from pyramide_qt._engine.rules import RULE_SETS
from pyramide_qt._solver.dealer import band, find_deal, tries
from pyramide_qt._solver.jobs import Verdict
from pyramide_qt._solver.odds import ORDERS
from pyramide_qt._solver.pruning import Partners, RelaxedGame
from pyramide_qt._solver.review import review
from pyramide_qt._solver.search import APP_BUDGET, solve
from tests.reference import reference_rows
from tests.solver.plain import plain_search
from tests.solver.positions import dealt, greedy_game, name_of


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--deals", type=int, default=1000, help="solve deal numbers 1 to this")
    parser.add_argument("--plain-deals", type=int, default=20, help="how many both searches get")
    parser.add_argument("--plain-cap", type=int, default=200_000, help="in positions for a deal")
    parser.add_argument("--finds", type=int, default=100, help="deals to find of each kind")
    parser.add_argument("--reviews", type=int, default=10, help="lost games to review")
    parser.add_argument("--published", action="store_true", help="solve the reference deals")
    parser.add_argument("--spend-budget", action="store_true", help="measure the app's limit")
    options = parser.parse_args()

    print(f"Python {platform.python_version()} on {platform.machine()}. Times are CPU time in ms.")
    if options.deals:
        measure_search(first_deals(options.deals))
    if options.published:
        measure_search([parse_deal(row["cards"]) for row in reference_rows("published.tsv")])
    if options.spend_budget:
        measure_spent_budget()
    if options.plain_deals:
        compare_searches(first_deals(options.plain_deals), options.plain_cap)
    if options.finds:
        measure_dealer(options.finds)
    if options.reviews:
        measure_reviews(options.reviews)


def first_deals(number):
    return [numbered_deal(each) for each in range(1, number + 1)]


def measure_search(deals):
    print_search_heading()
    for rules in RULE_SETS:
        print_search_row("solver", solve, rules, deals)


def measure_spent_budget():
    """No known deal spends it, so this hides the win and takes away two ways of pruning."""

    def spend():
        assert solve(dealt(47), APP_BUDGET).verdict is Verdict.UNKNOWN

    with (
        patch("pyramide_qt._solver.search.CLEARED", None),
        patch.object(Partners, "__missing__", lambda *_: True),
        patch.object(RelaxedGame, "can_win", lambda *_: True),
    ):
        print(f"\nPeak MB at {APP_BUDGET:,} positions: {peak_megabytes(spend):.1f}", flush=True)


def compare_searches(deals, cap):
    print(f"\nThe plain search gives up at {cap:,} positions, so its figures are lower bounds.")
    print_search_heading()
    for rules in RULE_SETS:
        ours = print_search_row("solver", solve, rules, deals)
        plain = print_search_row("plain", lambda start: plain_search(start, cap), rules, deals)
        assert all(b in (a, Verdict.UNKNOWN) for a, b in zip(ours, plain, strict=True))


def print_search_heading():
    print_heading(
        *("Rules", "Search", "Deals", "Winnable", "Unknown", "Mean", "Median", "99%", "Worst"),
        *("Mean positions", "Most positions", "Peak MB"),
    )


def print_search_row(name, search, rules, deals):
    starts = [Position.dealt(rules, deal) for deal in deals]
    solutions, times = zip(*(timed(search, start) for start in starts), strict=True)
    verdicts = [solution.verdict for solution in solutions]
    visited = [solution.visited for solution in solutions]
    # Tracing slows a search down, so memory is measured apart, on the largest one.
    megabytes = peak_megabytes(search, starts[visited.index(max(visited))])
    print_row(
        *(name_of(rules), name, f"{len(deals):,}"),
        *(f"{verdicts.count(verdict):,}" for verdict in (Verdict.WINNABLE, Verdict.UNKNOWN)),
        *(f"{figure(times):,.1f}" for figure in (mean, median)),
        *(f"{figure(times):,.0f}" for figure in (percentile_99, max)),
        *(f"{mean(visited):,.0f}", f"{max(visited):,}", f"{megabytes:.1f}"),
    )
    return verdicts


def measure_dealer(finds):
    bands = DealKind.EASY, DealKind.MEDIUM, DealKind.HARD
    kinds = DealKind.WINNABLE, *bands
    print(f"\nThe mean and (the worst) time to find a deal, of {finds} finds.")
    print_heading("Rules", *(kind.value.capitalize() for kind in kinds), "Bands of the winnable")
    for rules in RULE_SETS:
        rng = random.Random(1)
        cells, numbers = [], {}
        for kind in kinds:
            found = [timed(find_deal, rules, kind, rng) for _ in range(finds)]
            numbers[kind], times = zip(*found, strict=True)
            cells.append(f"{mean(times):,.0f} ({max(times):,.0f})")
        winnable = map(numbered_deal, numbers[DealKind.WINNABLE])
        counts = Counter(band(rules, sum(tries(rules, deal))) for deal in winnable)
        shares = " / ".join(f"{counts[kind] / finds:.0%}" for kind in bands)
        print_row(name_of(rules), *cells, shares)


def measure_reviews(reviews):
    print(f"\nReviews of {reviews} games, each of a winnable deal that greedy play lost.")
    print_heading("Rules", "Mean to the first snapshot", "Median", "Worst", "Fewest orders")
    for rules in RULE_SETS:
        rng = random.Random(1)
        games = (greedy_game(find_deal(rules, DealKind.WINNABLE, rng), rules) for _ in count())
        firsts, totals, orders = [], [], []
        for game in islice((game for game in games if not game.position.is_won), reviews):
            snapshots = review(game)
            _, first = timed(next, snapshots)
            later, rest = timed(list, snapshots)
            firsts.append(first)
            totals.append(first + rest)
            if later and not later[-1].odds.exact:
                orders.append(later[-1].odds.orders)
        figures = mean(firsts), median(totals), max(totals), min(orders, default=ORDERS)
        print_row(name_of(rules), *(f"{figure:,.0f}" for figure in figures))


def timed(function, *arguments):
    start = time.process_time()
    result = function(*arguments)
    return result, 1000 * (time.process_time() - start)


def peak_megabytes(function, *arguments):
    tracemalloc.start()
    function(*arguments)
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    return peak / 1e6


def percentile_99(values):
    return sorted(values)[math.ceil(0.99 * len(values)) - 1]


def print_heading(*titles):
    print()
    print_row(*titles)
    print("|---" * len(titles) + "|")


def print_row(*cells):
    print("|", " | ".join(cells), "|", flush=True)


if __name__ == "__main__":
    main()
