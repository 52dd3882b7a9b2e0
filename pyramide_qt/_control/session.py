"""Everything that lives as long as the window: the store, the options and the game."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, Qt, QTimer, Signal

from pyramide_qt._control.adviser import Adviser
from pyramide_qt._control.clock import monotonic_ms
from pyramide_qt._control.controller import GameController
from pyramide_qt._control.dealer import Dealer
from pyramide_qt._control.facts import FactFinder
from pyramide_qt._control.preferences import Preferences
from pyramide_qt._control.reviewer import Reviewer
from pyramide_qt._control.stakes import Stakes
from pyramide_qt._control.worker import Worker
from pyramide_qt._engine.deals import KINDS_ON_OFFER, DealKind
from pyramide_qt._engine.game import Game
from pyramide_qt._engine.rules import Rules
from pyramide_qt._modes.ordinary import ORDINARY
from pyramide_qt._modes.registry import mode_of
from pyramide_qt._options import Options
from pyramide_qt._solver.jobs import DealJob
from pyramide_qt._store.notices import HistoryChanged, Notice
from pyramide_qt._store.record import GameRecord, new_uid, today
from pyramide_qt._store.store import Store

# The store then tries a failed save again, and starts the copy that is due.
_FLUSH_EVERY_MS = 10_000
_FIRST_TEND_MS = 1000  # by then it has usually looked at the files, and has any news
_RESTOCK_AFTER_MS = 250  # a new process would compete with the first paint


class Session(QObject):
    """Opens the store, puts a game on the table, and hands each option to those it concerns."""

    noticed = Signal(object)  # a Notice from the store
    day_changed = Signal()
    _store_spoke = Signal(object)

    def __init__(self, folder: Path, now: Callable[[], int] = monotonic_ms) -> None:
        super().__init__()
        self.store = Store(folder)
        self.preferences = Preferences(self.store)
        options = self.preferences.options
        self.dealer = Dealer(self.store, options)
        stored = self.store.game_on_table() or self.store.unfinished(ORDINARY.name)
        self.controller = GameController(self.store, options, stored or self.dealer.deal_now(), now)
        if self.controller.record != stored:
            self.controller.save()
        self.stakes = Stakes(self.store, self.controller, self.preferences)
        self.adviser = Adviser(self.controller, self.stakes, options)
        self.fact_finder = FactFinder(self.store, self.controller)
        self.reviewer = Reviewer(self.store, self.controller, self.fact_finder)
        self._today = today()
        self.analyst = Worker(self)  # for reviews and solutions, which must not hold up a hint
        self._flushing = QTimer(self, interval=_FLUSH_EVERY_MS)
        self._flushing.timeout.connect(self.store.tend)
        self._flushing.timeout.connect(self.look_at_date)
        self._restocking = QTimer(self, singleShot=True, interval=_RESTOCK_AFTER_MS)
        self._restocking.timeout.connect(self.dealer.restock)
        # Queued, since the store speaks in the middle of a save.
        self._store_spoke.connect(self._on_notice, Qt.ConnectionType.QueuedConnection)
        self.preferences.changed.connect(self._follow_options)

    @property
    def rules_apply_at_once(self) -> bool:
        """Whether a change of rules reaches the game on the table. Else it waits for the next."""
        record = self.controller.record
        return not (record.started or record.game.moves or self.controller.mode.has_own_rules)

    @property
    def table_options(self) -> Options:
        """The options as the game on the table has them."""
        options, controller = self.preferences.options, self.controller
        is_spread = options.spread_piles or controller.mode.shows_stock(controller.record)
        felt = controller.mode.scenery(controller.record) or options.felt
        return options._replace(felt=felt, spread_piles=is_spread)

    def begin(self) -> None:
        """Start the background work, now that there is a window to report to."""
        self.store.listen(self._store_spoke.emit)
        self._flushing.start()
        QTimer.singleShot(_FIRST_TEND_MS, self, self.store.tend)
        self._restocking.start()
        self.fact_finder.begin()
        self.reviewer.begin()
        self._follow_options()

    def close(self) -> None:
        self._flushing.stop()
        self._restocking.stop()
        self.controller.close()
        self.adviser.close()
        self.fact_finder.close()
        self.reviewer.close()
        self.analyst.close()
        self.dealer.close()
        self.store.close()

    def look_at_date(self) -> None:
        """Announce a new day. A timer set for midnight would miss a sleep or a new time zone."""
        before, self._today = self._today, today()
        if self._today != before:
            self.day_changed.emit()

    def _on_notice(self, notice: Notice) -> None:
        if not self._flushing.isActive():
            return  # closed meanwhile
        if isinstance(notice, HistoryChanged):
            self.controller.drop(notice.finished_elsewhere, self.dealer.deal_now)
        self.noticed.emit(notice)

    def _follow_options(self) -> None:
        options = self.preferences.options
        self.controller.follow_options(options)
        self.adviser.follow_options(options)
        before, self.dealer.chosen = self.dealer.chosen, DealJob(options.rules, options.deal_kind)
        if self.dealer.chosen == before:
            return
        waiting = self.controller.waiting
        if self.rules_apply_at_once:
            self._renew(self.controller.record, before.rules)
        if waiting and not waiting.started:
            self._renew(waiting, before.rules)
        self.dealer.restock()

    def _renew(self, untouched: GameRecord, rules_before: Rules) -> None:
        """Give a game without a move the rules and the kind of deal that are now chosen."""
        replace = partial(self.controller.replace_untouched, untouched.uid)
        rules, old = self.dealer.chosen.rules, untouched.game
        if untouched.kind in KINDS_ON_OFFER and mode_of(untouched).counts:
            self.dealer.deal(replace)
        elif rules != rules_before:
            # The player chose these very cards, so they stay. No promise holds under other rules.
            game = Game.of(rules, old.deal)._replace(may_know_more=old.may_know_more)
            kind = DealKind.NUMBERED if untouched.deal_number else DealKind.IMPORTED
            replace(untouched._replace(uid=new_uid(), game=game, kind=kind))
