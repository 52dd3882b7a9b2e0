"""What the line under the table says."""

from collections.abc import Callable

from PySide6.QtCore import QObject, QTimer, Signal
from PySide6.QtGui import QAction

from pyramide_qt._control.controller import Cause, Change
from pyramide_qt._control.session import Session
from pyramide_qt._engine.position import TURN
from pyramide_qt._engine.scoring import Grade
from pyramide_qt._engine.task import Demand, Task
from pyramide_qt._modes.mode import Readout
from pyramide_qt._solver.jobs import Advice, Verdict
from pyramide_qt._store.deals import Facts
from pyramide_qt._store.notices import Saving
from pyramide_qt._store.record import GameRecord
from pyramide_qt._ui.commands.menus import Commands
from pyramide_qt._ui.play.mode_screen import ModeScreens
from pyramide_qt._ui.play.notice_bar import Message, NoticeBar
from pyramide_qt._words import names
from pyramide_qt._words.cards import move_name
from pyramide_qt._words.goals import missed_text
from pyramide_qt._words.language import translate
from pyramide_qt._words.modes import title_of, words_of
from pyramide_qt._words.reasons import hint_purpose, reason_text

_PASSING_MS = 5000
_HELP_OFFERED, _PICKING_OFFERED = "help_offered", "picking_offered"


