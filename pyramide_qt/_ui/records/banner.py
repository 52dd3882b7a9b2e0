"""The headline: the current and the longest streak, and the latest games."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QLinearGradient, QPainter, QPaintEvent, QPalette
from PySide6.QtWidgets import QHBoxLayout, QLabel, QVBoxLayout, QWidget

from pyramide_qt._store.history import GameSummary
from pyramide_qt._store.streaks import Streak, length_of, longest
from pyramide_qt._ui.art.icons import paint_icon
from pyramide_qt._ui.records import formats
from pyramide_qt._ui.records.result_strip import ResultStrip
from pyramide_qt._ui.records.shapes import paint_pyramid
from pyramide_qt._ui.theme import DEEP_TEAL, IVORY, faded, tones_of
from pyramide_qt._ui.widgets import RADIUS, Caption, heading, on_one_baseline
from pyramide_qt._words.language import translate
from pyramide_qt._words.names import number

_GREEN = QColor("#0d4a40")


class Banner(QWidget):
    """The same felt in light and dark. Its palette tells its children so."""

    def __init__(self) -> None:
        super().__init__()
        palette = QPalette()
        palette.setColor(QPalette.ColorRole.Window, _GREEN)
        palette.setColor(QPalette.ColorRole.WindowText, QColor(IVORY))
        self.setPalette(palette)
        self._current = _StreakFigure("streak", translate("Statistics", "Current streak"))
        self._longest = _StreakFigure("trophy", translate("Statistics", "Longest streak"))
        self._strip = ResultStrip(self)
        latest = QVBoxLayout()
        latest.setSpacing(4)
        latest.addStretch()
        latest.addWidget(Caption(self._strip.accessibleName()), 0, Qt.AlignmentFlag.AlignRight)
        latest.addWidget(self._strip)
        latest.addStretch()
        row = QHBoxLayout(self)
        row.setContentsMargins(18, 12, 18, 12)
        row.setSpacing(24)
        row.addWidget(self._current)
        row.addWidget(self._longest)
        row.addLayout(latest, 1)

    def show_streaks(self, streaks: Sequence[Streak], latest: Sequence[GameSummary]) -> None:
        current = streaks[-1] if streaks[-1].won else None
        record = longest(streaks, won=True)
        if current is None:
            outlook = translate("Statistics", "Your next win starts one")
        elif current is record:
            outlook = translate("Statistics", "Your longest so far")
        else:
            missing = length_of(record) - current.length + 1
            outlook = translate("Statistics", "%Ln more to beat the longest", "", missing)
        self._current.show_streak(length_of(current), outlook)
        if record:
            dates = formats.days_between(record.first_at, record.last_at)
        else:
            dates = translate("Statistics", "Still to come")
        self._longest.show_streak(length_of(record), dates)
        self._strip.show_games(latest)

    def paintEvent(self, event: QPaintEvent) -> None:
        felt = QLinearGradient(0, 0, self.width(), self.height())
        felt.setColorAt(0, QColor(DEEP_TEAL))
        felt.setColorAt(1, _GREEN)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(felt)
            painter.drawRoundedRect(self.rect(), RADIUS, RADIUS)
            unit, shadow = self.height(), faded(QColor("black"), 0.1)
            for from_right, height in ((4.0, 0.55), (1.6, 0.62), (3.2, 0.9)):
                box = QRectF(0, (1 - height) * unit, 2.3 * height * unit, height * unit)
                box.moveLeft(self.width() - from_right * unit)
                paint_pyramid(painter, box, faded(QColor(IVORY), 0.07), shadow)


class _StreakFigure(QWidget):
    def __init__(self, icon_name: str, title: str) -> None:
        super().__init__()
        self._icon_name = icon_name
        self._count, self._unit, self._note = heading(scale=2.9), QLabel(), Caption()
        column = QVBoxLayout(self)
        # Room to spare, so that the banner holds still when a filter changes its texts.
        column.addStrut(9 * self.fontMetrics().height())
        column.setContentsMargins(self._medal().toRect().width() + 12, 0, 0, 0)
        column.setSpacing(0)
        column.addWidget(Caption(title))
        column.addLayout(on_one_baseline(self._count, self._unit))
        column.addWidget(self._note)

    def show_streak(self, wins: int, note: str) -> None:
        self._count.setText(number(wins))
        self._unit.setText(translate("Statistics", "win(s) in a row", "", wins))
        self._note.setText(note)

    def paintEvent(self, event: QPaintEvent) -> None:
        gold, medal = tones_of(self.palette()).gold, self._medal()
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(faded(gold, 0.15))
            painter.drawEllipse(medal)
            inset = 0.22 * medal.width()
            paint_icon(painter, self._icon_name, medal.adjusted(inset, inset, -inset, -inset), gold)

    def _medal(self) -> QRectF:
        side = 3 * self.fontMetrics().height()
        return QRectF(0, (self.height() - side) / 2, side, side)
