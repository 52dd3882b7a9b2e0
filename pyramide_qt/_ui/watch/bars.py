"""The words above and below a table that is watched."""

from PySide6.QtWidgets import QHBoxLayout, QVBoxLayout, QWidget

from pyramide_qt._ui.parts.screens import Bar, Button, label, wrapped_size
from pyramide_qt._words.language import translate

_LEFT, _RIGHT, _SPACING = 16, 10, 6
_ROOM_FOR_A_ROW = 37  # of a headline and two buttons, in lines of text


class TitleBar(Bar):
    """A title, its details and the way back. Details that lack room go under the buttons."""

    def __init__(self, *buttons: Button) -> None:
        super().__init__(lines=Bar.TOP_LINES)
        self.title = label(name="gold", size=1.2, bold=True, wrap=True)
        self._details = label(name="muted", wrap=True)
        self.back_button = Button(translate("Watch", "Back"))
        self._buttons = (*buttons, self.back_button)
        self._texts, row, self._column = QVBoxLayout(), QHBoxLayout(), QVBoxLayout(self)
        self._texts.setSpacing(0)
        self._texts.addWidget(self.title)
        self._texts.addWidget(self._details)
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
    """A headline over a body. Its buttons follow the headline, or the body in a narrow window."""

    def __init__(self) -> None:
        super().__init__()
        self.headline = label(name="gold", size=1.2, bold=True, wrap=True)
        self._buttons, self._top, self._column = QWidget(self), QHBoxLayout(), QVBoxLayout(self)

    def lay_out(self, buttons: tuple[QWidget, ...], body: QWidget) -> None:
        row = QHBoxLayout(self._buttons)
        row.setContentsMargins(0, 2, 0, 2)
        row.setSpacing(_SPACING)
        for button in buttons:
            row.addWidget(button)
        row.addStretch()
        self._top.setSpacing(_LEFT)
        self._top.addWidget(self.headline, stretch=1)
        self._top.addStretch()
        self._column.setContentsMargins(_LEFT, 6, _RIGHT, 0)
        self._column.setSpacing(3)
        self._column.addLayout(self._top)
        self._column.addWidget(body)

    def say(self, headline: str) -> None:
        if headline != self.headline.text():
            self.headline.setText(headline)
            self.arrange()

    def arrange(self) -> None:
        self.headline.setMaximumWidth(wrapped_size(self.headline, self.window().width()).width())
        if self.width() >= _ROOM_FOR_A_ROW * self.growth * self.fontMetrics().height():
            self._top.removeWidget(self._buttons)
            self._top.insertWidget(1, self._buttons)
        else:
            self._column.addWidget(self._buttons)
