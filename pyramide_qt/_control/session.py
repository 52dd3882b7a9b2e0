"""Everything that lives as long as the window: the store and the objects around the game."""

from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

from PySide6.QtCore import QObject, QTimer, Signal

from pyramide_qt._control.adviser import Adviser
from pyramide_qt._control.clock import monotonic_ms
from pyramide_qt._control.controller import GameController
from pyramide_qt._control.dealer import Dealer
from pyramide_qt._control.preferences import Preferences
from pyramide_qt._control.worker import Worker
from pyramide_qt._engine.deals import KINDS_ON_OFFER, DealKind
from pyramide_qt._engine.game import Game
from pyramide_qt._options import Options
from pyramide_qt._store.games import UnreadableGameError, game_in_progress
from pyramide_qt._store.record import GameRecord
from pyramide_qt._store.store import News, Saving, Store

_RETRY_SAVING_MS = 10_000


class Session(QObject):
    news = Signal(object)  # the store's News

    def __init__(self, folder: Path, now: Callable[[], int] = monotonic_ms) -> None:
        super().__init__()
        self.store = Store(folder)
        self.preferences = Preferences(self.store)
        self.dealer = Dealer(self.store, self.preferences)
        self.could_not_resume = False
        try:
            saved = self.store.read(game_in_progress)
        except UnreadableGameError:
            saved, self.could_not_resume = None, True
        first = saved or self.dealer.first_game()
        self.controller = GameController(self.store, self.preferences, first, now)
        self.adviser = Adviser(self.controller, self.preferences)
        self.analyst = Worker(self)  # for reviews and solutions, which must not hold up a hint
        self._retry = QTimer(self, interval=_RETRY_SAVING_MS)
        self._retry.timeout.connect(self.store.flush)
        self.preferences.changed.connect(self._follow_rules)

    @property
    def rules_apply_at_once(self) -> bool:
        record = self.controller.record
        return not (record.started or record.game.moves or record.kind is DealKind.DAILY)

    def begin(self) -> None:
        """Start the work that can wait until the window is up."""
        self.store.listen(self._on_news)
        self.controller.save()
        self.dealer.restock()
        self.adviser.refresh()

    def close(self) -> None:
        self._retry.stop()
        self.controller.close()
        self.adviser.close()
        self.analyst.close()
        self.dealer.close()
        self.store.close()

    def _on_news(self, news: News) -> None:
        if self.store.saving is Saving.FAILS:
            self._retry.start()
        else:
            self._retry.stop()
        self.news.emit(news)

    def _follow_rules(self, before: Options) -> None:
        options = self.preferences.options
        if (options.rules, options.deal_kind) == (before.rules, before.deal_kind):
            return
        record = self.controller.record
        if not self.rules_apply_at_once:
            self.dealer.restock()
        elif record.kind in KINDS_ON_OFFER and not record.side:
            self.dealer.deal(self._replace_untouched_game)
        elif options.rules != before.rules:  # the player chose these very cards, so they stay
            self.controller.start(replace(record, game=Game.of(options.rules, record.game.deal)))

    def _replace_untouched_game(self, record: GameRecord) -> None:
        if self.rules_apply_at_once:
            self.controller.start(record)
