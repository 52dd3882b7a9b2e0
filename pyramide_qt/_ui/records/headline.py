"""The headline of Statistics: the streak of each grade, and the latest games."""

from collections.abc import Sequence

from PySide6.QtCore import QPoint, QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QLinearGradient, QPainter, QPaintEvent, QPalette, QPen
from PySide6.QtWidgets import QGridLayout, QHBoxLayout, QLabel, QRadioButton, QVBoxLayout, QWidget

from pyramide_qt._control.session import Preferences
from pyramide_qt._engine.scoring import Grade
from pyramide_qt._store.figures import Figures, Streak
from pyramide_qt._store.history import GameSummary
from pyramide_qt._ui.records.chart import Canvas, Chart
from pyramide_qt._ui.records.marks import paint_result
from pyramide_qt._ui.theme import DEEP_TEAL, IVORY, Tones, faded, tones_of
from pyramide_qt._ui.widgets import GAP, RADIUS, Caption, heading, on_one_baseline
from pyramide_qt._words.formats import day_and_time_of, days_between, duration, number
from pyramide_qt._words.language import translate
from pyramide_qt._words.names import result_name, streak_name

_LATEST_GAMES = 20
_GREEN = QColor("#0d4a40")


class Headline(Canvas):
    """No filter touches it. It is the same felt in light and dark, as its palette says."""

    def __init__(self, figures: Figures, preferences: Preferences) -> None:
        super().__init__()
        self._preferences = preferences
        palette = QPalette()
        palette.setColor(QPalette.ColorRole.Window, _GREEN)
        palette.setColor(QPalette.ColorRole.WindowText, QColor(IVORY))
        self.tiles = [StreakTile(*each) for each in figures.streaks().of.items()]
        tiles = QHBoxLayout()
        for tile in self.tiles:
            tiles.addWidget(tile, 1)
            tile.clicked.connect(self._choose)
        strip = ResultStrip(figures.latest_games(_LATEST_GAMES))
        foot = QHBoxLayout()
        foot.setContentsMargins(4, 0, 0, 0)
        foot.addWidget(Caption(translate("Statistics", "Pick the streak that the table shows")), 1)
        foot.addSpacing(4 * GAP)
        foot.addWidget(Caption(strip.accessibleName()))
        foot.addWidget(strip)
        column = QVBoxLayout(self)
        column.setContentsMargins(GAP, GAP, GAP, 6)
        column.setSpacing(8)
        column.addLayout(tiles)
        column.addLayout(foot)
        for part in (self, *self.findChildren(QWidget)):  # under a style sheet, none inherits it
            part.setPalette(palette)
        self._mark_chosen()

    def paint(self, painter: QPainter, tones: Tones) -> None:
        felt = QLinearGradient(0, 0, self.width(), self.height())
        felt.setColorAt(0, QColor(DEEP_TEAL))
        felt.setColorAt(1, _GREEN)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(felt)
        painter.drawRoundedRect(self.rect(), RADIUS, RADIUS)

    def _choose(self) -> None:
        self._preferences.choose(streak=next(t.grade for t in self.tiles if t is self.sender()))
        self._mark_chosen()

    def _mark_chosen(self) -> None:
        for tile in self.tiles:
            tile.setChecked(tile.grade is self._preferences.options.streak)


