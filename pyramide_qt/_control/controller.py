"""The game on the table. Every change is committed before it is announced."""

from collections.abc import Callable
from dataclasses import replace
from enum import Enum, auto
from typing import Any, NamedTuple

from PySide6.QtCore import QObject, Signal

from pyramide_qt._control.clock import GameClock, monotonic_ms
from pyramide_qt._control.preferences import Preferences
from pyramide_qt._engine import intent
from pyramide_qt._engine.cards import Card
from pyramide_qt._engine.game import Game
from pyramide_qt._engine.intent import Board
from pyramide_qt._engine.position import Move, Position, Status
from pyramide_qt._engine.spots import Spot
from pyramide_qt._store.games import was_finished
from pyramide_qt._store.record import GameRecord, Result, now_ms
from pyramide_qt._store.store import Store

# So that a kill loses little of the time spent thinking.
_SAVE_CLOCK_EVERY_SECONDS = 5


class Cause(Enum):
    DEAL = auto()
    MOVE = auto()  # also a redo
    UNDO = auto()
    REWIND = auto()
    GIVE_UP = auto()


class Change(NamedTuple):
    cause: Cause
    move: Move | None = None


class Hold(Enum):
    """A reason for the clock to stand still."""

    PAUSED = auto()
    MINIMISED = auto()
    UNSEEN = auto()
    DIALOG = auto()
    WATCHING = auto()


