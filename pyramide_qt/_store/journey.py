"""How far the player has come on the journey. It is all read from the stored games."""

import sqlite3
from enum import Enum, auto
from functools import cache
from typing import NamedTuple

from pyramide_qt._engine.deals import numbered_deal, ranks_of
from pyramide_qt._engine.scoring import Grade
from pyramide_qt._store.challenges import Challenge, challenges
from pyramide_qt._store.queries import UNAIDED, WON

SKIPS = 3  # challenges that may lie undone behind the player


class Standing(Enum):
    LOCKED = auto()
    OPEN = auto()
    SKIPPED = auto()
    DONE = auto()


class ChallengeStars(NamedTuple):
    """Each is for a try that met the goal without help. `sum(stars)` counts them."""

    met: bool = False
    clean: bool = False
    quick: bool = False


class Stop(NamedTuple):
    challenge: Challenge
    standing: Standing
    stars: ChallengeStars


class Journey(NamedTuple):
    stops: dict[str, Stop]  # by id, upstream

    @property
    def done(self) -> int:
        return len(self._having(Standing.DONE))

    @property
    def stars(self) -> int:
        return sum(sum(stop.stars) for stop in self.stops.values())

    @property
    def skips_left(self) -> int:
        return max(0, SKIPS - len(self._having(Standing.SKIPPED)))

    def next_after(self, number: int = 0) -> Challenge | None:
        """The next to be done upstream of that one, or else the first that was skipped."""
        waiting = self._having(Standing.OPEN) + self._having(Standing.SKIPPED)
        return next(iter([each for each in waiting if each.number > number] or waiting), None)

    def _having(self, standing: Standing) -> list[Challenge]:
        return [stop.challenge for stop in self.stops.values() if stop.standing is standing]


def read_journey(db: sqlite3.Connection) -> Journey:
    query = f"""SELECT challenge, max(grade), min(CASE WHEN {UNAIDED} THEN cursor END) FROM games
        WHERE ranks IN ({", ".join("?" * len(_all_ranks()))}) AND {WON} GROUP BY challenge"""
    best = {id_: (grade, cursor) for id_, grade, cursor in db.execute(query, _all_ranks())}
    furthest = max((each.number for each in challenges().values() if each.id in best), default=0)
    stops, undone = {}, 0
    for challenge in challenges().values():
        stars = ChallengeStars()
        if challenge.id in best:
            standing, (grade, cursor) = Standing.DONE, best[challenge.id]
            if cursor is not None:
                is_quick = cursor - challenge.task.start <= challenge.star_moves
                stars = ChallengeStars(True, grade == Grade.CLEAN, is_quick)
        elif challenge.number < furthest:
            standing = Standing.SKIPPED
        elif undone <= SKIPS or challenge.number == furthest + 1:  # a merge may leave more undone
            standing = Standing.OPEN
        else:
            standing = Standing.LOCKED
        undone += standing is not Standing.DONE
        stops[challenge.id] = Stop(challenge, standing, stars)
    return Journey(stops)


@cache
def _all_ranks() -> tuple[str, ...]:
    """To find the challenges' games through the index of deals."""
    return tuple(ranks_of(numbered_deal(each.deal_number)) for each in challenges().values())
