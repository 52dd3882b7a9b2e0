"""Hints and the live verdict. An answer is used only while its position is on the table."""

from PySide6.QtCore import QObject, Signal

from pyramide_qt._control.controller import Cause, Change, GameController
from pyramide_qt._control.preferences import Preferences
from pyramide_qt._control.worker import Worker
from pyramide_qt._engine.position import Move
from pyramide_qt._solver.jobs import Advice, AdviceJob, Verdict


class Adviser(QObject):
    hint_changed = Signal()
    verdict_changed = Signal()

    def __init__(self, controller: GameController, preferences: Preferences) -> None:
        super().__init__()
        self._controller = controller
        self._preferences = preferences
        self._advice: Advice | None = None
        self._wants_hint = False
        self._plays_hint = False
        self._hint_counted = False
        self._worker = Worker(self)
        self._worker.failed.connect(self._on_failure)
        controller.changed.connect(self._forget)
        controller.selection_changed.connect(self.dismiss_hint)
        preferences.changed.connect(self.refresh)

    @property
    def hint(self) -> Advice | None:
        """The answer to a hint that the player has asked for."""
        return self._advice if self._wants_hint else None

    @property
    def hinted_move(self) -> Move | None:
        hint = self.hint
        if hint and hint.way_to_win and hint.verdict is Verdict.WINNABLE:
            return hint.way_to_win.moves[hint.way_to_win.cursor]
        return None

    @property
    def is_looking_for_hint(self) -> bool:
        return self._wants_hint and self._advice is None

    @property
    def live_verdict(self) -> Verdict | None:
        return self._advice.verdict if self._advice and self._is_live else None

    def ask_for_hint(self) -> None:
        if self._controller.in_play:
            self._controller.pick(None)
            self._wants_hint = True
            self.refresh()

    def play_hint(self) -> None:
        """Play the hinted move: now, or as soon as it is found."""
        self._plays_hint = self.is_looking_for_hint
        if move := self.hinted_move:
            self._controller.play(move)

    def go_back(self) -> None:
        """To the last position that the hint found could be won."""
        if self.hint and self.hint.way_to_win:
            self._controller.go_back_to(self.hint.way_to_win.cursor)

    def dismiss_hint(self) -> None:
        if self._wants_hint:
            self._wants_hint = self._plays_hint = False
            self.hint_changed.emit()

    def refresh(self) -> None:
        """Ask the solver if an answer is wanted, or else show and count the one that we have."""
        if self._advice is None:
            if (self._wants_hint or self._is_live) and not self._worker.busy:
                self._worker.run(AdviceJob(self._controller.game), self._receive)
        else:
            self._count_help(self._advice)
        self.verdict_changed.emit()
        if self._wants_hint:
            self.hint_changed.emit()

    def close(self) -> None:
        self._worker.close()

    @property
    def _is_live(self) -> bool:
        """Not before the game is started, or an impossible deal could be left at no cost."""
        record = self._controller.record
        return self._preferences.options.live_verdict and record.started and not record.finished

    def _count_help(self, advice: Advice) -> None:
        if advice.verdict is Verdict.UNKNOWN:
            return
        if self._wants_hint and not self._hint_counted:
            self._hint_counted = True
            self._controller.note_hint()
        if self._is_live:
            self._controller.note_verdict_seen()

    def _receive(self, advice: Advice) -> None:
        if advice.position == self._controller.position:
            self._advice = advice
            self.refresh()
            if self._plays_hint and not self._controller.is_held:
                self.play_hint()

    def _on_failure(self) -> None:
        self._receive(Advice(self._controller.position, Verdict.UNKNOWN, None))

    def _forget(self, change: Change) -> None:
        if change.cause is Cause.DEAL or self._controller.record.finished:
            self._worker.stop()  # the next game may need no hint
        else:
            self._worker.cancel()
        self._advice = None
        self._hint_counted = False
        self.dismiss_hint()
        self.refresh()
