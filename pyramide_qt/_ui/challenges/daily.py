"""The daily deal's page: the calendar, the chosen day, the days in a row and the medals."""

from datetime import date

from PySide6.QtCore import QRectF, Signal
from PySide6.QtGui import QGuiApplication, QHideEvent, QPainter, QPaintEvent, QShowEvent
from PySide6.QtWidgets import QVBoxLayout, QWidget

from pyramide_qt._control.almanac import Almanac
from pyramide_qt._control.session import Session
from pyramide_qt._engine.task import Task
from pyramide_qt._modes.daily import DAILY, Diary, day_of, read_diary
from pyramide_qt._store.deals import Facts
from pyramide_qt._store.record import today
from pyramide_qt._ui.art.icons import paint_icon
from pyramide_qt._ui.art.theme import tones_of
from pyramide_qt._ui.challenges.medals import MedalProgress, Shelf, medal_icon
from pyramide_qt._ui.challenges.month import Month, feat_symbol
from pyramide_qt._ui.challenges.page import ChallengePage
from pyramide_qt._ui.parts.month_grid import days_of_months
from pyramide_qt._ui.parts.speech import announce
from pyramide_qt._ui.parts.widgets import GAP, Caption, Surface, button, heading
from pyramide_qt._words import daily, formats
from pyramide_qt._words.language import translate
from pyramide_qt._words.stars import star_goals


class DailyPage(ChallengePage):
    """Opens on today, or on the day whose deal is on the table."""

    remarked = Signal(str)

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._history = session.store.history
        self._diary, self._today = read_diary(self._history), today()
        self._almanac = Almanac(session.store.deals, self)
        self.month, self.shelf = Month(self._diary, self._today, self._feat_of), Shelf()
        self._run, self._progress = _Run(), MedalProgress()
        self._date, self._standing, self._note = heading(scale=1.6), Caption(), Caption(wrap=True)
        self.copy_button = button(translate("Daily", "&Copy the result"), self._copy)
        calendar = QWidget()
        column = QVBoxLayout(calendar)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(GAP)
        column.addWidget(self.month, 1)
        column.addWidget(self.shelf)
        day = self.card_of_choice((self._date, self._standing), self._note, self.copy_button)
        self.lay_out(calendar, (day, self._run, self._progress))
        self.tab_stops += [self.month.earlier, self.month.later, *self.month.buttons]
        self.tab_stops += [self.play_button, self.copy_button, self.shelf.medals]

        self.play_button.clicked.connect(self._play)
        self.month.activated.connect(self._play)
        self.month.chosen_changed.connect(self._on_choice)
        self._almanac.found.connect(self._show_day)
        self.shelf.month_chosen.connect(self.month.choose)
        session.fact_finder.found.connect(self._on_facts)
        session.day_changed.connect(self._follow_date)
        if session.controller.mode is DAILY and not session.controller.record.finished:
            self.month.chosen = day_of(session.controller.record)
        self._show_diary()
        if session.store.findings.wins_without_facts():  # two of their stars are not known yet
            session.reviewer.allow()

    def focus_choice(self) -> None:
        self.month.chosen_button.setFocus()

    def showEvent(self, event: QShowEvent) -> None:
        self._on_choice()

    def hideEvent(self, event: QHideEvent) -> None:
        self._almanac.close()

    def _on_choice(self) -> None:
        if self.isVisible():
            days = days_of_months(self.month.chosen.replace(day=1))
            self._almanac.look_up(self.month.chosen, [day for day in days if day <= self._today])
        self._show_day()
        self.remarked.emit("")

    def _feat_of(self, day: date) -> Task | None:
        """Give the feat that earned a day's second star, or else the one that a try would have.

        These can differ, since a try from before release 1.2.0 is for the best points.
        """
        if (won := self._diary.days.get(day)) and won.feat:
            return won.feat
        begun = self.session.controller.unfinished(DAILY.name, str(day))
        record = begun if begun and begun.started else self._almanac.tries.get(day)
        return record.feat if record else None

    def _follow_date(self) -> None:
        before, self._today = self._today, today()
        if self.month.chosen == before:
            self.month.chosen = self._today
        self._show_diary()

    def _show_diary(self) -> None:
        self._run.show_diary(self._diary)
        self.shelf.show_medals(self._diary.medals)
        self.month.show_diary(self._diary, self._today)
        medals = self._diary.medals.items()
        earned = {f"{month:%Y-%m}:{medal.value}": (month, medal) for month, medal in medals}
        if new := self.first_not_honoured("honoured_medals", earned):
            month, medal = new
            text = translate("Daily", "The medal for {month} is yours.")
            self.present_honour(
                lambda painter, box: medal_icon(medal).paint(painter, box.toRect()),
                f"{daily.medal_name(medal)}!",
                text.format(month=formats.month_name(month)),
            )

    def _show_day(self) -> None:
        day, diary = self.month.chosen, self._diary
        tries = self._history.tries(DAILY.name, str(day))
        par, points, _ = self._almanac.facts(day) or Facts()
        if tries and tries[-1].par:
            par, points = tries[-1].par, tries[-1].best_points
        self._date.setText(formats.day_and_month(day))
        self._standing.setText(daily.day_standing(day, diary, self._today))
        goals = star_goals(self._feat_of(day), DAILY.most_moves(str(day), par), points)
        self.show_stars(goals, diary.stars_of(day), feat_symbol(self._feat_of(day)))
        self._note.setText(daily.best_win(tries) or self._advice())
        self.invite(DAILY, str(day), is_won=day in diary.days)
        self.copy_button.setVisible(day in diary.days)
        month_stars = diary.stars_in_month_of(day)
        self._progress.show_month(day, month_stars)
        # Said after the day's name, since the focus never comes to these.
        told = [f"{goals[1]}.", self._note.text(), f"{daily.stars_of_month(day, month_stars)}."]
        told += [daily.way_to_next_medal(month_stars)]
        told += [self._run.accessibleName()] if day == self._today else []
        self.month.chosen_button.setAccessibleDescription(" ".join(told))
        # Par is found late, and Orca reads all of a description again when the focus is on it.
        self.play_button.setAccessibleDescription(goals[2])
        self.month.show_feats()

    def _advice(self) -> str:
        if self.month.chosen == self._today:
            return translate(
                "Daily",
                "Everyone gets the same cards, and they can be won. Try as often as you like: "
                "your own game waits, and your winning streak is safe.",
            )
        return translate("Daily", "An earlier day earns stars, but no flame.")

    def _play(self) -> None:
        self.play_requested.emit(self.month.chosen)

    def _copy(self) -> None:
        text = daily.result_for_a_friend(self._history.tries(DAILY.name, str(self.month.chosen)))
        QGuiApplication.clipboard().setText(text)
        self.remarked.emit(daily.result_is_copied())
        announce(self, daily.result_is_copied())

    def _on_facts(self) -> None:
        self._diary = read_diary(self._history)
        self._show_diary()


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
        if today() in diary.days:
            more = translate("Daily", "A new deal comes tomorrow.")
        else:
            more = translate("Daily", "Win today’s deal to earn its flame.")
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
