"""The marathon at the table: its figures, its news, the step to the next pyramid, and its end."""

from __future__ import annotations

from functools import cached_property
from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, QObject, QTimer
from PySide6.QtGui import QAction, QKeyEvent, QKeySequence
from PySide6.QtWidgets import QMenu, QWidget

from pyramide_qt._control.controller import Cause, Change
from pyramide_qt._control.session import Session
from pyramide_qt._engine.intent import before_undo
from pyramide_qt._modes import marathon
from pyramide_qt._modes.marathon import MARATHON, ROW_BONUSES, MarathonRun, deal_for, rows_cleared
from pyramide_qt._store.record import Result, new_uid
from pyramide_qt._ui.commands.menus import Commands
from pyramide_qt._ui.modes.row_marks import RowMarks
from pyramide_qt._ui.parts.screens import Button
from pyramide_qt._ui.play.mode_screen import ModeScreen
from pyramide_qt._ui.play.notice_bar import Message
from pyramide_qt._ui.play.panels import Panel
from pyramide_qt._ui.table.motion import paced
from pyramide_qt._ui.table.view import TableView
from pyramide_qt._words.formats import number
from pyramide_qt._words.language import translate
from pyramide_qt._words.marathon import MarathonWords, limits, stage_text

if TYPE_CHECKING:
    from pyramide_qt._ui.challenges.page import ChallengePage
    from pyramide_qt._ui.help.page import HelpPage

_FAN_MS = 1200  # the cards of a win fan out, and a double click on the last of them is over
_STRAY_MS = 600  # an Enter so soon after a loss was meant for a card


