"""A star and what it is for, as both pages list them."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QLabel

from pyramide_qt._ui.art.icons import paint_icon
from pyramide_qt._ui.theme import tones_of
from pyramide_qt._words.language import translate


class StarLine(QLabel):
    """What a star is for, after the star itself."""

    def __init__(self) -> None:
        super().__init__(wordWrap=True)
        self._is_earned = False
        self.setContentsMargins(round(1.4 * self.fontMetrics().height()), 1, 0, 1)

    def show_star(self, goal: str, is_earned: bool) -> None:
        self._is_earned = is_earned
        state = translate("Play", "Earned") if is_earned else translate("Play", "Not earned")
        self.setText(goal)
        self.setAccessibleName(f"{goal}: {state}")
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        tones, side = tones_of(self.palette()), self.fontMetrics().height()
        name, colour = ("star", tones.gold) if self._is_earned else ("star-empty", tones.muted)
        with QPainter(self) as painter:
            paint_icon(painter, name, QRectF(0, 1, side, side), colour)
