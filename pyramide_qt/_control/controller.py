"""The game on the table. Every change is committed before it is announced."""

from collections.abc import Callable, Set
from enum import Enum, auto
from typing import NamedTuple

from PySide6.QtCore import QObject, Signal

from pyramide_qt._control.clock import GameClock
from pyramide_qt._engine.cards import Card
from pyramide_qt._engine.deals import Deal, ranks_of
from pyramide_qt._engine.game import Game
from pyramide_qt._engine.intent import Board, Intent, Refusal, after_redo, before_undo, free_king
from pyramide_qt._engine.position import Move, Position
from pyramide_qt._engine.scoring import Grade, Scoring
from pyramide_qt._engine.spots import Spot
from pyramide_qt._engine.task import Demand, Task
from pyramide_qt._options import Options
from pyramide_qt._store.record import GameRecord, Help
from pyramide_qt._store.store import Store

# So that a kill loses little of the time spent thinking.
_SAVE_CLOCK_EVERY_SECONDS = 5


class Cause(Enum):
    DEAL = auto()  # any other game coming to the table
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
    """Plays the game on the table, runs its clock, and saves it.

    While a side game is on the table, the ordinary game is `waiting`.
    """

    changed = Signal(object)  # a Change
    refused = Signal(object)  # a Refusal
    selection_changed = Signal()
    holds_changed = Signal()
    standing_changed = Signal()  # the score, the clock or the grade

    def __init__(
        self,
        store: Store,
        options: Options,
        on_table: GameRecord,
        waiting: GameRecord | None,
        now: Callable[[], int],
    ) -> None:
        super().__init__()
        self.waiting = waiting
        self.selected: Card | None = None
        self._store = store
        self._scoring: Scoring = options.scoring
        self._streak_grade: Grade = options.streak
        self._auto_kings = options.auto_kings
        self._holds: set[Hold] = set()
        self._clock = GameClock(self, now)
        self._clock.ticked.connect(self._on_tick)
        self._put_on_table(on_table)
        if not on_table.started:  # a restore may have brought a result for it
            self._put_on_table(self._in_light_of_the_past(on_table))

    @property
    def record(self) -> GameRecord:
        """The game as it is at this moment, clock included."""
        return self._record.at_time(self._clock.read_ms())

    @property
    def ordinary(self) -> GameRecord | None:
        """The unfinished game that counts, whether it is on the table or waits."""
        return self.waiting if self._record.side or self._record.finished else self.record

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

    @property
    def hides_cards(self) -> bool:
        """A stopped clock must give no free time to think."""
        return self.paused or (self._record.is_under_way and Hold.DIALOG in self._holds)

    def follow_options(self, options: Options) -> None:
        self._streak_grade, self._auto_kings = options.streak, options.auto_kings
        if options.scoring is not self._scoring:
            self._scoring = options.scoring
            self.waiting = self.waiting and self.waiting._replace(scoring=options.scoring)
            self._commit(self.record._replace(scoring=options.scoring))

    # Playing

    def click(self, spot: Spot | None) -> None:
        self._follow(self._board.click(spot))

    def pick(self, spot: Spot | None) -> None:
        self._follow(self._board.pick(spot))

    def advance(self) -> None:
        self._follow(self._board.advance())

    def play(self, move: Move) -> None:
        self._follow(move)

    def undo(self) -> None:
        if self.in_play and self.game.can_undo:
            cursor = before_undo(self.game, with_kings=self._takes_kings)
            self._step(self.record.undone_to(cursor), Change(Cause.UNDO, self.game.moves[cursor]))

    def redo(self) -> None:
        end = after_redo(self.game, with_kings=self._takes_kings)
        while self.in_play and self.game.cursor < end:
            game = self.game.at(self.game.cursor + 1)
            self._step(self.record.played_on(game), Change(Cause.MOVE, game.played[-1]))

    def go_back_to(self, cursor: int) -> None:
        cursor = max(cursor, self.game.start)
        if self.in_play and cursor < self.game.cursor:
            self._step(self.record.undone_to(cursor), Change(Cause.REWIND))

    def restart(self) -> None:
        if not self._record.finished:
            self._switch_to(self.record.restarted(), Cause.REWIND)

    def give_up(self) -> None:
        """For the solution."""
        self.note_help(Help.SOLUTION)
        self.selected = None
        self.hold(Hold.PAUSED, False)
        self.changed.emit(Change(Cause.GIVE_UP))

    # Changing games

    def start(self, new: GameRecord) -> None:
        """The one way to leave a started game for a new one, so that no loss is dodged."""
        new, ordinary = self._in_light_of_the_past(new), self.ordinary
        left = [self.record] if self._record.side and not self._record.finished else []
        if ordinary and not new.side:
            left.append(ordinary)
        self.waiting = ordinary if new.side else None
        if self.waiting and _has_cards(self.waiting, new.game.deal):
            self.waiting = self.waiting.copied()
        self._switch_to(new, Cause.DEAL, *(record.left() for record in left))

    def return_to_waiting(self) -> None:
        if waiting := self.waiting:
            self.waiting = None
            if not waiting.started:  # its cards may have been played meanwhile
                waiting = self._in_light_of_the_past(waiting)
            self._switch_to(waiting, Cause.DEAL, self.record.left())
            self.wake()

    def replace_untouched(self, uid: str, new: GameRecord) -> None:
        """On the table or waiting. If it has been started or left meanwhile, nothing happens."""
        if self._record.uid == uid and not self._record.started:
            self._switch_to(self._in_light_of_the_past(new), Cause.DEAL, self._record.left())
        elif self.waiting and self.waiting.uid == uid and not self.waiting.started:
            left, self.waiting = self.waiting.left(), new._replace(scoring=self._scoring)
            self._store.save(left, self.waiting)

    def drop(self, uids: Set[str], deal: Callable[[], GameRecord]) -> None:
        """Let go, without a loss, of games that turn out to have been finished elsewhere."""
        if self.waiting and self.waiting.uid in uids:
            self.waiting = None
        if self._record.uid in uids:
            following, self.waiting = self.waiting or deal(), None
            self._switch_to(following, Cause.DEAL)

    def loss_from_starting(self, new: GameRecord) -> GameRecord | None:
        """The game that would count as lost."""
        ordinary = self.ordinary
        costs_it = ordinary and ordinary.started and not self._in_light_of_the_past(new).side
        return ordinary if costs_it else None

    # Help, and what it costs

    def note_help(self, kind: Help) -> None:
        """The solver has told the player something about the game on the table."""
        self._commit(self.record.after_help(kind))
        self.note_help_with(self.game.deal)
        self.wake()

    def note_help_with(self, deal: Deal) -> None:
        """It has told of these cards, which helps any unfinished game of them."""
        if self.waiting and _has_cards(self.waiting, deal) and not self.waiting.helped:
            self.waiting = self.waiting.after_help(Help.ELSEWHERE)
            self._store.save(self.waiting)
        if _has_cards(self._record, deal) and not self._record.helped:
            self._commit(self.record.after_help(Help.ELSEWHERE))

    def note_solution_of(self, deal: Deal) -> None:
        """A whole solution also helps every later try."""
        self.note_help_with(deal)
        self._store.deals.note_solution_seen(deal)

    def note_stock_shown(self) -> None:
        self._commit(self.record.known_from_elsewhere())

    def streak_ended_by(self, grade: Grade, deal: Deal) -> int:
        """The player's chosen streak, if a step with these cards down to `grade` would end it."""
        game = self.ordinary
        if game is None or not grade < self._streak_grade <= game.grade:
            return 0
        is_affected = _has_cards(game, deal) and (game.started or grade is Grade.ANY)
        return self._store.current_streak(self._streak_grade) if is_affected else 0

    # The clock

    def hold(self, reason: Hold, held: bool) -> None:
        if held != (reason in self._holds):
            self._holds ^= {reason}
            if reason is Hold.PAUSED and not held:
                self.wake()
            self.save()
            self.holds_changed.emit()

    def is_held_by(self, reason: Hold) -> bool:
        return reason in self._holds

    def pause_if_under_way(self) -> None:
        """Pause a game whose time has begun to count, unless a dialog or a replay has it."""
        if self._has_time_on_clock and not self._holds & {Hold.DIALOG, Hold.WATCHING}:
            self.hold(Hold.PAUSED, True)

    def wake(self) -> None:
        """A resumed game's clock waits for any input; a new game's waits for a move."""
        self._awake |= self._has_time_on_clock
        self._run_clock()

    def save(self) -> None:
        self._commit(self.record)

    def close(self) -> None:
        self._awake = False
        self.save()

    @property
    def _board(self) -> Board:
        return Board(self.game, self.selected)

    @property
    def _takes_kings(self) -> bool:
        """Not against a limit on moves, where a king in the piles may be one too many."""
        return self._auto_kings and (self.game.task or Task()).demand is not Demand.FEW_MOVES

    @property
    def _has_time_on_clock(self) -> bool:
        record = self._record
        return record.is_under_way and (record.clock_ms > 0 or record.game.can_undo)

    def _in_light_of_the_past(self, new: GameRecord) -> GameRecord:
        """A deal counts once, and its solution can't be unseen."""
        deal = new.game.deal
        begun = (game for game in (self._record, self.waiting) if game and game.started)
        if self._store.deals.was_solution_seen(deal):
            return new.known_from_elsewhere()._replace(side=True, helped_elsewhere=True)
        if any(_has_cards(game, deal) for game in begun) or self._store.deals.was_finished(deal):
            return new.known_from_elsewhere()._replace(side=True)
        return new

    def _put_on_table(self, record: GameRecord) -> None:
        self._record = record._replace(scoring=self._scoring)
        self.is_dead_end = record.game.is_dead_end
        self.selected = None
        self._awake = False
        self._clock.reset(record.clock_ms)
        self._holds.discard(Hold.PAUSED)

    def _switch_to(self, record: GameRecord, cause: Cause, *left: GameRecord) -> None:
        self._put_on_table(record)
        self._store.save(*left, *filter(None, [self.waiting]), self.record)
        self.changed.emit(Change(cause))

    def _follow(self, intent: Intent) -> None:
        if not self.in_play:
            return
        self.wake()
        board = self._board.after(intent)
        if isinstance(intent, Move):
            self._step(self.record.played_on(board.game), Change(Cause.MOVE, intent))
            if self._takes_kings and (king := free_king(self.position)):
                self._follow(king)
        elif board.selected != self.selected:
            self.selected = board.selected
            self.selection_changed.emit()
        if isinstance(intent, Refusal):
            self.refused.emit(intent)

    def _step(self, record: GameRecord, change: Change) -> None:
        self.is_dead_end = record.game.is_dead_end
        self.selected = None
        self._awake = True
        self._commit(record)
        self.changed.emit(change)

    def _commit(self, record: GameRecord) -> None:
        if not self._record.finished:  # a result is final
            self._record = record
            self._run_clock()
            self._store.save(record)
            self.standing_changed.emit()

    def _run_clock(self) -> None:
        can_go_on = not (self._record.finished or self.is_dead_end)
        self._clock.set_running(self._awake and can_go_on and not self._holds)

    def _on_tick(self) -> None:
        if self._clock.read_ms() // 1000 % _SAVE_CLOCK_EVERY_SECONDS == 0:
            self.save()
        else:
            self.standing_changed.emit()


def _has_cards(record: GameRecord, deal: Deal) -> bool:
    return ranks_of(record.game.deal) == ranks_of(deal)