class GameController(QObject):
    changed = Signal(object)  # a Change
    refused = Signal(object)  # an intent.Refusal
    selection_changed = Signal()
    pause_changed = Signal()
    score_changed = Signal()  # or the clock

    def __init__(
        self,
        store: Store,
        preferences: Preferences,
        record: GameRecord,
        now: Callable[[], int] = monotonic_ms,
    ) -> None:
        super().__init__()
        self._store = store
        self._preferences = preferences
        self.selected: Card | None = None
        self._holds: set[Hold] = set()
        self._clock = GameClock(self, now)
        self._clock.ticked.connect(self._on_tick)
        preferences.changed.connect(self._follow_scoring)
        self._put_on_table(record if record.started else self._marked_if_repeat(record, []))

    @property
    def record(self) -> GameRecord:
        """The game as it is at this moment, clock included."""
        passed = self._clock.read_ms() - self._record.clock_ms
        record = self._record
        return replace(record, clock_ms=record.clock_ms + passed, total_ms=record.total_ms + passed)

    @property
    def game(self) -> Game:
        return self._record.game

    @property
    def position(self) -> Position:
        return self.game.position

    @property
    def paused(self) -> bool:
        return Hold.PAUSED in self._holds

    @property
    def in_play(self) -> bool:
        """Whether the cards can be touched."""
        return not self._record.finished and not self._holds & {Hold.PAUSED, Hold.WATCHING}

    @property
    def is_held(self) -> bool:
        return bool(self._holds)

    def click(self, spot: Spot | None) -> None:
        self._follow(Board(self.game, self.selected).click(spot))

    def pick(self, spot: Spot | None) -> None:
        self._follow(Board(self.game, self.selected).pick(spot))

    def advance(self) -> None:
        self._follow(Board(self.game).advance())

    def play(self, move: Move) -> None:
        if self.in_play:
            self._move_to(self.game.play(move), Change(Cause.MOVE, move))

    def undo(self) -> None:
        if self.in_play and self.game.can_undo:
            change = Change(Cause.UNDO, self.game.played[-1])
            self._move_to(self.game.at(self.game.cursor - 1), change, undos=self._record.undos + 1)

    def redo(self) -> None:
        if self.in_play and self.game.can_redo:
            game = self.game.at(self.game.cursor + 1)
            self._move_to(game, Change(Cause.MOVE, game.played[-1]))

    def go_back_to(self, cursor: int) -> None:
        if self.in_play and cursor < self.game.cursor:
            undos = self._record.undos + self.game.cursor - cursor
            self._move_to(self.game.at(cursor), Change(Cause.REWIND), undos=undos)

    def restart(self) -> None:
        """Set cards and clock back. The moves can still be redone, in case it was a slip."""
        record = self.record
        if record.finished:
            return
        restarts = record.restarts + record.started
        self._put_on_table(replace(record, game=self.game.at(0), clock_ms=0, restarts=restarts))
        self._store.save(self.record)
        self.changed.emit(Change(Cause.REWIND))

    def start(self, new: GameRecord) -> None:
        """Deal another game. Every route out of a game passes here, so no loss is dodged."""
        old = self.record
        left = [replace(old, **_ending(Result.LOST))] if not old.finished else []
        self._put_on_table(self._marked_if_repeat(new, left))
        self._store.save(*left, self.record)
        self.changed.emit(Change(Cause.DEAL))

    def give_up(self) -> None:
        if not self._record.finished:
            self.selected = None
            self._holds.discard(Hold.PAUSED)
            self._commit(saw_solution=True, **self._starting(), **_ending(Result.LOST))
            self.changed.emit(Change(Cause.GIVE_UP))

    def note_hint(self) -> None:
        self.wake()
        self._commit(hints=self._record.hints + 1, **self._starting())

    def note_verdict_seen(self) -> None:
        if not self._record.saw_verdict:
            self._commit(saw_verdict=True)

    def note_review(self) -> None:
        self._commit(reviewed=True)

    def hold(self, reason: Hold, held: bool) -> None:
        if held == (reason in self._holds):
            return
        self._holds ^= {reason}
        if reason is Hold.PAUSED and not held:
            self.wake()
        self._commit()
        if reason is Hold.PAUSED:
            self.pause_changed.emit()

    def wake(self) -> None:
        """A resumed game's clock waits for any input; a new game's waits for a move."""
        self._awake |= self._record.started and (self._record.clock_ms > 0 or self.game.can_undo)
        self._run_clock()

    def save(self) -> None:
        self._commit()

    def close(self) -> None:
        self._awake = False
        self._commit()

    def _marked_if_repeat(self, new: GameRecord, just_left: list[GameRecord]) -> GameRecord:
        deal = new.game.deal
        is_repeat = any(record.game.deal == deal and record.started for record in just_left)
        if is_repeat or self._store.read(lambda db: was_finished(db, deal)):
            return replace(new, side=True)
        return new

    def _put_on_table(self, record: GameRecord) -> None:
        self._record = replace(record, scoring=self._preferences.options.scoring)
        self._clock.reset(record.clock_ms)
        self._holds.discard(Hold.PAUSED)
        self._awake = False
        self.selected = None

    def _follow(self, meaning: intent.Intent) -> None:
        if not self.in_play:
            return
        self.wake()
        match meaning:
            case intent.Select(card):
                self._select(card)
            case intent.Mismatch(_, second):
                self._select(second)
                self.refused.emit(meaning)
            case intent.Covered() | intent.StockSpent():
                self.refused.emit(meaning)
            case _:
                self.play(meaning)

    def _select(self, card: Card | None) -> None:
        if card != self.selected:
            self.selected = card
            self.selection_changed.emit()

    def _move_to(self, game: Game, change: Change, **fields: Any) -> None:
        self.selected = None
        self._awake = True
        if game.position.is_won:
            fields |= _ending(Result.WON)
        self._commit(game=game, **self._starting(), **fields)
        self.changed.emit(change)

    def _starting(self) -> dict[str, Any]:
        return {} if self._record.started else {"started_at": now_ms()}

    def _commit(self, **fields: Any) -> None:
        if self._record.finished:
            return
        self._record = replace(self._record, **fields)
        self._run_clock()
        self._store.save(self.record)

    def _run_clock(self) -> None:
        can_move = not self._record.finished and self.position.status is Status.PLAYING
        self._clock.set_running(self._awake and can_move and not self._holds)

    def _on_tick(self) -> None:
        if self._clock.read_ms() // 1000 % _SAVE_CLOCK_EVERY_SECONDS == 0:
            self._commit()
        self.score_changed.emit()

    def _follow_scoring(self) -> None:
        self._commit(scoring=self._preferences.options.scoring)
        self.score_changed.emit()


def _ending(result: Result) -> dict[str, Any]:
    return {"result": result, "finished_at": now_ms()}