class MarathonScreen(ModeScreen):
    def __init__(self, session: Session, commands: Commands, table: TableView) -> None:
        super().__init__(session, commands, table)
        self.row_marks = RowMarks(table.card_scene)
        self._left: MarathonRun | None = None  # as it stood before the pyramid that ended last
        self._is_running = False
        self.just_lost = QTimer(self, singleShot=True, interval=_STRAY_MS)
        self._step = QAction(self)
        self._step.triggered.connect(self._take_step)
        self._between = QTimer(self, singleShot=True)
        self._between.timeout.connect(self.enter)
        self.controller.changed.connect(self._follow_table)
        session.noticed.connect(self._forget_runs)
        session.noticed.connect(self.changed)
        table.installEventFilter(self)
        self._follow_table()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """Say why a key does nothing. It reaches the table only while its command is off."""
        if isinstance(event, QKeyEvent) and event.type() is QEvent.Type.KeyPress:
            barred = self.commands.hint, self.commands.restart, self.commands.undo
            key = QKeySequence(event.keyCombination())
            if self._is_running and any(key in each.shortcuts() for each in barred):
                self.commands.dealing.remarked.emit(limits())
        return False

    def run_to_go_on_with(self) -> MarathonRun | None:
        if waiting := self.controller.unfinished(MARATHON.name):
            return MarathonRun.after(waiting)
        # The last pyramid was finished just before a quit, or on another computer.
        runs = [run for run in marathon.read_runs(self.session.store.history) if run.tries_left]
        return max(runs, key=lambda run: run.finished_at or 0, default=None)

    def enter(self) -> None:
        dealing, record = self.commands.dealing, self.controller.record
        if self.controller.mode is MARATHON and record.finished and self._run.tries_left:
            run = self._run
            self._left = MarathonRun.before(record)
        elif waiting := self.controller.unfinished(MARATHON.name):
            return dealing.take_up(waiting)
        else:
            run = self.run_to_go_on_with() or MarathonRun(new_uid())
        self._between.stop()
        job = deal_for(run.played + 1)
        return self.session.dealer.deal(lambda new: dealing.switch_to(run.next_pyramid(new)), job)

    def challenge_page(self) -> ChallengePage:
        from pyramide_qt._ui.modes.marathon_pages import MarathonPage

        review = self.commands.watching.review
        return MarathonPage(self.session, self.run_to_go_on_with(), self.enter, review)

    def help_page(self) -> HelpPage:
        from pyramide_qt._ui.modes.marathon_pages import help_page

        return help_page()

    def follow(self, change: Change) -> None:
        if change.cause is Cause.DEAL:
            self._forget_runs()
        if change.cause is not Cause.DEAL and (self._is_stuck or not self._run.tries_left):
            self.just_lost.start()

    def readouts(self) -> list[tuple[str, str]]:
        run, played = self._run, MarathonRun.before(self.controller.record).played
        best = [(translate("Marathon", "Record"), number(each.score)) for each in self._others[:1]]
        return [
            (translate("Play", "Score"), number(run.score)),
            (translate("Marathon", "Lives"), number(run.tries_left - self._is_stuck)),
            (translate("Marathon", "Pyramid"), number(played + 1)),
            *best,
        ]

    def message(self) -> Message | None:
        record, game = self.controller.record, self.controller.game
        if self._is_stuck:
            is_last = self._run.tries_left == 1
            end, go_on = translate("Marathon", "End the run"), translate("Marathon", "Next pyramid")
            self._step.setIconText(end if is_last else go_on)
            offers = filter(QAction.isEnabled, (self._step, self.commands.undo))
            text = translate("Marathon", "No more pairs can be made, so this pyramid is lost.")
            return Message(text, tuple(offers), MarathonWords().cost_of_giving_up(record))
        if record.result is Result.LOST:
            return None
        news = self._news_of_move() if game.can_undo else self._news_of_deal()
        return Message(" ".join(news)) if news else None

    def panel(self) -> Panel | None:
        if self._run.tries_left:
            return None
        from pyramide_qt._ui.modes.marathon_pages import add_reviews, summary

        panel = summary(self.table.viewport(), self._run, self._others)
        self._step.setIconText(translate("Marathon", "New run"))
        review = translate("Play", "What went wrong?"), QAction(panel)
        challenges = self.commands.challenges
        panel.add_ways_on(self._step, review, (challenges.iconText(), challenges))
        button = panel.findChildren(Button)[1]
        button.setMenu(menu := QMenu(button))
        add_reviews(menu, self.session, self._run, self.commands.watching.review)
        button.setEnabled(not menu.isEmpty())
        return panel

    def end_bar(self, parent: QWidget) -> None:
        return None

    def onward(self) -> QAction | None:
        has_ended = self.controller.record.finished or self.controller.is_dead_end
        return self._step if has_ended and not self.just_lost.isActive() else None

    @property
    def _is_stuck(self) -> bool:
        return self.controller.is_dead_end and not self.controller.record.finished

    @property
    def _run(self) -> MarathonRun:
        return MarathonRun.after(self.controller.record)

    @cached_property
    def _others(self) -> list[MarathonRun]:
        runs = marathon.finished_runs(self.session.store.history)
        return [run for run in runs if run.name != self._run.name]

    def _forget_runs(self) -> None:
        vars(self).pop("_others", None)

    def _take_step(self) -> None:
        (self.enter if self.controller.record.finished else self.controller.lose)()

    def _follow_table(self) -> None:
        """Mark the cleared rows, have the next deal found, and go on to it when this one ends."""
        record, is_on_table = self.controller.record, self.controller.mode is MARATHON
        if self._is_running and self.controller.mode.counts:
            text = translate("Marathon", "Your run is kept. Choose Marathon to go on with it.")
            self.commands.dealing.remarked.emit(text)
        self._is_running = is_on_table and self._run.tries_left > 0
        rows = rows_cleared(record.game.position) if self._is_running else 0
        self.row_marks.show(ROW_BONUSES[:rows])
        self._between.stop()
        if is_on_table and not record.finished:
            self.session.dealer.expect(deal_for(self._run.played + 2), deal_for(1))
        elif is_on_table and self._run.tries_left:
            pace = self.session.preferences.options.pace
            self._between.start(paced(_FAN_MS, pace) if record.result is Result.WON else 0)

    def _news_of_deal(self) -> list[str]:
        run, left, record, news = self._run, self._left, self.controller.record, []
        if left and (left.name, left.played + 1) == (run.name, run.played):
            text = translate("Marathon", "Cleared! +{points} points.")
            lost = translate("Marathon", "You have %n life(s) left.", "", run.tries_left)
            news += [
                lost if run.lost > left.lost else text.format(points=number(run.score - left.score))
            ]
        text = translate("Marathon", "Pyramid {number}: {stage}.")
        stage = stage_text(record.game.rules.rounds, record.kind)
        news.append(text.format(number=run.played + 1, stage=stage))
        if MARATHON.shows_stock(record):
            news.append(translate("Marathon", "The whole stock is in sight."))
        elif not run.played:
            news.append(translate("Marathon", "You have three lives, and no hints."))
        return news

    def _news_of_move(self) -> list[str]:
        game, score, news = self.controller.game, self._run.score, []
        before = game.positions[before_undo(game, with_kings=True)]
        if bonus := sum(ROW_BONUSES[rows_cleared(before) : rows_cleared(game.position)]):
            text = translate("Marathon", "A row is cleared: +{points}.")
            text = translate("Marathon", "The peak: +{points}!") if game.is_won else text
            news.append(text.format(points=bonus))
        if bonus := marathon.round_bonus(game.position):
            news.append(translate("Marathon", "Unused rounds: +{points}.").format(points=bonus))
        gain = marathon.points_of(game.position) - marathon.points_of(before)
        if self._others and score - gain <= self._others[0].score < score:
            news.append(translate("Marathon", "You have passed your record!"))
        return news
