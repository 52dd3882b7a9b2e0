"""The words above and below a table that is watched, or that holds an exercise."""

from PySide6.QtWidgets import QHBoxLayout, QVBoxLayout, QWidget

from pyramide_qt._ui.widgets import Bar, Button, label
from pyramide_qt._words.language import translate

_LEFT, _RIGHT, _SPACING = 16, 10, 6
_WIDEST_COMMENTARY = 50  # in lines of text


class Heading(Bar):
    """A title, its details and the way back. Details that lack room go under the buttons."""

    def __init__(self, *buttons: Button) -> None:
        super().__init__(lines=Bar.TOP_LINES)
        self.title, self._details = label(name="gold", size=1.2, bold=True), label(name="muted")
        self.back_button = Button(translate("Watch", "Back"))
        self._buttons = (*buttons, self.back_button)
        self._texts, row, self._column = QVBoxLayout(), QHBoxLayout(), QVBoxLayout(self)
        self._texts.setSpacing(0)
        for line in (self.title, self._details):
            line.setWordWrap(True)
            self._texts.addWidget(line)
        row.setSpacing(_SPACING)
        row.addLayout(self._texts, stretch=1)
        for button in self._buttons:
            row.addWidget(button)
        self._column.setContentsMargins(_LEFT, 2, _RIGHT, 3)
        self._column.setSpacing(2)
        self._column.addLayout(row)

    def say(self, title: str, *details: str) -> None:
        self.title.setText(title)
        self._details.setText("  ·  ".join(details))
        self.arrange()

    def arrange(self) -> None:
        room = self.width() - _LEFT - _RIGHT
        room -= sum(button.sizeHint().width() + _SPACING for button in self._buttons)
        fits = self._details.fontMetrics().horizontalAdvance(self._details.text()) < room
        (self._texts if fits else self._column).addWidget(self._details)
        self._column.activate()  # or the inner layouts answer with the heights that they had
        self.setFixedHeight(max(self.usual_height, self.heightForWidth(self.width())))


class Commentary(Bar):
    """A headline with its buttons, over a body. In a wide window it stays under the cards."""

    def __init__(self, headline: str = "") -> None:
        super().__init__()
        self.headline = label(headline, name="gold", size=1.2, bold=True)
        self.headline.setWordWrap(True)

    def lay_out(self, beside: tuple[QWidget, ...], body: QWidget) -> None:
        top, column = QHBoxLayout(), QVBoxLayout(self)
        top.setSpacing(_SPACING)
        top.addWidget(self.headline, stretch=1)
        for part in beside:
            top.addWidget(part)
        column.setContentsMargins(_LEFT, 6, _RIGHT, 0)
        column.setSpacing(3)
        column.addLayout(top)
        column.addWidget(body)

    def arrange(self) -> None:
        widest = round(_WIDEST_COMMENTARY * self.growth * self.fontMetrics().height())
        spare = max(0, self.width() - widest) // 2
        self.setContentsMargins(spare, 0, spare, 0)
