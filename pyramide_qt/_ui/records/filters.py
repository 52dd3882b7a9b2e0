"""The filters of Statistics and History, and what stands in while no game is shown."""

from collections.abc import Mapping
from datetime import date, timedelta
from operator import ne
from typing import Generic, TypeVar

from PySide6.QtCore import QSignalBlocker, Qt, Signal
from PySide6.QtWidgets import QCheckBox, QComboBox, QLabel, QPushButton, QWidget

from pyramide_qt._modes.registry import MODES
from pyramide_qt._store.figures import Played
from pyramide_qt._store.history import ALL_GAMES, GameFilter, Period
from pyramide_qt._store.record import PUZZLE_NAME, Result
from pyramide_qt._ui.art.icons import app_icon
from pyramide_qt._ui.parts.widgets import Caption, Surface, button, heading
from pyramide_qt._ui.records.parts import Flow, stacked
from pyramide_qt._words.language import translate
from pyramide_qt._words.modes import WORDS
from pyramide_qt._words.names import kind_name, rules_title

T = TypeVar("T")

_ICON_SIDE = 128


class Choice(QComboBox, Generic[T]):
    """Keeps its values in Python, since item data would turn a named tuple into a list."""

    def __init__(self, everything: str, values: Mapping[str, T]) -> None:
        super().__init__()
        self._values = [None, *values.values()]
        self.addItems([everything, *values])

    @property
    def value(self) -> T | None:
        return self._values[self.currentIndex()]

    def choose(self, value: T | None) -> None:
        self.setCurrentIndex(self._values.index(value) if value in self._values else 0)

    def showPopup(self) -> None:
        self.view().setMinimumWidth(self.sizeHint().width())
        super().showPopup()


class FilterBar(Surface):
    """Hidden until its `button` is pressed. It offers only what has been played.

    Statistics opens on one rule set, and so places `rules` in plain sight. It is no filter there.
    """

    changed = Signal()

    def __init__(self, played: Played, *, for_history: bool = False) -> None:
        super().__init__()
        self._fields: list[tuple[Caption, QComboBox]] = []
        self.rules = self._add(
            translate("Statistics", "&Rules"),
            translate("Statistics", "All rule sets"),
            {rules_title(rules): rules for rules in played.rules},
        )
        # A rule set without a name can be wider than a narrow window. Its list shows it whole.
        self.rules.setMinimumWidth(1)
        self._kind = self._add(
            translate("Statistics", "&Deals"),
            translate("Statistics", "All deals"),
            {kind_name(kind): kind for kind in played.kinds},
        )
        self._period = self._add(
            translate("Statistics", "&Period"),
            translate("Statistics", "All time"),
            _periods(date.today()),
        )
        self._result: Choice[Result] | None = None
        self._mode: Choice[str] | None = None
        if for_history:
            self._mode = self._add(
                translate("Statistics", "&Mode"),
                translate("Statistics", "All but puzzles")
                if PUZZLE_NAME in played.modes
                else translate("Statistics", "All modes"),
                {WORDS[mode].name(): name for name, mode in MODES.items() if name in played.modes},
            )
            won, lost = translate("Statistics", "Won"), translate("Statistics", "Lost")
            self._result = self._add(
                translate("Statistics", "Res&ult"),
                translate("Statistics", "All results"),
                {won: Result.WON, lost: Result.LOST},
            )
        self._without_help = QCheckBox(translate("Statistics", "Without &help only"))
        self._without_help.toggled.connect(self.changed)
        box = stacked(QWidget(), self._without_help, gap=0)
        box.setContentsMargins(0, 0, 0, 3)  # level with the choices
        self.rules_caption = self._fields[0][0]
        fields = [stacked(*each, gap=2) for each in self._fields[0 if for_history else 1 :]]
        self.column.addWidget(Flow([*fields, box]))
        self.button = QPushButton(translate("Statistics", "&Filter"), autoDefault=False)
        self.button.setCheckable(True)
        self.button.toggled.connect(self.setVisible)
        self.changed.connect(self._count)
        self.hide()

    @property
    def chosen(self) -> GameFilter:
        return GameFilter(
            rules=self.rules.value,
            kind=self._kind.value,
            mode=None if self._mode is None else self._mode.value,
            period=self._period.value,
            result=None if self._result is None else self._result.value,
            without_help=self._without_help.isChecked(),
        )

    def choose_mode(self, mode: str) -> None:
        if self._mode:
            self._mode.choose(mode)

    def clear(self) -> None:
        with QSignalBlocker(self):
            for _, choice in self._fields:
                choice.setCurrentIndex(0)
            self._without_help.setChecked(False)
        self.changed.emit()

    def nothing_matches(self) -> QWidget:
        return EmptyState(
            translate("Statistics", "No games match"),
            translate("Statistics", "None of your games fits all of these filters."),
            button(translate("Statistics", "Show a&ll games"), self.clear),
        )

    def _count(self) -> None:
        """Count the filters in use on the button, so that none is forgotten while hidden."""
        hidden = self.chosen if self.isAncestorOf(self.rules) else self.chosen._replace(rules=None)
        name, count = translate("Statistics", "&Filter"), sum(map(ne, hidden, ALL_GAMES))
        self.button.setText(f"{name} ({count})" if count else name)

    def _add(self, title: str, everything: str, values: Mapping[str, T]) -> Choice[T]:
        label, choice = Caption(title), Choice(everything, values)
        label.setBuddy(choice)
        choice.currentIndexChanged.connect(self.changed)
        self._fields.append((label, choice))
        return choice


def _periods(today: date) -> dict[str, Period]:
    first_days = {
        translate("Statistics", "Today"): today,
        translate("Statistics", "Last 7 days"): today - timedelta(days=6),
        translate("Statistics", "Last 30 days"): today - timedelta(days=29),
        translate("Statistics", "This year"): today.replace(month=1, day=1),
    }
    return {name: Period(first, today) for name, first in first_days.items()}


class EmptyState(Surface):
    """Says why there are no games, and offers a way on."""

    def __init__(self, title: str, text: str, way_on: QWidget) -> None:
        super().__init__()
        centred = Qt.AlignmentFlag.AlignCenter
        headline, explanation = heading(title, 1.6), Caption(text)
        way_on.setAccessibleDescription(f"{title}. {text}")
        self.column.setSpacing(12)
        self.column.addStretch()
        self.column.addWidget(QLabel(pixmap=app_icon().pixmap(_ICON_SIDE)), 0, centred)
        for words in (headline, explanation):
            words.setWordWrap(True)
            words.setAlignment(centred)
            self.column.addWidget(words)
        self.column.addWidget(way_on, 0, centred)
        self.column.addStretch()
