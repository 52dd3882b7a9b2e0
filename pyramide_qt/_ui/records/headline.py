"""The headline of Statistics: the streak of each grade, and the latest games."""

from collections.abc import Sequence

from PySide6.QtCore import QPoint, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPalette, QPen, QResizeEvent
from PySide6.QtWidgets import QHBoxLayout, QLabel, QRadioButton, QSizePolicy, QVBoxLayout

from pyramide_qt._control.preferences import Preferences
from pyramide_qt._engine.scoring import Grade
from pyramide_qt._store.figures import Figures, Streak
from pyramide_qt._store.history import GameSummary
from pyramide_qt._ui.art.icons import paint_icon
from pyramide_qt._ui.art.theme import Tones, faded, tones_of
from pyramide_qt._ui.parts.widgets import GAP, Caption, heading, on_one_baseline
from pyramide_qt._ui.records.chart import Chart
from pyramide_qt._ui.records.marks import paint_token
from pyramide_qt._ui.records.parts import Banner, Canvas
from pyramide_qt._words.formats import day_and_time_of, days_between, duration, number
from pyramide_qt._words.language import translate
from pyramide_qt._words.names import result_name, streak_meaning, streak_name

_LATEST_GAMES = 15
_FLAME = "#e0664a"
_WIDE = 44  # in lines of text. In a narrower headline the strip goes without its name.


class Headline(Banner):
    """The three streaks, each with what ends it. No filter touches them."""

    def __init__(self, figures: Figures, preferences: Preferences) -> None:
        super().__init__()
        self._preferences = preferences
        self._tiles = [StreakTile(*each) for each in figures.streaks().of.items()]
        tiles = QHBoxLayout()
        tiles.setSpacing(0)
        for tile in self._tiles:
            tiles.addWidget(tile, 1)
            tile.clicked.connect(self._choose)
        self._outlook = QLabel(wordWrap=True)
        self._outlook.setMinimumWidth(7 * self.fontMetrics().height())
        loss = translate("Statistics", "Giving up a game that you have begun is a loss.")
        shown = translate("Statistics", "The table shows the streak that you choose here.")
        note = Caption(f"{loss} {shown}", wrap=True)
        note.setContentsMargins(GAP + 2, 0, GAP, 0)
        strip = ResultStrip(figures.latest_games(_LATEST_GAMES))
        self._strip_name = Caption(strip.accessibleName())
        self._strip_name.setMinimumWidth(1)  # it is gone before the room is
        foot = QHBoxLayout()
        foot.setContentsMargins(GAP + 2, 0, GAP, 0)
        foot.addWidget(self._outlook, 1)
        foot.addWidget(self._strip_name)
        foot.addWidget(strip)
        column = QVBoxLayout(self)
        column.setContentsMargins(GAP, GAP, GAP, GAP)
        column.addLayout(tiles)
        column.addWidget(note)
        column.addLayout(foot)
        self.cover(preferences.options.felt)
        self._mark_chosen()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._strip_name.setVisible(self.width() >= _WIDE * self.fontMetrics().height())
        share = (self.width() - 2 * GAP) // len(self._tiles)
        medals_fit = all(tile.width_with_medal <= share for tile in self._tiles)
        for tile in self._tiles:
            tile.medal.setVisible(medals_fit)

    def _choose(self) -> None:
        self._preferences.choose(streak=next(t.grade for t in self._tiles if t is self.sender()))
        self._mark_chosen()

    def _mark_chosen(self) -> None:
        for tile in self._tiles:
            tile.setChecked(tile.grade is self._preferences.options.streak)
            if tile.isChecked():
                self._outlook.setText(tile.outlook)


class StreakTile(QRadioButton):
    """One grade's streaks. The chosen one is that which the table shows."""

    def __init__(self, grade: Grade, streak: Streak) -> None:
        super().__init__()
        self.grade, self.outlook = grade, _outlook(streak)
        self.setAutoExclusive(False)  # or Tab would stop at the chosen one only
        self.setBackgroundRole(QPalette.ColorRole.Window)  # or its labels get a button's ink
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Preferred)
        longest = translate("Statistics", "Longest: {wins}").format(wins=number(streak.longest))
        self.medal = _Medal(grade)
        self._words = words = QVBoxLayout()
        words.setSpacing(0)
        words.addWidget(heading(streak_name(grade), wrap=True))
        words.addLayout(on_one_baseline(heading(number(streak.current), 3), QLabel(longest)))
        words.addWidget(Caption(streak_meaning(grade), wrap=True))
        words.addStretch()
        self._row = QHBoxLayout(self)
        self._row.setContentsMargins(GAP + 2, GAP, 4, GAP)
        self._row.setSpacing(GAP + 4)
        self._row.addWidget(self.medal)
        self._row.addLayout(words, 1)
        self.medal.hide()

        self.setAccessibleName(f"{streak_name(grade)}: {number(streak.current)}. {longest}")
        if streak.longest_dates:
            longest += f" ({days_between(*streak.longest_dates)})"
        more = f"{streak_meaning(grade)}\n{longest}.\n"
        self.setToolTip(more.strip())
        use = translate("Statistics", "Space shows this streak on the table.")
        self.setAccessibleDescription(f"{self.outlook}. {more}{use}")

    def sizeHint(self) -> QSize:
        return self._row.sizeHint()

    def minimumSizeHint(self) -> QSize:
        return self._words.minimumSize().grownBy(self._row.contentsMargins())

    @property
    def width_with_medal(self) -> int:
        return self.minimumSizeHint().width() + self._row.spacing() + self.medal.width()

    def hitButton(self, point: QPoint) -> bool:
        return self.rect().contains(point)

    def paintEvent(self, event: QPaintEvent) -> None:
        tones = tones_of(self.palette())
        by_key = self.window().testAttribute(Qt.WidgetAttribute.WA_KeyboardFocusChange)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            if self.hasFocus() and by_key:
                painter.setPen(QPen(tones.gold if self.isChecked() else tones.text, 3))
            else:
                painter.setPen(QPen(faded(tones.gold, 0.9 * self.isChecked()), 1))
            painter.setBrush(faded(tones.text, 0.05 * (self.isChecked() or self.underMouse())))
            painter.drawRoundedRect(QRectF(self.rect()).adjusted(1.5, 1.5, -1.5, -1.5), 8, 8)


