"""Deciding what the line under the table says."""

from collections.abc import Callable

from PySide6.QtCore import QObject, QTimer
from PySide6.QtGui import QAction

from pyramide_qt._control.session import Session
from pyramide_qt._engine.position import Status
from pyramide_qt._solver.jobs import Advice, Verdict
from pyramide_qt._store.record import Result
from pyramide_qt._store.store import Saving
from pyramide_qt._ui.actions import Actions
from pyramide_qt._ui.play.notice_bar import Notice, NoticeBar
from pyramide_qt._words import names
from pyramide_qt._words.cards import move_name
from pyramide_qt._words.language import translate

_PASSING_MS = 5000
_HELP_OFFERED = "help_offered"


class Notices(QObject):
    def __init__(self, session: Session, actions: Actions, bar: NoticeBar) -> None:
        super().__init__(bar)
        self._session = session
        self._actions = actions
        self._bar = bar
        self._message: Notice | None = None
        self._offers_help = _HELP_OFFERED not in session.store.settings
        session.store.remember({_HELP_OFFERED: "yes"})
        self._passing = QTimer(self, singleShot=True, interval=_PASSING_MS)
        self._passing.timeout.connect(self.dismiss)
        self._dismiss = self._offer(self.dismiss)
        self._play_hint = self._offer(session.adviser.play_hint)
        self._go_back = self._offer(session.adviser.go_back)
        actions.help.triggered.connect(self.dismiss)
        session.controller.changed.connect(self._on_change)
        for signal in (
            session.controller.pause_changed,
            session.adviser.hint_changed,
            session.adviser.verdict_changed,
            session.news,
        ):
            signal.connect(self.refresh)

    def say(self, text: str, *, until_dismissed: bool = False) -> None:
        """An empty text takes back the last one."""
        offers = (self._dismiss,) if until_dismissed else ()
        self._message = Notice(text, offers) if text else None
        if until_dismissed:
            self._passing.stop()
        else:
            self._passing.start()
        self.refresh()

    def dismiss(self) -> None:
        self._passing.stop()
        self._message = None
        self._offers_help = False
        self.refresh()

    def refresh(self) -> None:
        self._dismiss.setIconText(translate("Play", "Close"))
        self._play_hint.setIconText(translate("Play", "Play it"))
        self._go_back.setIconText(translate("Play", "Go back to before it was lost"))
        record = self._session.controller.record
        badges = [translate("Play", "Practice")] if record.side else []
        if self._session.store.saving is not Saving.WORKS:
            badges.append(translate("Play", "Not saved"))
        deal = f"{names.deal_name(record)}  ·  {names.rules_name(record.game.rules)}"
        self._bar.show_status(deal, " · ".join(badges), self._verdict())
        self._bar.show_notice(self._notice())

    def _on_change(self) -> None:
        if self._passing.isActive():
            self._passing.stop()
            self._message = None
        self._offers_help &= not self._session.controller.record.started
        self.refresh()

    def _notice(self) -> Notice | None:
        controller, adviser, actions = (
            self._session.controller,
            self._session.adviser,
            self._actions,
        )
        if controller.paused:
            return self._message
        if adviser.hint:
            return self._hint(adviser.hint)
        if adviser.is_looking_for_hint:
            return Notice(translate("Play", "Thinking…"))
        if self._message and self._passing.isActive():
            return self._message
        if controller.record.result is Result.LOST:
            offers = (actions.new_game, actions.restart, actions.review)
            text = translate("Play", "You gave up this game.")
            return Notice(text, offers if controller.game.can_undo else offers[:2])
        if controller.position.status is Status.STUCK:
            offers_when_stuck = (actions.undo, actions.restart, actions.new_game, actions.review)
            return Notice(translate("Play", "No more moves"), offers_when_stuck)
        if self._message:
            return self._message
        if self._offers_help:
            text = translate("Play", "New here? Remove pairs of cards that make 13.")
            return Notice(text, (actions.help, self._dismiss))
        return None

    def _hint(self, advice: Advice) -> Notice:
        if move := self._session.adviser.hinted_move:
            text = translate("Play", "Hint: {move}").format(move=move_name(move))
            return Notice(text, (self._play_hint,))
        if advice.verdict is Verdict.UNKNOWN:
            return Notice(translate("Play", "No hint could be found this time."))
        if advice.way_to_win:
            text = translate("Play", "The game can no longer be won.")
            return Notice(text, (self._go_back, self._actions.review))
        text = translate("Play", "This deal can’t be won, however it is played.")
        return Notice(text, (self._actions.new_game,))

    def _verdict(self) -> str:
        match self._session.adviser.live_verdict:
            case Verdict.WINNABLE:
                return translate("Play", "Can still be won")
            case Verdict.UNWINNABLE:
                return translate("Play", "Can’t be won from here")
            case Verdict.UNKNOWN:
                return translate("Play", "Too hard to tell")
        return ""

    def _offer(self, act: Callable[[], object]) -> QAction:
        action = QAction(self)
        action.triggered.connect(act)
        return action
