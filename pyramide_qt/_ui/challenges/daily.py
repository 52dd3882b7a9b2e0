"""The daily deal's page: the calendar, the chosen day, the days in a row and the medals."""

from contextlib import suppress

from PySide6.QtCore import QEvent, QRectF, QTimer, Signal
from PySide6.QtGui import QGuiApplication, QPainter, QPaintEvent
from PySide6.QtWidgets import QHBoxLayout, QVBoxLayout, QWidget

from pyramide_qt._control.facts import note_facts
from pyramide_qt._control.session import Session
from pyramide_qt._control.worker import Worker
from pyramide_qt._engine.game import Game
from pyramide_qt._solver.jobs import DealFacts, FactsJob
from pyramide_qt._store.daily import Diary, Tries
from pyramide_qt._store.games import UnreadableGameError
from pyramide_qt._store.record import today
from pyramide_qt._ui.art.icons import paint_icon
from pyramide_qt._ui.challenges.medals import MedalProgress, Shelf
from pyramide_qt._ui.challenges.month import Month
from pyramide_qt._ui.challenges.star_line import StarLine
from pyramide_qt._ui.speech import announce
from pyramide_qt._ui.theme import tones_of
from pyramide_qt._ui.widgets import GAP, Caption, Scroller, Surface, button, heading
from pyramide_qt._words import daily, formats
from pyramide_qt._words.language import translate

_SIDE_CHARACTERS = 42
_LOOK_AFTER_MS = 300  # the page has been painted by then


