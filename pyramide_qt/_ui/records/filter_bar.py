"""The row of filters at the top of Statistics and of History."""

from collections.abc import Mapping
from datetime import date, timedelta
from typing import Generic, TypeVar

from PySide6.QtCore import QSignalBlocker, QSize, Signal
from PySide6.QtWidgets import QCheckBox, QComboBox, QGridLayout, QWidget

from pyramide_qt._engine.deals import DealKind
from pyramide_qt._engine.rules import RULE_SETS
from pyramide_qt._engine.scoring import Scoring
from pyramide_qt._store.game_filter import GameFilter, Period
from pyramide_qt._store.record import Result
from pyramide_qt._ui.records.formats import result_name
from pyramide_qt._ui.widgets import GAP, Caption
from pyramide_qt._words.language import translate
from pyramide_qt._words.names import kind_name, rules_name, scoring_name

T = TypeVar("T")


class Choice(QComboBox, Generic[T]):
    """Keeps its values in Python, since item data would turn a named tuple into a list."""

    def __init__(self, everything: str, values: Mapping[str, T]) -> None:
        super().__init__()
        self._values = [None, *values.values()]
        self.addItems([everything, *values])

    @property
    def value(self) -> T | None:
        return self._values[self.currentIndex()]

    def minimumSizeHint(self) -> QSize:
        # In a narrow window it may give way. The list that it opens is as wide as ever.
        return QSize(5 * self.fontMetrics().height(), super().minimumSizeHint().height())

    def showPopup(self) -> None:
        self.view().setMinimumWidth(self.sizeHint().width())
        super().showPopup()


class FilterBar(QWidget):
    changed = Signal()

    def __init__(self, *, for_history: bool = False) -> None:
        super().__init__()
        self._grid = QGridLayout(self)
        self._grid.setContentsMargins(0, 0, 0, 0)
        self._grid.setHorizontalSpacing(GAP)
        self._grid.setVerticalSpacing(2)
        self._columns = 0
        # A typed or opened deal is always practice, and so in no figure.
        kinds = [kind for kind in DealKind if for_history or kind is not DealKind.IMPORTED]
        self._rules = self._add(
            translate("Statistics", "&Rules"),
            translate("Statistics", "All rule sets"),
            {rules_name(rules): rules for rules in RULE_SETS},
        )
        self._kind = self._add(
            translate("Statistics", "&Deals"),
            translate("Statistics", "All deals"),
            {kind_name(kind): kind for kind in kinds},
        )
        self._scoring = self._add(
            translate("Statistics", "&Scoring"),
            translate("Statistics", "Both"),
            {scoring_name(scoring): scoring for scoring in Scoring},
        )
        self._period = self._add(
            translate("Statistics", "&Period"),
            translate("Statistics", "All time"),
            _periods(date.today()),
        )
        self._result: Choice[Result] | None = None
        if for_history:
            self._result = self._add(
                translate("Statistics", "Res&ult"),
                translate("Statistics", "All results"),
                {result_name(result is Result.WON): result for result in Result},
            )
        self._without_help = QCheckBox(translate("Statistics", "Without &help only"))
        self._without_help.toggled.connect(self.changed)
        self._grid.addWidget(self._without_help, 1, self._columns)

    @property
    def chosen(self) -> GameFilter:
        return GameFilter(
            rules=self._rules.value,
            kind=self._kind.value,
            scoring=self._scoring.value,
            period=self._period.value,
            result=None if self._result is None else self._result.value,
            without_help=self._without_help.isChecked(),
        )

    def clear(self) -> None:
        with QSignalBlocker(self):
            for choice in self.findChildren(QComboBox):
                choice.setCurrentIndex(0)
            self._without_help.setChecked(False)
        self.changed.emit()

    def _add(self, title: str, everything: str, values: Mapping[str, T]) -> Choice[T]:
        label, choice = Caption(title), Choice(everything, values)
        label.setBuddy(choice)
        choice.currentIndexChanged.connect(self.changed)
        self._grid.addWidget(label, 0, self._columns)
        self._grid.addWidget(choice, 1, self._columns)
        self._grid.setColumnStretch(self._columns, choice.sizeHint().width())
        self._columns += 1
        return choice


def _periods(today: date) -> dict[str, Period]:
    first_days = {
        translate("Statistics", "Today"): today,
        translate("Statistics", "Last 7 days"): today - timedelta(days=6),
        translate("Statistics", "Last 30 days"): today - timedelta(days=29),
        translate("Statistics", "This year"): today.replace(month=1, day=1),
    }
    return {name: Period(first, today) for name, first in first_days.items()}
