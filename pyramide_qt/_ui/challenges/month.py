"""A month's calendar, where each day is a button that shows its stars and its kind of feat."""

from collections.abc import Callable
from datetime import date, timedelta
from itertools import zip_longest

from PySide6.QtCore import QLocale, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QColor, QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QAbstractButton, QGridLayout, QHBoxLayout, QSizePolicy, QToolButton

from pyramide_qt._engine.task import Task
from pyramide_qt._modes.daily import Diary, WonDay
from pyramide_qt._ui.art.icons import paint_icon
from pyramide_qt._ui.art.stars import paint_stars
from pyramide_qt._ui.art.theme import GOLD, Tones, blend, bold, faded, scaled_font, tones_of
from pyramide_qt._ui.parts.month_grid import (
    add_months,
    cell_of,
    column_names,
    days_of_months,
    leaf_button,
)
from pyramide_qt._ui.parts.screens import press_on_enter
from pyramide_qt._ui.parts.widgets import Caption, Surface, heading
from pyramide_qt._words import formats
from pyramide_qt._words.daily import day_standing
from pyramide_qt._words.feats import feat_name
from pyramide_qt._words.language import translate

_FIRST_DAY = date(2000, 1, 1)
_RADIUS = 7
_DAY_STEPS: dict[int, int] = {
    Qt.Key.Key_Left: -1,
    Qt.Key.Key_Right: 1,
    Qt.Key.Key_Up: -7,
    Qt.Key.Key_Down: 7,
}
_MONTH_STEPS: dict[int, int] = {Qt.Key.Key_PageUp: -1, Qt.Key.Key_PageDown: 1}


def feat_symbol(feat: Task | None) -> str:
    return f"feat-{feat.demand.value}" if feat else ""


class DayButton(QAbstractButton):
    """One day of the month. A click chooses it, and a double click, Enter or Space plays it."""

    activated = Signal()

    def __init__(self) -> None:
        super().__init__()
        self._won: WonDay | None = None
        self._feat: Task | None = None
        self._is_today = self.is_chosen = False
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def show_day(self, day: date, diary: Diary, today: date, chosen: date) -> None:
        self.day, self._won = day, diary.days.get(day)
        self._is_today, self.is_chosen = day == today, day == chosen
        self.setAccessibleName(f"{formats.full_date(day)}. {day_standing(day, diary, today)}")
        self.setEnabled(day <= today)
        # The whole month is one stop for Tab.
        policies = Qt.FocusPolicy
        self.setFocusPolicy(policies.StrongFocus if self.is_chosen else policies.ClickFocus)
        self.update()

    def show_feat(self, feat: Task | None) -> None:
        self._feat = feat
        self.setToolTip(feat_name(feat) if feat else "")
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(2, 2) * self.fontMetrics().height() + QSize(2, 8)

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        if event.button() is Qt.MouseButton.LeftButton:
            self.activated.emit()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Space):
            self.click()  # a screen reader can give it the focus without choosing it
            self.activated.emit()
        else:
            event.ignore()  # the arrows are the month's

    def paintEvent(self, event: QPaintEvent) -> None:
        tones, box = tones_of(self.palette()), QRectF(self.rect()).adjusted(2, 2, -2, -2)
        line = self.fontMetrics().height()
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setBrush(self._ground(tones))
            painter.setPen(self._outline(tones))
            painter.drawRoundedRect(box, _RADIUS, _RADIUS)
            top = QRectF(box.left() + 7, box.top() + 3, box.width() - 12, line)
            painter.setPen(tones.text if self.isEnabled() else faded(tones.muted, 0.6))
            painter.setFont(bold(self.font()) if self._is_today else self.font())
            painter.drawText(top, Qt.AlignmentFlag.AlignVCenter, str(self.day.day))
            rest = QRectF(box.left(), top.bottom() - 2, box.width(), box.bottom() - top.bottom())
            if self._feat and top.width() >= 3 * line:
                paint_icon(painter, feat_symbol(self._feat), top.adjusted(0, 1, 0, -1), tones.gold)
            if self._won:
                if self._won.on_the_day:
                    paint_icon(
                        painter, "streak", top.adjusted(top.width() - line, 1, 0, -1), tones.win
                    )
                side = min(rest.height() - 2, (rest.width() - 8) / 3, 1.4 * line)
                row = QRectF(0, 0, 3 * side, side)
                row.moveCenter(rest.center())
                paint_stars(painter, tones, row, sum(self._won.stars))
            elif self._is_today:
                today = translate("Daily", "Today")
                fit = (rest.width() - 10) / painter.fontMetrics().horizontalAdvance(today)
                painter.setFont(scaled_font(self.font(), min(0.95, fit), bold=True))
                painter.drawText(rest, Qt.AlignmentFlag.AlignCenter, today)

    def _ground(self, tones: Tones) -> QColor:
        hover = 0.07 * (self.underMouse() and self.isEnabled())
        if self._won:
            return blend(tones.surface, tones.win, 0.16 + hover)
        if self._is_today:
            return blend(tones.surface, QColor(GOLD), 0.35 + hover)
        return blend(tones.surface, tones.gold, 0.08 * self.isEnabled() + hover)

    def _outline(self, tones: Tones) -> QPen:
        if self.is_chosen:
            return QPen(tones.win, 3) if self.hasFocus() else QPen(tones.text, 1.5)
        return QPen(Qt.PenStyle.NoPen)


