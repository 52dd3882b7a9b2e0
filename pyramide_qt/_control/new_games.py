"""The record that each kind of new game starts as."""

from datetime import date

from pyramide_qt._engine.deals import DealKind, numbered_deal
from pyramide_qt._engine.game import Game
from pyramide_qt._engine.rules import DEFAULT_RULES, Rules
from pyramide_qt._store.record import GameRecord


def numbered_game(number: int, rules: Rules, kind: DealKind = DealKind.NUMBERED) -> GameRecord:
    return GameRecord(Game.of(rules, numbered_deal(number)), kind, number)


def daily_game(number: int, day: date) -> GameRecord:
    return GameRecord(Game.of(DEFAULT_RULES, numbered_deal(number)), DealKind.DAILY, number, day)


def imported_game(game: Game) -> GameRecord:
    return GameRecord(game, DealKind.IMPORTED, side=True)


def practice_game(record: GameRecord, from_where: Game | None = None) -> GameRecord:
    """The same deal again: from the start, or from the cursor of a game of it."""
    game = (from_where or record.game.at(0)).without_redo()
    # A day is earned on that day, and by playing the whole game.
    earns_the_day = record.daily_date == date.today() and game.cursor == 0
    day = record.daily_date if earns_the_day else None
    return GameRecord(game, record.kind, record.deal_number, day, side=True)
