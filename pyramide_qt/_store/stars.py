"""The best that a deal allows, and the stars that tries of it have earned."""

from collections.abc import Iterable
from datetime import date
from typing import NamedTuple

from pyramide_qt._engine.deals import Deal, DealKind, ranks_of
from pyramide_qt._engine.rules import Rules
from pyramide_qt._store.queries import EARNS_STARS, WINNING_POINTS, WON, Notebook

MOVES_OVER_PAR = 3  # that still earn the star


class Stars(NamedTuple):
    """A deal's three stars. `sum(stars)` counts them."""

    won: bool = False
    best_points: bool = False
    near_par: bool = False


class Facts(NamedTuple):
    """Each is None if the deal can't be won, or if the solver's budget ran out first."""

    par: int | None = None
    best_points: int | None = None
    difficulty: DealKind | None = None

    def stars_for(self, wins: Iterable[tuple[int, int]]) -> Stars:
        """From the (moves, card points) of wins without help. Each star may be another win's."""
        tries = list(wins)
        if not tries:
            return Stars()
        fewest, most = min(moves for moves, _ in tries), max(points for _, points in tries)
        is_near_par = self.par is not None and fewest <= self.par + MOVES_OVER_PAR
        return Stars(True, most == self.best_points, is_near_par)


class DealBook(Notebook):
    """What is known of each deal under each rule set. It is `store.deals`."""

    def facts(self, deal: Deal, rules: Rules) -> Facts | None:
        """None until the solver has looked at it."""
        query = "SELECT par, best_points, difficulty FROM deal_facts WHERE ranks = ? AND rules = ?"
        for par, best_points, difficulty in self._rows(query, *_key(deal, rules)):
            return Facts(par, best_points, difficulty and DealKind(difficulty))
        return None

    def note_facts(self, deal: Deal, rules: Rules, facts: Facts) -> None:
        values = (facts.par, facts.best_points, facts.difficulty and facts.difficulty.value)
        self._write("REPLACE INTO deal_facts VALUES (?, ?, ?, ?, ?)", (*_key(deal, rules), *values))

    def stars(self, deal: Deal, rules: Rules) -> Stars:
        query = f"""SELECT cursor, {WINNING_POINTS} FROM games
            WHERE ranks = ? AND rules = ? AND {EARNS_STARS}"""
        wins = self._rows(query, *_key(deal, rules))
        return (self.facts(deal, rules) or Facts()).stars_for(wins)

    def was_finished(self, deal: Deal) -> bool:
        query = "SELECT 1 FROM games WHERE ranks = ? AND result IS NOT NULL LIMIT 1"
        return bool(self._rows(query, ranks_of(deal)))

    def is_day_won(self, day: date) -> bool:
        query = f"SELECT 1 FROM games WHERE daily_date = ? AND {WON} LIMIT 1"
        return bool(self._rows(query, day.isoformat()))

    def was_solution_seen(self, deal: Deal) -> bool:
        return bool(self._rows("SELECT 1 FROM solutions_seen WHERE ranks = ?", ranks_of(deal)))

    def note_solution_seen(self, deal: Deal) -> None:
        """Every later game of these cards is then one with help."""
        self._write("REPLACE INTO solutions_seen VALUES (?)", (ranks_of(deal),))


def _key(deal: Deal, rules: Rules) -> tuple[str, str]:
    return ranks_of(deal), str(rules)