class _Medal(Canvas):
    """A grade's mark, or for all wins the table's own sign for a streak."""

    def __init__(self, grade: Grade) -> None:
        super().__init__()
        self._grade = grade
        self.setFixedSize(QSize(1, 1) * round(2.8 * self.fontMetrics().height()))

    def paint(self, painter: QPainter, tones: Tones) -> None:
        disc = QRectF(self.rect()).adjusted(1, 1, -1, -1)
        face, inset = disc.adjusted(3, 3, -3, -3), 0.23 * disc.width()
        painter.setPen(faded(tones.gold, 0.6))
        painter.drawEllipse(disc)
        if self._grade is Grade.ANY:
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(QColor(_FLAME))
            painter.drawEllipse(face)
            paint_icon(painter, "streak", disc.adjusted(inset, inset, -inset, -inset), tones.text)
        else:
            paint_token(painter, tones, face, self._grade, face.width() / 2)


class ResultStrip(Chart):
    """A little card for each game, the newest on the right. It shows as many as fit."""

    def __init__(self, games: Sequence[GameSummary]) -> None:
        super().__init__(translate("Statistics", "Latest games"))
        self._wins = [game.win for game in games]
        self._pitch = round(1.4 * self.fontMetrics().height())
        self.setFixedHeight(round(1.3 * self._pitch) + 4)
        results = ", ".join(map(result_name, reversed(self._wins)))
        self.set_readings(
            [_game_reading(game) for game in games],
            translate("Statistics", "Newest first: {results}.").format(results=results),
        )

    def sizeHint(self) -> QSize:
        return QSize(_LATEST_GAMES * self._pitch + 4, self.height())

    def minimumSizeHint(self) -> QSize:
        return QSize(5 * self._pitch, self.height())

    def reachable(self) -> range:
        return range(len(self._wins))[-self._places() :]

    def area_of(self, index: int) -> QRectF:
        left = self.width() - 2 - (max(len(self._wins), self._places()) - index) * self._pitch
        return QRectF(left, 2, self._pitch, self.height() - 4)

    def paint(self, painter: QPainter, tones: Tones) -> None:
        for index in (*self.reachable(), *range(len(self._wins), self._places())):
            card = self.area_of(index).adjusted(2.5, 2.5, -2.5, -2.5)
            if index >= len(self._wins):  # a game to come
                painter.setPen(QPen(faded(tones.text, 0.3), 1, Qt.PenStyle.DotLine))
                painter.setBrush(Qt.BrushStyle.NoBrush)
                painter.drawRoundedRect(card, 3, 3)
                continue
            paint_token(painter, tones, card, self._wins[index], 3)
            if index == self.active:
                painter.setPen(QPen(tones.text, 1.5))
                painter.setBrush(Qt.BrushStyle.NoBrush)
                painter.drawRoundedRect(card.adjusted(-2.5, -2.5, 2.5, 2.5), 5, 5)

    def _places(self) -> int:
        return min(_LATEST_GAMES, (self.width() - 4) // self._pitch)


def _outlook(streak: Streak) -> str:
    if not streak.current:
        return translate("Statistics", "Your next win starts a streak")
    if (missing := streak.longest_earlier + 1 - streak.current) > 0:
        return translate("Statistics", "%Ln more to beat your record", "", missing)
    return translate("Statistics", "Your longest streak so far")


def _game_reading(game: GameSummary) -> str:
    if game.won:
        result = f"{result_name(game.win)}, {duration(game.seconds)}"
    else:
        result = translate("Statistics", "Lost with %Ln card(s) left", "", game.cards_left)
    return f"{result}\n{day_and_time_of(game.finished_at)}"
