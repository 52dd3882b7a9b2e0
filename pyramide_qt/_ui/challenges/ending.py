"""The journey's ending: sunrise at the source, over each stage's landmark and its stars."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QDialog, QGridLayout, QVBoxLayout, QWidget

from pyramide_qt._modes.journey import Journey
from pyramide_qt._options import Felt
from pyramide_qt._ui.art.scenery import paint_scenery
from pyramide_qt._ui.art.theme import chrome_style
from pyramide_qt._ui.challenges.nile import paint_landmark
from pyramide_qt._ui.challenges.page import NIGHT
from pyramide_qt._ui.parts.screens import Button, label
from pyramide_qt._ui.parts.speech import introduce
from pyramide_qt._ui.parts.widgets import size_to_font
from pyramide_qt._words.journey import ending_text, stage_stars, stages, stars_text
from pyramide_qt._words.language import translate

_CENTRED = Qt.AlignmentFlag.AlignHCenter
_STAGES_IN_A_ROW = 5


class _Landmark(QWidget):
    def __init__(self, stage: int) -> None:
        super().__init__()
        self._stage = stage
        self.setFixedSize(64, 52)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            paint_landmark(self._stage, NIGHT, painter, QRectF(self.rect()))


class EndingDialog(QDialog):
    def __init__(self, journey: Journey, parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle(translate("Journey", "The source of the Nile"))
        headline = translate("Journey", "You have reached the source!")
        self.setStyleSheet(chrome_style(Felt.FAIYUM))
        introduce(self, f"{headline} {ending_text()} {stars_text(journey)}")
        column, pictures = QVBoxLayout(self), QGridLayout()
        column.setContentsMargins(36, 22, 36, 14)
        for line in (
            label(headline, name="gold", size=2.2, bold=True, wrap=True),
            label(ending_text(), size=1.1, wrap=True),
            label(stars_text(journey), name="gold", size=1.4, bold=True),
        ):
            line.setAlignment(_CENTRED)
            column.addWidget(line)
        for index, stage in enumerate(stages()):
            row, place = divmod(index, _STAGES_IN_A_ROW)
            words = label(f"{stage.name}\n★ {journey.stars_in(index)}")
            words.setAlignment(_CENTRED)
            words.setAccessibleName(stage_stars(journey, index))
            pictures.addWidget(_Landmark(index), 2 * row, place, _CENTRED)
            pictures.addWidget(words, 2 * row + 1, place)
            pictures.setColumnStretch(place, 1)
        close = Button(translate("Statistics", "Close"), primary=True)
        close.clicked.connect(self.accept)
        column.addStretch()
        column.addLayout(pictures)
        column.addWidget(close, alignment=_CENTRED)
        size_to_font(self, 900, 650)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            paint_scenery(painter, QRectF(self.rect()), "source")
