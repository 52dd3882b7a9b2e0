"""A page of options, and the controls that bind themselves to one option each."""

from collections.abc import Mapping
from typing import Any

from PySide6.QtWidgets import (
    QAbstractButton,
    QButtonGroup,
    QCheckBox,
    QComboBox,
    QFormLayout,
    QLabel,
    QStyle,
    QWidget,
)

from pyramide_qt._control.session import Preferences
from pyramide_qt._engine.rules import Rules
from pyramide_qt._ui.widgets import Caption, Surface, heading


class Page(Surface):
    """Controls are named after their option, so the focus can be found again after a rebuild."""

    def __init__(self, preferences: Preferences) -> None:
        super().__init__()
        self.preferences = preferences
        self.column.setContentsMargins(20, 14, 20, 14)
        self.column.setSpacing(5)
        self._captions: list[QLabel] = []
        self._values: dict[object, tuple[str, list[Any]]] = {}

    def add_heading(self, text: str) -> None:
        if self.column.count():
            self.column.addSpacing(10)
        self.column.addWidget(heading(text, 1.15))

    def add_note(self, text: str = "") -> QLabel:
        note = Caption(text, wrap=True)
        self.column.addWidget(note)
        return note

    def add_explained(self, button: QAbstractButton, explanation: str) -> QLabel:
        button.setAccessibleDescription(explanation)
        self.column.addWidget(button)
        note = self.add_note(explanation)
        metrics = QStyle.PixelMetric
        indent = (metrics.PM_IndicatorWidth, metrics.PM_CheckBoxLabelSpacing)
        note.setContentsMargins(sum(map(self.style().pixelMetric, indent)), 0, 0, 4)
        return note

    def add_row(self, caption: str, control: QWidget) -> None:
        last = self.column.itemAt(self.column.count() - 1)
        form = last.layout() if last else None
        if not isinstance(form, QFormLayout):
            form = QFormLayout()
            form.setVerticalSpacing(7)
            form.setHorizontalSpacing(14)
            form.setFieldGrowthPolicy(QFormLayout.FieldGrowthPolicy.AllNonFixedFieldsGrow)
            self.column.addLayout(form)
        text = QLabel(caption)
        text.setBuddy(control)
        form.addRow(text, control)
        # One width for all the page's captions, so that the controls line up.
        self._captions.append(text)
        widest = max(each.sizeHint().width() for each in self._captions)
        for each in self._captions:
            each.setMinimumWidth(widest)

    def switch(self, option: str, text: str) -> QCheckBox:
        box = QCheckBox(text)
        box.setObjectName(option)
        box.setChecked(getattr(self.preferences.options, option))
        box.toggled.connect(self._on_switch)
        return box

    def choice(self, option: str, names: Mapping[Any, str]) -> QComboBox:
        box = QComboBox()
        box.setObjectName(option)
        box.addItems(list(names.values()))
        values = list(names)
        box.setCurrentIndex(values.index(self._value(option)))
        self._values[box] = (option, values)
        box.currentIndexChanged.connect(self._on_choice)
        return box

    def one_of(self, option: str, buttons: Mapping[Any, QAbstractButton]) -> None:
        group = QButtonGroup(self)
        for index, (value, button) in enumerate(buttons.items()):
            button.setObjectName(f"{option}-{index}")
            button.setChecked(value == self._value(option))
            group.addButton(button, index)
        self._values[group] = (option, list(buttons))
        group.idClicked.connect(self._on_choice)

    def _value(self, option: str) -> Any:
        options = self.preferences.options
        return getattr(options.rules if option in Rules._fields else options, option)

    def _on_switch(self, checked: bool) -> None:
        self.preferences.choose(**{self.sender().objectName(): checked})

    def _on_choice(self, index: int) -> None:
        option, values = self._values[self.sender()]
        chosen = {option: values[index]}
        if option in Rules._fields:
            chosen = {"rules": self.preferences.options.rules._replace(**chosen)}
        self.preferences.choose(**chosen)
