"""The latest games as a row of wins and losses."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPen
from PySide6.QtWidgets import QSizePolicy, QWidget

from pyramide_qt._store.history import GameSummary
from pyramide_qt._ui.records import formats
from pyramide_qt._ui.records.chart import Chart
from pyramide_qt._ui.records.shapes import paint_result
from pyramide_qt._ui.theme import DEEP_TEAL, Tones, faded
from pyramide_qt._words.language import translate
from pyramide_qt._words.names import duration

LATEST_GAMES = 20


class ResultStrip(Chart):
    """A little card for each game, the newest on the right. It shows as many as fit."""

    def __init__(self, card: QWidget) -> None:
        super().__init__(translate("Statistics", "Latest games"), card)
        self._won: list[bool] = []
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)

    def show_games(self, games: Sequence[GameSummary]) -> None:
        self._won = [game.won for game in games]
        results = ", ".join(formats.result_name(won) for won in reversed(self._won))
        self.set_readings(
            [_game_reading(game) for game in games],
            translate("Statistics", "Newest first: {results}.").format(results=results),
        )

    def minimumSizeHint(self) -> QSize:
        return QSize(5 * self._pitch(), round(1.3 * self._pitch()) + 6)

    def sizeHint(self) -> QSize:
        return self.minimumSizeHint()

    def reachable(self) -> range:
        return range(len(self._won))[-self._places() :]

    def area_of(self, index: int) -> QRectF:
        left = self.width() - 2 - (max(len(self._won), self._places()) - index) * self._pitch()
        return QRectF(left, 2, self._pitch(), self.height() - 4)

    def paint(self, painter: QPainter, tones: Tones) -> None:
        painter.setPen(QPen(faded(tones.text, 0.3), 1, Qt.PenStyle.DotLine))
        for to_come in range(len(self._won), self._places()):
            painter.drawRoundedRect(self._card(to_come), 3, 3)
        for index in self.reachable():
            won, card = self._won[index], self._card(index)
            edge = tones.gold if won else faded(tones.loss, 0.6)
            painter.setPen(QPen(tones.text, 2) if index == self.active else QPen(edge, 1))
            painter.setBrush(tones.gold if won else QColor(DEEP_TEAL))
            painter.drawRoundedRect(card, 3, 3)
            inset = 0.25 * card.width()
            mark = card.adjusted(inset, 0, -inset, 0)
            paint_result(painter, won, mark, QColor(DEEP_TEAL) if won else tones.loss)

    def _card(self, index: int) -> QRectF:
        return self.area_of(index).adjusted(2.5, 2.5, -2.5, -2.5)

    def _places(self) -> int:
        return min(LATEST_GAMES, (self.width() - 4) // self._pitch())

    def _pitch(self) -> int:
        return round(1.5 * self.fontMetrics().height())


def _game_reading(game: GameSummary) -> str:
    if not game.won:
        result = translate("Statistics", "Lost with %Ln card(s) left", "", game.cards_left)
    elif game.helped:
        result = translate("Statistics", "Won with help in {time}")
    else:
        result = translate("Statistics", "Won in {time}")
    when = formats.day_and_time_of(game.finished_at)
    return f"{result.format(time=duration(game.seconds))} · {when}"
