"""What a mode is: the questions that the rest of the program asks of a way to play."""

from __future__ import annotations

from enum import Enum, auto
from typing import TYPE_CHECKING

from pyramide_qt._engine.game import Game
from pyramide_qt._modes.stars import MOVES_OVER_PAR, Stars, stars_of
from pyramide_qt._options import Felt
from pyramide_qt._store.record import GameRecord, new_uid

if TYPE_CHECKING:
    from pyramide_qt._store.history import GameSummary, History


class Readout(Enum):
    """A figure that the bar over the table can show."""

    TIME = auto()
    SCORE = auto()
    STREAK = auto()


class Mode:
    """A way to play. The defaults are those of a try, which is played beside the ordinary game.

    A mode keeps nothing itself. All that it knows is in the `entry`, `feat` and `notes` of its
    games, and so travels in backups and goes with a reset.
    """

    name: str  # what the database holds
    counts = False  # its games have a grade, and make the streaks and the records
    has_own_rules = True  # so the rules in Options never reach its games
    allows_help = True  # from the solver, in its unfinished game. Its screen may have a hint.
    is_sealed = False  # its unfinished game can be given up, but not restarted, copied or opened
    readouts: tuple[Readout, ...] = (Readout.TIME, Readout.SCORE)

    def knows(self, entry: str | None) -> bool:
        """Say whether an entry is one of this mode's. A game with any other is practice."""
        return True

    def again(self, record: GameRecord) -> GameRecord:
        """Make a new try of the same deal. It has none of the earlier try's moves, time or help."""
        game = record.game.back_to(record.game.start).without_redo()
        return GameRecord(
            new_uid(), game, record.kind, record.deal_number, self.name, record.entry, record.feat
        )

    def restarted(self, record: GameRecord) -> GameRecord:
        """Give what a restart makes of an unfinished game. An old try stays in the history."""
        return self.again(record)

    def can_undo(self, record: GameRecord) -> bool:
        return record.game.can_undo

    def shows_stock(self, record: GameRecord) -> bool:
        """Say whether the piles lie spread out, whatever the options. See `Game.in_full_sight`."""
        return False

    def noted(self, record: GameRecord) -> GameRecord:
        """Bring a game's notes up to date, before it is saved."""
        return record

    def scenery(self, record: GameRecord) -> Felt | None:
        """Give the table that a game is played on, in place of the one chosen in the options."""
        return None

    def game_to_copy(self, record: GameRecord) -> Game:
        return record.game

    def following(self, record: GameRecord, history: History) -> GameRecord | None:
        """Give the game that comes after a finished one, if the mode leads anywhere."""
        return None

    def most_moves(self, entry: str | None, par: int | None) -> int | None:
        """Give the most moves that earn an entry's third star, or None while that is unknown."""
        return None if par is None else par + MOVES_OVER_PAR

    def stars(self, game: GameSummary) -> Stars | None:
        """Give the stars that one try earned, or None if it was not played for any."""
        return game.feat and stars_of(game, self.most_moves(game.entry, game.par))

    def stars_so_far(self, entry: str | None, history: History) -> Stars:
        """Give the stars of all the tries of an entry."""
        return Stars.together(map(self.stars, history.tries(self.name, entry)))