class DailyPage(QWidget):
    """Opens on today, or on the day whose deal is on the table."""

    play_requested = Signal(object)  # a date
    remarked = Signal(str)

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._store, self._on_table = session.store, session.controller.record
        self._diary, self._today = session.store.daily.diary(), today()
        self.month, self.shelf = Month(self._diary, self._today), Shelf()
        self._run, self._progress = _Run(), MedalProgress()
        self._date, self._standing = heading(scale=1.6), Caption()
        self._stars = [StarLine() for _ in range(3)]
        self._note = Caption(wrap=True)
        self.play_button = button("", self._play)
        self.copy_button = button(translate("Daily", "&Copy the result"), self._copy)
        left = QVBoxLayout()
        left.addWidget(self.month, 1)
        left.addWidget(self.shelf)
        row = QHBoxLayout(self)
        row.setContentsMargins(0, 0, 0, 0)
        row.setSpacing(GAP)
        row.addLayout(left, 1)
        row.addWidget(self._side())
        self.tab_stops: list[QWidget] = [self.month.earlier, self.month.later, *self.month.buttons]
        self.tab_stops += [self.play_button, self.copy_button, self.shelf.medals]

        self.month.chosen_changed.connect(self._show_day)
        self.month.activated.connect(self._play)
        self.shelf.month_chosen.connect(self.month.choose)
        if self._on_table.daily_date and not self._on_table.finished:
            self.month.chosen = self._on_table.daily_date
        self._show_diary()

        self._worker = Worker(self)
        self._without_facts: list[str] = []
        self._delay = QTimer(self, singleShot=True, interval=_LOOK_AFTER_MS)
        self._delay.timeout.connect(self._start_looking)
        self._delay.start()

    def focus_choice(self) -> None:
        """Not by a focus proxy, which would make the page a stop for Tab."""
        self.month.chosen_button.setFocus()

    def stop_looking(self) -> None:
        self._delay.stop()
        self._worker.close()

    def event(self, event: QEvent) -> bool:
        if event.type() is QEvent.Type.WindowActivate and today() != self._today:
            self._today = self.month.chosen = today()  # it was left open overnight
            self._show_diary()
        return super().event(event)

    def _side(self) -> QWidget:
        day = Surface()
        day.column.addWidget(self._date)
        day.column.addWidget(self._standing)
        day.column.addSpacing(8)
        for line in self._stars:
            day.column.addWidget(line)
            day.column.addSpacing(3)
        day.column.addSpacing(5)
        day.column.addWidget(self._note)
        day.column.addStretch()
        day.column.addSpacing(6)
        buttons = QHBoxLayout()
        buttons.setSpacing(6)
        buttons.addWidget(self.play_button)
        buttons.addWidget(self.copy_button)
        day.column.addLayout(buttons)
        side = QWidget()
        column = QVBoxLayout(side)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(GAP)
        column.addWidget(day, 1)
        column.addWidget(self._run)
        column.addWidget(self._progress)
        scroller = Scroller(side)
        scroller.setFixedWidth(_SIDE_CHARACTERS * self.fontMetrics().horizontalAdvance("0"))
        return scroller

    def _show_diary(self) -> None:
        self._run.show_diary(self._diary)
        self.shelf.show_medals(self._diary.medals)
        self.month.show_diary(self._diary, self._today)

    def _show_day(self) -> None:
        day, diary = self.month.chosen, self._diary
        tries, stars = self._store.daily.tries(day), diary.stars_of(day)
        self._date.setText(formats.day_and_month(day))
        self._standing.setText(daily.day_standing(day, diary, self._today))
        for line, goal, is_earned in zip(self._stars, daily.star_goals(tries), stars, strict=True):
            line.show_star(goal, is_earned)
        self._note.setText(" ".join(filter(None, (daily.best_win(tries), self._advice(tries)))))
        self.play_button.setText(self._invitation())
        self.copy_button.setVisible(bool(tries.wins))
        month_stars = diary.stars_in_month_of(day)
        self._progress.show_month(day, month_stars)
        # Said after the day's name, since the focus never comes to these.
        told = [self._note.text(), f"{daily.stars_of_month(day, month_stars)}."]
        told += [daily.way_to_next_medal(month_stars)]
        told += [self._run.accessibleName()] if day == self._today else []
        self.month.chosen_button.setAccessibleDescription(" ".join(told))
        self.remarked.emit("")

    def _advice(self, tries: Tries) -> str:
        day = self.month.chosen
        stars = self._diary.stars_of(day)
        if all(stars):
            return ""
        if tries.saw_solution:
            return translate("Daily", "You have seen the solution, so no more stars can be earned.")
        if stars.won:
            return translate("Daily", "The stars may come from different tries.")
        if tries.wins:
            return translate("Daily", "The day counts as won. Win without help to earn its stars.")
        if day == self._today:
            return translate(
                "Daily",
                "Everyone gets the same cards, and they can be won. Try as often as you like: "
                "your own game waits, and your winning streak is safe.",
            )
        return translate(
            "Daily", "Its stars count towards the month’s medal, but it adds no day in a row."
        )

    def _invitation(self) -> str:
        day, record = self.month.chosen, self._on_table
        if record.daily_date == day and not record.finished:
            return translate("Daily", "C&ontinue")
        if day in self._diary.days:
            return translate("Daily", "&Play again")
        return translate("Daily", "&Play")

    def _play(self) -> None:
        self.play_requested.emit(self.month.chosen)

    def _copy(self) -> None:
        day = self.month.chosen
        text = daily.result_for_a_friend(day, self._diary, self._store.daily.tries(day))
        QGuiApplication.clipboard().setText(text)
        self.remarked.emit(daily.result_is_copied())
        announce(self, daily.result_is_copied())

    def _start_looking(self) -> None:
        """For the facts of wins that were left too soon, or made in release 1.0.0."""
        self._without_facts = self._store.daily.wins_without_facts()
        self._find_facts()

    def _find_facts(self) -> None:
        while self._without_facts:
            with suppress(UnreadableGameError):
                game = self._store.game(self._without_facts.pop(0)).game
                self._look_at(game)
                return
        self._worker.stop()

    def _look_at(self, game: Game) -> None:
        def keep(found: DealFacts) -> None:
            note_facts(self._store, game, found)
            self._diary = self._store.daily.diary()
            self._show_diary()
            self._find_facts()

        self._worker.run(FactsJob(game.rules, game.deal), keep)


class _Run(Surface):
    """The days in a row, beside the flame that marks them in the calendar."""

    def __init__(self) -> None:
        super().__init__()
        self._is_alight = False
        self._days, self._more = heading(scale=1.2), Caption(wrap=True)
        self.column.setContentsMargins(20 + 2 * self.fontMetrics().height(), 10, 14, 10)
        self.column.addWidget(self._days)
        self.column.addWidget(self._more)

    def show_diary(self, diary: Diary) -> None:
        days, most = diary.days_in_a_row(today()), diary.most_days_in_a_row
        self._is_alight = days > 0
        self._days.setText(daily.days_in_a_row(days))
        if not days and today() not in diary.days:
            more = translate("Daily", "Win today’s deal to light the flame.")
        elif today() not in diary.days:
            more = translate("Daily", "Win today’s deal to make it {days}.").format(days=days + 1)
        else:
            more = translate("Daily", "A new deal comes tomorrow.")
        if most > days:
            more += " " + translate("Daily", "Your record is {days}.").format(days=most)
        self._more.setText(more)
        self.setAccessibleName(f"{self._days.text()}. {more}")

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        tones = tones_of(self.palette())
        box = QRectF(12, 0, 2 * self.fontMetrics().height(), self.height())
        with QPainter(self) as painter:
            paint_icon(painter, "streak", box, tones.win if self._is_alight else tones.muted)
