"""Practice: a deal that was seen before, comes from a file, or is taken up in the middle."""

from pyramide_qt._engine.deals import DealKind
from pyramide_qt._engine.game import Game
from pyramide_qt._modes.mode import Mode
from pyramide_qt._store.record import PRACTICE_NAME, GameRecord, new_uid


class PracticeMode(Mode):
    name = PRACTICE_NAME
    has_own_rules = False

    def again(self, record: GameRecord) -> GameRecord:
        return super().again(record)._replace(entry=None, feat=None)


PRACTICE = PracticeMode()


def imported_game(game: Game) -> GameRecord:
    record = GameRecord(new_uid(), game, DealKind.IMPORTED, mode=PRACTICE.name)
    return record.known_from_elsewhere()


def from_the_middle(record: GameRecord, game: Game) -> GameRecord:
    """Make a practice game that goes on from a position of another game.

    It notes the entry that the other was a try of, so that starting over leads back there.
    """
    notes = {"mode": record.mode, "entry": record.entry} if record.entry else record.notes
    return PRACTICE.again(record)._replace(game=game.without_redo(), notes=notes)


def is_part_of_a_try(record: GameRecord) -> bool:
    return "entry" in record.notes