class Month(Surface):
    """Shows the month of the `chosen` day, which is never a later one than today."""

    chosen_changed = Signal()
    activated = Signal()

    def __init__(self, diary: Diary, today: date, feat_of: Callable[[date], Task | None]) -> None:
        super().__init__()
        self._feat_of = feat_of
        self.chosen = today
        self._diary, self._today = diary, today
        self._title = heading(scale=1.35)
        self.earlier = self._arrow(-1, translate("Daily", "Previous month"))
        self.later = self._arrow(1, translate("Daily", "Next month"))
        top = QHBoxLayout()
        top.addWidget(self._title, 1)
        top.addWidget(self.earlier)
        top.addWidget(self.later)
        self.column.addLayout(top)
        self._grid = QGridLayout()
        self._grid.setSpacing(1)
        self.column.addSpacing(4)
        self.column.addLayout(self._grid, 1)
        self.column.addSpacing(2)
        hint = translate(
            "Daily", "Choose a day to see the feat behind its symbol. A flame is a win on the day."
        )
        self.column.addWidget(Caption(hint, wrap=True))
        for place, name in enumerate(column_names(QLocale.FormatType.ShortFormat)):
            self._grid.addWidget(Caption(name.rstrip(".")), 0, place, Qt.AlignmentFlag.AlignCenter)
            self._grid.setColumnStretch(place, 1)
        self.buttons = [DayButton() for _ in range(31)]
        for number, each in enumerate(self.buttons, 1):
            each.setParent(self)
            each.pressed.connect(lambda n=number: self.choose(self.chosen.replace(day=n)))
            each.activated.connect(self.activated)

    @property
    def chosen_button(self) -> DayButton:
        return self.buttons[self.chosen.day - 1]

    def show_diary(self, diary: Diary, today: date) -> None:
        self._diary, self._today = diary, today
        self.choose(self.chosen)

    def show_feats(self) -> None:
        """Mark each day with its feat, as far as it is known. A day yet to come keeps it secret."""
        for each, day in zip(
            self.buttons, days_of_months(self.chosen.replace(day=1)), strict=False
        ):
            each.show_feat(self._feat_of(day) if day <= self._today else None)

    def choose(self, day: date) -> None:
        focused = self.window().focusWidget()
        self.chosen = day = min(max(day, _FIRST_DAY), self._today)
        first = day.replace(day=1)
        self._title.setText(formats.month_and_year(day))
        for each, its_day in zip_longest(self.buttons, days_of_months(first)):
            self._grid.removeWidget(each)
            if its_day:
                each.show_day(its_day, self._diary, self._today, day)
                week, weekday = cell_of(its_day)
                self._grid.addWidget(each, 1 + week, weekday)
            each.setVisible(its_day is not None)
        self.earlier.setEnabled(first > _FIRST_DAY)
        self.later.setEnabled(first < self._today.replace(day=1))
        if isinstance(focused, DayButton) or (focused is self.later and not focused.isEnabled()):
            self.chosen_button.setFocus()
        self.chosen_changed.emit()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if step := _DAY_STEPS.get(event.key()):
            if self.chosen + timedelta(step) <= self._today:
                self.choose(self.chosen + timedelta(step))
        elif step := _MONTH_STEPS.get(event.key()):
            self.choose(add_months(self.chosen, step))
        elif event.key() in (Qt.Key.Key_Home, Qt.Key.Key_End):
            self.choose(self._today)
        else:
            press_on_enter(self, event)

    def _arrow(self, months: int, name: str) -> QToolButton:
        arrow = leaf_button(name, lambda: self.choose(add_months(self.chosen, months)))
        arrow.setText("\u2039" if months < 0 else "\u203a")  # chevrons
        arrow.setFont(bold(self.font(), 1.8))
        arrow.setFixedSize(QSize(1, 1) * round(1.8 * self.fontMetrics().height()))
        return arrow