class Notices(QObject):
    """Decides what the bar says: the most pressing of a hint, a message and the live verdict."""

    said = Signal(str)  # a message, also one that a hint keeps out of sight
    shown = Signal(str, str)  # any other text that the bar has now, and its remark

    def __init__(
        self, session: Session, commands: Commands, modes: ModeScreens, bar: NoticeBar
    ) -> None:
        super().__init__(bar)
        self._session = session
        self._commands = commands
        self._modes = modes
        self._bar = bar
        self._message = self._warning = ""  # the first passes, the second stays until dismissed
        self._par: int | None = None
        self._offers_help, self._offers_picking = self._is_first_time(_HELP_OFFERED), False
        self._passing = QTimer(self, singleShot=True, interval=_PASSING_MS)
        self._passing.timeout.connect(self._let_message_pass)
        self._dismiss = self._offer(self.dismiss)
        self._play_hint = self._offer(session.adviser.play_hint)
        self._go_back = self._offer(session.adviser.go_back)
        self._agree_to_verdict = self._offer(session.adviser.agree_to_verdict)
        self._no_verdict = self._offer(lambda: session.preferences.choose(live_verdict=False))
        self._pick = self._offer(lambda: session.preferences.choose(click_picks=True))
        session.preferences.changed.connect(self.refresh)
        commands.help.triggered.connect(self.dismiss)
        session.controller.changed.connect(self._on_change)
        for signal in (session.controller.holds_changed, session.adviser.changed, session.noticed):
            signal.connect(self.refresh)
        session.fact_finder.found.connect(self.refresh)

    def say(self, text: str, *, until_dismissed: bool = False) -> None:
        """Show a message for a while, or until it is dismissed. An empty text takes it back."""
        if until_dismissed:
            self._message, self._warning = "", text
        else:
            self._message = text
            self._passing.start()
        self.said.emit(text)
        self.refresh()

    def dismiss(self) -> None:
        self._warning, self._offers_picking = "", False
        self._let_message_pass()

    def refresh(self) -> None:
        self._dismiss.setIconText(translate("Play", "Close"))
        self._play_hint.setIconText(translate("Play", "Play it"))
        self._go_back.setIconText(translate("Play", "Go back to before it was lost"))
        self._agree_to_verdict.setIconText(translate("Play", "Show it"))
        self._no_verdict.setIconText(translate("Play", "Switch it off"))
        self._pick.setIconText(translate("Play", "Yes, pick it"))
        record = self._session.controller.record
        badges = list(filter(None, [words_of(record).badge()]))
        if self._session.store.saving is not Saving.WORKS:
            badges.append(translate("Play", "Not saved"))
        facts = self._facts_to_show()
        self._par = facts.par
        parts = [title_of(record), names.rules_title(record.game.rules)]
        if Readout.SCORE in self._session.controller.mode.readouts:
            parts.append(names.scoring_name(self._session.preferences.options.scoring))
        if difficulty := facts.difficulty:
            parts.append(names.kind_name(difficulty))
        deal = "  ·  ".join(parts)
        self.show_standing(record)
        self._bar.show_status(deal, " · ".join(badges), self._verdict())
        self._bar.show_notice(notice := self._notice())
        shown = Message("") if notice and notice.text in (self._message, self._warning) else notice
        shown = shown or Message(self._verdict())
        self.shown.emit(shown.text, shown.remark)

    def show_standing(self, record: GameRecord) -> None:
        """Show the grade that the ordinary game still has, or how a try stands for its moves."""
        controller = self._session.controller
        if record.finished or controller.is_dead_end:
            text = ""
        elif controller.mode.counts:
            text = _grade_so_far(record.grade) if record.started else ""
        elif record.help and record.feat:
            text = translate("Play", "With help: no stars in this try")
        else:
            text = translate("Play", "With help") if record.help else self._moves_so_far(record)
        self._bar.show_standing(text)

    def _moves_so_far(self, record: GameRecord) -> str:
        game = record.game
        parts = [translate("Play", "%n move(s)", "", game.own_moves)]
        if record.feat:
            most = self._session.controller.mode.most_moves(record.entry, self._par)
            if most and game.own_moves < most and not game.has_missed_task:
                text = translate("Play", "at most {most} moves for a star")
                if record.feat.demand is Demand.NO_UNDO and not record.undos:
                    text = translate("Play", "stars: no undo, at most {most} moves")
                parts.append(text.format(most=most))
        elif self._par is not None:
            parts.append(translate("Play", "best possible {par}").format(par=self._par))
        return "  ·  ".join(parts)

    def _facts_to_show(self) -> Facts:
        """Give the deal's facts, unless they would give away that it can be won."""
        record = self._session.controller.record
        is_known = record.kind.can_be_won or self._session.store.deals.was_won(record.game)
        applies = is_known and not record.game.task and self._session.controller.allows_help
        return (self._session.fact_finder.facts if applies else None) or Facts()

    def _let_message_pass(self) -> None:
        self._message, self._offers_help = "", False
        self.refresh()

    def _is_first_time(self, offer: str) -> bool:
        """Say whether an offer is yet to be made, and note that it now is."""
        if is_first := offer not in self._session.store.settings:
            self._session.store.remember({offer: "yes"})
        return is_first

    def _on_change(self, change: Change) -> None:
        self._offers_picking = (
            change == Change(Cause.UNDO, TURN)
            and self._session.controller.position == self._modes.current.table.passed_by_click
            and self._is_first_time(_PICKING_OFFERED)
        )
        self._passing.stop()
        self._message = ""
        self._offers_help &= not self._session.controller.record.started
        self.refresh()

    def _notice(self) -> Message | None:
        controller, adviser = self._session.controller, self._session.adviser
        commands = self._commands
        message = Message(self._message) if self._message else None
        warning = Message(self._warning, (self._dismiss,)) if self._warning else None
        if controller.paused:
            return message or warning
        if adviser.hint:
            return self._hint(adviser.hint)
        if adviser.is_looking_for_hint:
            return Message(translate("Play", "Thinking…"))
        of_mode = self._modes.current.message()
        if message:
            return message._replace(offers=of_mode.offers if of_mode else ())
        if at_stake := adviser.streak_holding_back_verdict:
            streak = names.your_streak(*at_stake)
            text = translate("Play", "Showing whether the game can be won ends {streak}.")
            return Message(text.format(streak=streak), (self._no_verdict, self._agree_to_verdict))
        if warning:
            return warning
        if self._offers_picking and not self._session.preferences.options.click_picks:
            text = translate("Play", "Should a click pick the stock’s card instead of turning it?")
            return Message(text, (self._pick, self._dismiss))
        if of_mode:
            return of_mode
        if controller.game.has_missed_task and controller.in_play and not controller.is_dead_end:
            ways = commands.undo, commands.restart
            # Moves and rounds run out long after the mistake, which one undo won't reach.
            is_slip = (controller.game.task or Task()).demand is Demand.NO_WASTE
            return Message(missed_text(controller.game), ways if is_slip else ways[::-1])
        if controller.game.has_demand and adviser.live_verdict is Verdict.UNWINNABLE:
            return Message(translate("Journey", "The goal can no longer be reached."))
        if loss := adviser.shown_loss:
            return Message(translate("Play", "Can’t be won from here."), remark=_why(loss))
        if before := controller.before_restart:
            text = translate("Play", "Restarted. Undo takes you back to where you were.")
            cost = words_of(before).cost_of_restart(before, controller.record)
            return Message(text, (commands.undo,), cost)
        if controller.is_king_waiting:
            text = translate("Play", "The last king waits: you can still remove more for points.")
            return Message(text)
        record = controller.record
        setback = words_of(record).setback(record)
        if setback and controller.in_play and not controller.is_dead_end:
            is_slip = record.feat == Task(Demand.NO_WASTE)
            return Message(setback, (commands.undo if is_slip else commands.restart,))
        if self._offers_help:
            text = translate("Play", "New here? Remove pairs of cards that make 13.")
            return Message(text, (commands.help, self._dismiss))
        return None

    def _hint(self, advice: Advice) -> Message:
        has_demand = self._session.controller.game.has_demand
        if move := advice.move:
            text = translate("Play", "Hint: {move}.").format(move=move_name(move))
            remark = hint_purpose(advice.position, move, advice.trap)
            if has_demand:  # the usual remarks assume that any win will do
                remark = translate("Journey", "That keeps the goal within reach.")
            elif advice.way_to_win and advice.way_to_win.has_demand:
                remark = translate("Feat", "That keeps the feat within reach.")
            elif self._session.controller.record.feat_to_aim_at:
                remark = translate("Feat", "The feat is out of reach, so this aims at a plain win.")
            return Message(text, (self._play_hint,), remark)
        if advice.verdict is Verdict.UNKNOWN:
            return Message(translate("Play", "No hint could be found this time."))
        if advice.way_to_win:
            text = translate("Play", "The game can no longer be won.")
            if has_demand:
                text = translate("Journey", "The goal can no longer be reached.")
            # At a dead end, the summary offers the review already.
            review = () if self._session.controller.is_dead_end else (self._commands.review,)
            return Message(text, (self._go_back, *review), _why(advice))
        text = translate("Play", "This deal can’t be won, however it is played.")
        return Message(text, (self._commands.onward,), _why(advice))

    def _verdict(self) -> str:
        match self._session.adviser.live_verdict:
            case Verdict.WINNABLE if self._session.controller.game.has_demand:
                return translate("Journey", "The goal is within reach")
            case Verdict.WINNABLE:
                return translate("Play", "Can still be won")
            case Verdict.UNKNOWN:
                return translate("Play", "Too hard to tell")
            case Verdict.UNWINNABLE | None:
                return ""  # a loss is a notice, which has room for its reason

    def _offer(self, act: Callable[[], object]) -> QAction:
        action = QAction(self)
        action.triggered.connect(act)
        return action


def _why(advice: Advice) -> str:
    return reason_text(advice.reason, advice.position) if advice.reason else ""


def _grade_so_far(grade: Grade) -> str:
    match grade:
        case Grade.ANY:
            return translate("Play", "With help")
        case Grade.UNAIDED:
            return translate("Play", "Unaided so far")
        case Grade.CLEAN:
            return translate("Play", "No help, no undo")
