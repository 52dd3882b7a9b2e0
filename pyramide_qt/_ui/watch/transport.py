"""Play, step and slide through a replay."""

from PySide6.QtGui import QColor
from PySide6.QtWidgets import QHBoxLayout, QToolButton

from pyramide_qt._control.replay import Replay
from pyramide_qt._ui import theme
from pyramide_qt._ui.art.icons import icon
from pyramide_qt._ui.watch.timeline import Timeline
from pyramide_qt._ui.widgets import Bar, label, tool_button
from pyramide_qt._words.language import translate


class Transport(Bar):
    def __init__(self, replay: Replay) -> None:
        super().__init__()
        self._replay = replay
        self.to_start = _button("to-start", translate("Watch", "To the start"))
        self.back = _button("step-back", translate("Watch", "One move back"))
        self.play = _button("play", "")
        self.forward = _button("step-forward", translate("Watch", "One move forward"))
        moves = len(replay.game.moves)
        self.timeline = Timeline(moves)
        self.timeline.setAccessibleName(translate("Watch", "Moves"))
        self._count = label(name="muted")
        widest = self._count.fontMetrics().horizontalAdvance(_counted(moves, moves))
        self._count.setMinimumWidth(widest + 6)

        row = QHBoxLayout(self)
        row.setContentsMargins(8, 1, 14, 1)
        row.setSpacing(2)
        for button in (self.to_start, self.back, self.play, self.forward):
            row.addWidget(button)
        row.addWidget(self.timeline, stretch=1)
        row.addWidget(self._count)

        self.to_start.clicked.connect(self._rewind)
        self.back.clicked.connect(self._step_back)
        self.forward.clicked.connect(self._step_forward)
        self.play.clicked.connect(self.toggle)
        self.timeline.valueChanged.connect(self._slide)
        replay.stepped.connect(self._refresh)
        replay.playing_changed.connect(self._refresh)
        self._refresh()

    def toggle(self) -> None:
        self._replay.set_playing(not self._replay.playing)

    def _rewind(self) -> None:
        self._replay.seek(0)

    def _step_back(self) -> None:
        self._replay.step(-1)

    def _step_forward(self) -> None:
        self._replay.step(1)

    def _slide(self, cursor: int) -> None:
        if cursor != self._replay.game.cursor:
            self._replay.seek(cursor)

    def _refresh(self) -> None:
        game, playing = self._replay.game, self._replay.playing
        self.timeline.setValue(game.cursor)
        self._count.setText(_counted(game.cursor, len(game.moves)))
        self.play.setIcon(icon("pause" if playing else "play", QColor(theme.IVORY)))
        _name(self.play, translate("Watch", "Pause") if playing else translate("Watch", "Play"))


def _counted(cursor: int, moves: int) -> str:
    return translate("Watch", "After {number} of {moves} moves").format(number=cursor, moves=moves)


def _button(icon_name: str, name: str) -> QToolButton:
    button = tool_button(icon_name)
    _name(button, name)
    return button


def _name(button: QToolButton, name: str) -> None:
    button.setToolTip(name)
    button.setAccessibleName(name)
