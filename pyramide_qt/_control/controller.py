"""The game on the table. Every change is committed before it is announced."""

from collections.abc import Callable, Set
from enum import Enum, auto
from typing import NamedTuple

from PySide6.QtCore import QObject, Signal

from pyramide_qt._control.clock import GameClock
from pyramide_qt._engine.cards import Card
from pyramide_qt._engine.game import Game
from pyramide_qt._engine.intent import (
    Board,
    Intent,
    Refusal,
    after_redo,
    before_undo,
    free_king,
    leaving_king,
)
from pyramide_qt._engine.position import Move, Position
from pyramide_qt._engine.spots import Spot
from pyramide_qt._engine.task import Demand, Task
from pyramide_qt._modes.mode import Mode
from pyramide_qt._modes.ordinary import ORDINARY
from pyramide_qt._modes.practice import PRACTICE
from pyramide_qt._modes.registry import MODES, mode_of
from pyramide_qt._options import Options
from pyramide_qt._store.record import GameRecord, Help, new_uid
from pyramide_qt._store.store import Store

# So that a kill loses little of the time spent thinking.
_SAVE_CLOCK_EVERY_SECONDS = 5


class Cause(Enum):
    DEAL = auto()  # any other game coming to the table
    MOVE = auto()  # also a redo
    UNDO = auto()
    REWIND = auto()  # a jump of several moves, such as a restart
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

    An unfinished game that leaves the table waits in the store. The ordinary game is also at hand
    as `waiting`, since help with its cards reaches it there.
    """

    changed = Signal(object)  # a Change
    refused = Signal(object)  # a Refusal
    selection_changed = Signal()
    holds_changed = Signal()
    standing_changed = Signal()  # the score, the clock or the grade

    def __init__(
        self, store: Store, options: Options, on_table: GameRecord, now: Callable[[], int]
    ) -> None:
        super().__init__()
        self.waiting = None if mode_of(on_table).counts else store.unfinished(ORDINARY.name)
        self.selected: Card | None = None
        self._store = store
        self._auto_kings = options.auto_kings
        self.before_restart: GameRecord | None = None  # for as long as undo brings it back
        self._holds: set[Hold] = set()
        self._clock = GameClock(self, now)
        self._clock.ticked.connect(self._on_tick)
        self._put_on_table(self.as_it_would_start(on_table))  # a restore may hold its deal

    @property
    def record(self) -> GameRecord:
        """The game as it is at this moment, clock included."""
        return self._record.at_time(self._clock.read_ms())

    @property
    def mode(self) -> Mode:
        return mode_of(self._record)

    @property
    def ordinary(self) -> GameRecord | None:
        """The unfinished game that counts, whether it is on the table or waits."""
        return self.record if self.mode.counts and not self._record.finished else self.waiting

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
    def can_undo(self) -> bool:
        return self.in_play and (
            self.before_restart is not None or self.mode.can_undo(self._record)
        )

    @property
    def allows_help(self) -> bool:
        """Whether the solver may tell of the game on the table. Once it is over, it always may."""
        return self.mode.allows_help or self._record.finished

    @property
    def is_king_waiting(self) -> bool:
        """Whether the last king stays, though kings leave by themselves, as points are left."""
        is_free = self._takes_kings and self.in_play and free_king(self.position) is not None
        return is_free and leaving_king(self.game) is None

    @property
    def is_held(self) -> bool:
        return bool(self._holds)

    @property
    def hides_cards(self) -> bool:
        """Whether the cards lie face down, so that a stopped clock gives no time to think."""
        return self.paused or (self._record.is_under_way and Hold.DIALOG in self._holds)

    def follow_options(self, options: Options) -> None:
        self._auto_kings = options.auto_kings

    # Playing

    def follow(self, intent: Intent) -> None:
        """Carry out what an input meant: a move, a selection, or a refusal."""
        if not self.in_play:
            return
        self.wake()
        board = Board(self.game, self.selected).after(intent)
        if isinstance(intent, Move):
            self._step(self.record.played_on(board.game), Change(Cause.MOVE, intent))
            if self._takes_kings and (king := leaving_king(self.game)):
                self.follow(king)
        elif board.selected != self.selected:
            self.selected = board.selected
            self.selection_changed.emit()
        if isinstance(intent, Refusal):
            self.refused.emit(intent)

    def pick(self, spot: Spot | None) -> None:
        self.follow(Board(self.game, self.selected).pick(spot))

    def play(self, move: Move) -> None:
        self.follow(move)

    def undo(self) -> None:
        """Take back the last move, or straight after a restart the restart."""
        if self.in_play and self.before_restart:
            before, self.before_restart = self.before_restart, None
            self._switch_to(before, Cause.REWIND)
            self.wake()
        elif self.can_undo:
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
        """Start the game over in the way of its mode.

        A new try takes over the row of the old, which ends only once no undo can bring it back.
        """
        before = self.record
        if not before.finished and (before.game.can_undo or before.clock_ms):
            self._confirm_restart()
            self.before_restart = before
            self._switch_to(self.mode.restarted(before)._replace(uid=before.uid), Cause.REWIND)

    def give_up(self) -> None:
        """End the game as a loss with help, so that its solution can be shown."""
        self.note_help(Help.SOLUTION)
        self.hold(Hold.PAUSED, False)
        self.lose()

    def lose(self) -> None:
        """End the game as a loss, which is remembered even if it has no move."""
        if self.in_play:
            self._step(self.record.given_up(), Change(Cause.GIVE_UP))

    # Changing games

    def start(self, new: GameRecord) -> None:
        """Put a game on the table: a new one, or one that waits.

        An unfinished game of the same mode and entry is lost, and any other waits. This is the
        one way to leave a game, so that no loss is dodged.
        """
        self._confirm_restart()
        new, ordinary = self.as_it_would_start(new), self.ordinary
        leaving = {each.uid: each._replace(waits=True) for each in self._games_at_hand}
        if ordinary and ordinary.has_cards_of(new.game):
            leaving[ordinary.uid] = leaving[ordinary.uid].copied()
        if replaced := self.unfinished(new.mode, new.entry):
            leaving[replaced.uid] = replaced.abandoned()
        leaving.pop(new.uid, None)
        waiting = ordinary and leaving.get(ordinary.uid)
        self.waiting = waiting if waiting and not waiting.finished else None
        self._switch_to(new, Cause.DEAL, *leaving.values())
        self.wake()

    def unfinished(self, mode: str, entry: str | None = None) -> GameRecord | None:
        """Find the unfinished try of an entry, or with no entry the mode's latest game."""
        at_hand = (each for each in self._games_at_hand if each.mode == mode)
        found = next((each for each in at_hand if entry in (None, each.entry)), None)
        return found or self._store.unfinished(mode, entry)

    def is_sealed(self, game: Game, besides: str = "") -> bool:
        """Say whether these cards are in play in a sealed game, other than that of this uid."""
        games = (self.unfinished(name) for name, mode in MODES.items() if mode.is_sealed)
        return any(each and each.uid != besides and each.has_cards_of(game) for each in games)

    def as_it_would_start(self, new: GameRecord) -> GameRecord:
        """Make an untouched ordinary game practice if its cards were seen: a deal counts once."""
        if new.started or not self._store.deals.was_seen(new.game.deal):
            return new
        new = new.known_from_elsewhere()
        return new._replace(mode=PRACTICE.name) if mode_of(new).counts else new

    def replace_untouched(self, uid: str, new: GameRecord) -> None:
        """Put a new game in the place of one that has no move yet, on the table or waiting."""
        if self._record.uid == uid and not self._record.started:
            self._switch_to(self.as_it_would_start(new), Cause.DEAL, self._record.abandoned())
        elif self.waiting and self.waiting.uid == uid and not self.waiting.started:
            old, self.waiting = self.waiting.abandoned(), new._replace(waits=True)
            self._store.save(old, self.waiting)

    def drop(self, uids: Set[str], deal: Callable[[], GameRecord]) -> None:
        """Let go, without a loss, of games that turn out to have been finished elsewhere."""
        if self.waiting and self.waiting.uid in uids:
            self.waiting = None
        if self._record.uid in uids:
            following, self.waiting, self.before_restart = self.waiting or deal(), None, None
            self._switch_to(following, Cause.DEAL)

    # Help

    def note_help(self, kind: Help) -> None:
        """Mark the game on the table as helped, and the ordinary game if it has the same cards."""
        self._confirm_restart()
        self._commit(self.record.after_help(kind))
        self.note_help_with(self.game)
        self.wake()

    def note_help_with(self, game: Game) -> None:
        """Mark the ordinary game as helped if it has this game's cards. A try stands alone."""
        ordinary = self.ordinary
        if not ordinary or ordinary.help or not ordinary.has_cards_of(game):
            return
        if self.waiting:
            self.waiting = ordinary.after_help(Help.ELSEWHERE)
            self._store.save(self.waiting)
        else:
            self.note_help(Help.ELSEWHERE)

    def note_solution_of(self, game: Game) -> None:
        """Note that a whole win was shown, which also makes any later game of it practice."""
        self.note_help_with(game)
        self._store.deals.note_solution_seen(game.deal)

    def note(self, **notes: str) -> None:
        """Add to what the mode remembers of the game on the table. No undo takes it back."""
        self._confirm_restart()
        self._commit(self.record.noted(notes))

    def note_stock_shown(self) -> None:
        self._commit(self.record.known_from_elsewhere())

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
        """Start the clock of a resumed game, at any input. A new game's waits for a move."""
        self._awake |= self._has_time_on_clock
        self._run_clock()

    def save(self) -> None:
        self._commit(self.record)

    def close(self) -> None:
        self._confirm_restart()
        self._awake = False
        self.save()

    @property
    def _takes_kings(self) -> bool:
        """Whether kings leave by themselves. They don't where one might break a limit on moves."""
        return self._auto_kings and (self.game.task or Task()).demand is not Demand.FEW_MOVES

    @property
    def _has_time_on_clock(self) -> bool:
        record = self._record
        return record.is_under_way and (record.clock_ms > 0 or record.game.can_undo)

    @property
    def _games_at_hand(self) -> list[GameRecord]:
        """The game on the table and the ordinary game, as far as they are unfinished."""
        return [each for each in (self.record, self.waiting) if each and not each.finished]

    def _confirm_restart(self) -> None:
        """Make the last restart final. The try that it ended goes into the history."""
        before, self.before_restart = self.before_restart, None
        if before and not self.mode.counts:
            self._store.save(before._replace(uid=new_uid()).abandoned())

    def _put_on_table(self, record: GameRecord) -> None:
        self._record = record._replace(waits=False)
        self.is_dead_end = record.game.is_dead_end
        self.selected = None
        self._awake = False
        self._clock.reset(record.clock_ms)
        self._holds.discard(Hold.PAUSED)

    def _switch_to(self, record: GameRecord, cause: Cause, *left: GameRecord) -> None:
        self._put_on_table(record)
        self._store.save(*left, self.record)
        self.changed.emit(Change(cause))

    def _step(self, record: GameRecord, change: Change) -> None:
        self._confirm_restart()
        self.is_dead_end = record.game.is_dead_end
        self.selected = None
        self._awake = True
        self._commit(record)
        self.changed.emit(change)

    def _commit(self, record: GameRecord) -> None:
        if not self._record.finished:  # a result is final
            self._record = self.mode.noted(record)
            self._run_clock()
            self._store.save(self._record)
            self.standing_changed.emit()

    def _run_clock(self) -> None:
        can_go_on = not (self._record.finished or self.is_dead_end)
        self._clock.set_running(self._awake and can_go_on and not self._holds)

    def _on_tick(self) -> None:
        if self._clock.read_ms() // 1000 % _SAVE_CLOCK_EVERY_SECONDS == 0:
            self.save()
        else:
            self.standing_changed.emit()