class StreakTile(QRadioButton):
    """One grade's streaks, beside the marks of the wins that extend them."""

    def __init__(self, grade: Grade, streak: Streak) -> None:
        super().__init__()
        self.grade = grade
        self.setAutoExclusive(False)  # or Tab would stop at the chosen one only
        self.setBackgroundRole(QPalette.ColorRole.Window)  # or its labels get a button's ink
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        in_a_row = translate("Statistics", "in a row")
        longest = translate("Statistics", "Longest: {wins}").format(wins=number(streak.longest))
        dates = days_between(*streak.longest_dates) if streak.longest_dates else ""
        self._title, meaning = heading(streak_name(grade), 1.1), Caption(_meaning(grade))
        self._title.setIndent(round(1.3 * self.fontMetrics().height()))  # for the radio mark
        current = on_one_baseline(heading(number(streak.current), 2.7), QLabel(in_a_row))
        right, bottom = Qt.AlignmentFlag.AlignRight, Qt.AlignmentFlag.AlignBottom
        self._grid = grid = QGridLayout(self)
        grid.setContentsMargins(14, 10, 14, 6)
        grid.setVerticalSpacing(0)
        grid.addWidget(self._title, 0, 0, 1, 2)
        grid.addWidget(meaning, 1, 0, 1, 2)
        grid.addLayout(current, 2, 0, 2, 1)
        grid.addWidget(heading(longest), 2, 1, right | bottom)
        grid.addWidget(Caption(dates), 3, 1, right | Qt.AlignmentFlag.AlignTop)
        spoken = translate("Statistics", "{name}. Current streak: {wins}. {longest}")
        self.setAccessibleName(
            spoken.format(name=streak_name(grade), wins=number(streak.current), longest=longest)
        )
        use = translate("Statistics", "Space shows this streak on the table.")
        self.setAccessibleDescription(". ".join(filter(None, (dates, meaning.text(), use))))

    def sizeHint(self) -> QSize:
        return self._grid.sizeHint()

    def minimumSizeHint(self) -> QSize:
        return self._grid.minimumSize()

    def hitButton(self, point: QPoint) -> bool:
        return self.rect().contains(point)

    def paintEvent(self, event: QPaintEvent) -> None:
        tones, line = tones_of(self.palette()), self.fontMetrics().height()
        title = QRectF(self._title.geometry())
        by_key = self.window().testAttribute(Qt.WidgetAttribute.WA_KeyboardFocusChange)
        ink = tones.gold if self.isChecked() else tones.muted
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QPen(ink, 1.5) if self.isChecked() else QPen(faded(ink, 0.25), 1))
            if self.hasFocus() and by_key:
                painter.setPen(QPen(tones.text, 3))
            painter.setBrush(faded(tones.text, 0.08 if self.underMouse() else 0.04))
            painter.drawRoundedRect(QRectF(self.rect()).adjusted(1.5, 1.5, -1.5, -1.5), 8, 8)
            radio = QPointF(title.left() + 0.45 * line, title.center().y())
            painter.setPen(QPen(ink, 1.5))
            painter.drawEllipse(radio, 0.4 * line, 0.4 * line)
            if self.isChecked():
                painter.setBrush(ink)
                painter.drawEllipse(radio, 0.17 * line, 0.17 * line)
            card = QRectF(title.right() - 0.95 * line, title.top(), 0.95 * line, 1.25 * line)
            for grade in reversed(Grade):
                if grade >= self.grade:
                    _paint_card(painter, tones, card, grade)
                    card.translate(-1.15 * line, 0)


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
                painter.drawRoundedRect(card, 3, 3)
                continue
            _paint_card(painter, tones, card, self._wins[index])
            if index == self.active:
                painter.setPen(QPen(tones.text, 1.5))
                painter.drawRoundedRect(card.adjusted(-2.5, -2.5, 2.5, 2.5), 5, 5)

    def _places(self) -> int:
        return min(_LATEST_GAMES, (self.width() - 4) // self._pitch)


def _paint_card(painter: QPainter, tones: Tones, card: QRectF, win: Grade | None) -> None:
    dark = QColor(DEEP_TEAL)
    ground, ink = {
        None: (dark, tones.loss),
        Grade.ANY: (tones.muted, dark),
        Grade.UNAIDED: (tones.text, dark),
        Grade.CLEAN: (tones.gold, dark),
    }[win]
    painter.setPen(faded(ink, 0.6) if win is None else ground)
    painter.setBrush(ground)
    painter.drawRoundedRect(card, 3, 3)
    inset = 0.23 * card.width()
    paint_result(painter, win, card.adjusted(inset, 0, -inset, 0), ink)


def _meaning(grade: Grade) -> str:
    match grade:
        case Grade.ANY:
            return translate("Statistics", "With or without help")
        case Grade.UNAIDED:
            return translate("Statistics", "No hint or other help")
        case Grade.CLEAN:
            return translate("Statistics", "No help, undo or restart")


def _game_reading(game: GameSummary) -> str:
    if game.won:
        result = f"{result_name(game.win)}, {duration(game.seconds)}"
    else:
        result = translate("Statistics", "Lost with %Ln card(s) left", "", game.cards_left)
    return f"{result}\n{day_and_time_of(game.finished_at)}"
