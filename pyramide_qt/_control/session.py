"""Everything that lives as long as the window: the store, the options and the game."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

from PySide6.QtCore import QObject, Qt, QTimer, Signal

from pyramide_qt._control.adviser import Adviser
from pyramide_qt._control.clock import monotonic_ms
from pyramide_qt._control.controller import GameController
from pyramide_qt._control.dealer import Dealer
from pyramide_qt._control.facts import FactFinder
from pyramide_qt._control.reviewer import Reviewer
from pyramide_qt._control.worker import Worker
from pyramide_qt._engine.deals import KINDS_ON_OFFER, DealKind
from pyramide_qt._engine.game import Game
from pyramide_qt._engine.rules import Rules
from pyramide_qt._options import Language, options_from, settings_from
from pyramide_qt._solver.jobs import DealJob
from pyramide_qt._store.games import UnreadableGameError
from pyramide_qt._store.notices import HistoryChanged, Notice
from pyramide_qt._store.record import GameRecord, new_uid
from pyramide_qt._store.store import Store

# The store then tries a failed save again, and notices what has happened to its files.
_FLUSH_EVERY_MS = 10_000
_RESTOCK_AFTER_MS = 250  # a new process would compete with the first paint


class Preferences(QObject):
    """The options, saved and announced as they change."""

    changed = Signal()

    def __init__(self, store: Store) -> None:
        super().__init__()
        self._store = store
        self.options = options_from(store.settings)

    def override_language(self, language: Language) -> None:
        """For this run only: it is not saved."""
        self.options = self.options._replace(language=language)

    def choose(self, **choices: Any) -> None:
        before, self.options = self.options, self.options._replace(**choices)
        if changed := settings_from(self.options).items() - settings_from(before).items():
            self._store.remember(dict(changed))
            self.changed.emit()


class Session(QObject):
    """Opens the store, puts a game on the table, and hands each option to those it concerns."""

    noticed = Signal(object)  # a Notice from the store
    _store_spoke = Signal(object)

    def __init__(self, folder: Path, now: Callable[[], int] = monotonic_ms) -> None:
        super().__init__()
        self.store = Store(folder)
        self.preferences = Preferences(self.store)
        options = self.preferences.options
        self.dealer = Dealer(self.store, options)
        self.could_not_resume = False
        ordinary, side = self._resumed(side=False), self._resumed(side=True)
        on_table = side or ordinary or self.dealer.deal_now()
        self.controller = GameController(self.store, options, on_table, side and ordinary, now)
        self.adviser = Adviser(self.controller, options)
        self.fact_finder = FactFinder(self.store, self.controller)
        self.reviewer = Reviewer(self.store, self.controller)
        self.analyst = Worker(self)  # for reviews and solutions, which must not hold up a hint
        self._flushing = QTimer(self, interval=_FLUSH_EVERY_MS)
        self._flushing.timeout.connect(self.store.flush)
        self._restocking = QTimer(self, singleShot=True, interval=_RESTOCK_AFTER_MS)
        self._restocking.timeout.connect(self.dealer.restock)
        # Queued, since the store speaks in the middle of a save.
        self._store_spoke.connect(self._on_notice, Qt.ConnectionType.QueuedConnection)
        self.preferences.changed.connect(self._follow_options)

    @property
    def rules_apply_at_once(self) -> bool:
        """Or else from the next game."""
        record = self.controller.record
        has_own_rules = record.kind in (DealKind.DAILY, DealKind.CHALLENGE)
        return not (record.started or record.game.moves or has_own_rules)

    def begin(self) -> None:
        """Start the background work, now that there is a window to report to."""
        self.store.listen(self._store_spoke.emit)
        self._flushing.start()
        self.controller.save()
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

    def _resumed(self, *, side: bool) -> GameRecord | None:
        try:
            return self.store.game_in_progress(side=side)
        except UnreadableGameError:
            self.could_not_resume = True
            return None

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
        replace = partial(self.controller.replace_untouched, untouched.uid)
        rules, old = self.dealer.chosen.rules, untouched.game
        if untouched.kind in KINDS_ON_OFFER and not untouched.side:
            self.dealer.deal(replace)
        elif rules != rules_before:
            # The player chose these very cards, so they stay. No promise holds under other rules.
            game = Game.of(rules, old.deal)._replace(may_know_more=old.may_know_more)
            kind = DealKind.NUMBERED if untouched.deal_number else DealKind.IMPORTED
            replace(untouched._replace(uid=new_uid(), game=game, kind=kind))
