"""The six pairs, shown with the player's own deck."""

import math

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPalette
from PySide6.QtWidgets import QGridLayout, QLayout, QVBoxLayout, QWidget

from pyramide_qt._engine.cards import Card
from pyramide_qt._options import Felt, Options
from pyramide_qt._ui import theme
from pyramide_qt._ui.art.cards import CARD_HEIGHT, CARD_WIDTH, paint_face
from pyramide_qt._ui.art.felt import paint_felt
from pyramide_qt._ui.help.lesson import cards
from pyramide_qt._ui.help.page import Page, round_corners
from pyramide_qt._ui.widgets import GAP, heading
from pyramide_qt._words.cards import card_names
from pyramide_qt._words.language import translate

_PAIRS = ("As Qh", "2d Jc", "3c Th", "4h 9s", "5s 8d", "6d 7c")
_COLUMNS = 3
_CARD_PITCH = 1.05 * CARD_WIDTH
_PAIR_WIDTH = _CARD_PITCH + CARD_WIDTH


class PairsPage(Page):
    def __init__(self, options: Options) -> None:
        super().__init__(
            translate("Help", "The six pairs"),
            translate("Help", "You will soon know them by heart. Only the king goes alone."),
        )
        cloth = _Cloth(options.felt)
        grid = QGridLayout(cloth)
        grid.setContentsMargins(3 * GAP, 2 * GAP, 3 * GAP, 2 * GAP)
        grid.setHorizontalSpacing(4 * GAP)
        for index, names in enumerate(_PAIRS):
            grid.addLayout(_captioned(cards(names), options), *divmod(index, _COLUMNS))
        self.column.addWidget(cloth, 1)


def _captioned(pair: tuple[Card, ...], options: Options) -> QLayout:
    caption = heading(" + ".join(str(card.rank) for card in pair), 1.3)
    caption.setAccessibleName(f"{card_names(pair)}: {caption.text()}")
    caption.setAlignment(Qt.AlignmentFlag.AlignCenter)
    ivory = QPalette()
    ivory.setColor(QPalette.ColorRole.WindowText, QColor(theme.IVORY))
    caption.setPalette(ivory)
    column = QVBoxLayout()
    column.setSpacing(4)
    column.addStretch()
    column.addWidget(_Pair(pair, options))
    column.addWidget(caption)
    column.addStretch()
    return column


class _Pair(QWidget):
    """Two cards side by side, as large as the width allows."""

    def __init__(self, pair: tuple[Card, ...], options: Options) -> None:
        super().__init__()
        self._pair = pair
        self._options = options

    def hasHeightForWidth(self) -> bool:
        return True

    def heightForWidth(self, width: int) -> int:
        return math.ceil(width * CARD_HEIGHT / _PAIR_WIDTH)

    def paintEvent(self, event: QPaintEvent) -> None:
        scale = min(self.width() / _PAIR_WIDTH, self.height() / CARD_HEIGHT)
        with QPainter(self) as painter:
            painter.translate((self.width() - scale * _PAIR_WIDTH) / 2, 0)
            painter.scale(scale, scale)
            for card in self._pair:
                paint_face(painter, card, self._options.deck, show_value=self._options.show_values)
                painter.translate(_CARD_PITCH, 0)


class _Cloth(QWidget):
    def __init__(self, felt: Felt) -> None:
        super().__init__()
        self._felt = felt

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            paint_felt(painter, QRectF(self.rect()), self._felt)
            round_corners(painter, self)
