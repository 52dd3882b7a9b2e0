"""What the pages share: a column at the side, with stars, a button to play, and honours."""

from collections.abc import Callable, Iterable, Mapping
from typing import TypeVar

from PySide6.QtCore import QEasingCurve, QPointF, QRectF, Qt, QVariantAnimation, Signal
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen, QRadialGradient
from PySide6.QtWidgets import QHBoxLayout, QLabel, QPushButton, QVBoxLayout, QWidget

from pyramide_qt._control.session import Session
from pyramide_qt._modes.mode import Mode
from pyramide_qt._options import Pace
from pyramide_qt._ui.art.icons import paint_icon
from pyramide_qt._ui.art.stars import paint_star
from pyramide_qt._ui.art.theme import GOLD, IVORY, faded, tones_of
from pyramide_qt._ui.parts.speech import announce
from pyramide_qt._ui.parts.widgets import GAP, RADIUS, Caption, Scroller, Surface, heading
from pyramide_qt._words.language import translate
from pyramide_qt._words.stars import star_rule

T = TypeVar("T")
Emblem = Callable[[QPainter, QRectF], None]

NIGHT = "#142a66"
_SIDE_CHARACTERS = 42
_HONOUR_LINES = 5
_RAYS = 16
_RISING_MS = 900


class ChallengePage(QWidget):
    """A calendar or a map to choose from, and beside it what is chosen."""

    play_requested = Signal(object)  # a date, a new GameRecord, or the step that a mode takes

    def __init__(self, session: Session) -> None:
        super().__init__()
        self.session = session
        self.honour = Honour(moves=session.preferences.options.pace is not Pace.INSTANT)
        self.play_button = QPushButton()
        self.footnote = ""  # one line, for the foot of the dialog
        self.tab_stops: list[QWidget] = []
        self._stars = [_StarLine() for _ in range(3)]

    def focus_choice(self) -> None:
        """Give the focus to what is chosen. A focus proxy would make the page a stop for Tab."""
        self.play_button.setFocus()

    def lay_out(self, choice: QWidget, side: Iterable[QWidget]) -> Scroller:
        """Each half scrolls where it lacks room. Returns the scroller of `choice`."""
        body = QWidget()
        scroller = Scroller(body)
        scroller.setFixedWidth(_SIDE_CHARACTERS * self.fontMetrics().horizontalAdvance("0"))
        column, row = QVBoxLayout(body), QHBoxLayout(self)
        for layout in (column, row):
            layout.setContentsMargins(0, 0, 0, 0)
            layout.setSpacing(GAP)
        for part in (self.honour, *side):
            column.addWidget(part)
        row.addWidget(main := Scroller(choice), 1)
        row.addWidget(scroller)
        return main

    def card_of_choice(self, lines: Iterable[QLabel], note: QLabel, *more: QPushButton) -> Surface:
        """The lines, the three stars, the note and the buttons. It takes the spare height."""
        card, buttons = Surface(), QHBoxLayout()
        for group in (lines, self._stars, [Caption(star_rule(), wrap=True)], [note]):
            for line in group:
                card.column.addWidget(line)
            card.column.addSpacing(6)
        card.column.addStretch()
        card.column.addLayout(buttons)
        buttons.setSpacing(6)
        for each in (self.play_button, *more):
            buttons.addWidget(each)
        policy = card.sizePolicy()
        policy.setVerticalStretch(1)
        card.setSizePolicy(policy)
        return card

    def show_stars(self, goals: Iterable[str], earned: Iterable[bool], symbol: str = "") -> None:
        """Show what each star takes, and beside the feat its symbol from the calendar."""
        self._stars[1].symbol = symbol
        for line, goal, is_earned in zip(self._stars, goals, earned, strict=True):
            line.show_star(goal, is_earned)

    def invite(self, mode: Mode, entry: str, *, is_won: bool) -> None:
        """Name the button for what it does with the chosen entry."""
        begun = self.session.controller.unfinished(mode.name, entry)
        if begun and (begun.started or not begun.waits):
            self.play_button.setText(translate("Daily", "C&ontinue"))
        elif is_won:
            self.play_button.setText(translate("Daily", "&Play again"))
        else:
            self.play_button.setText(translate("Daily", "&Play"))

    def present_honour(self, emblem: Emblem, title: str, text: str) -> None:
        self.honour.present(emblem, title, text)
        announce(self.honour, f"{title} {text}")

    def first_not_honoured(self, setting: str, earned: Mapping[str, T]) -> T | None:
        """Find something earned that is new. The setting keeps the names of all the rest."""
        store = self.session.store
        honoured = store.settings.get(setting, "").split()
        store.remember({setting: " ".join(earned)})
        return next((each for name, each in earned.items() if name not in honoured), None)


class Honour(Surface):
    """A new medal or a finished stage, rising in the sun. It is hidden until there is one."""

    def __init__(self, *, moves: bool) -> None:
        super().__init__()
        self._emblem: Emblem = lambda painter, box: None
        self._title, self._text = heading(scale=1.3), QLabel()
        self._side = _HONOUR_LINES * self.fontMetrics().height()
        self.setMinimumHeight(self._side)
        self.column.setContentsMargins(self._side + 8, 8, 10, 8)
        self.column.setAlignment(Qt.AlignmentFlag.AlignVCenter)
        for line, colour in ((self._title, GOLD), (self._text, IVORY)):
            line.setWordWrap(True)
            line.setStyleSheet(f"color: {colour}")
            self.column.addWidget(line)
        self._rising = QVariantAnimation(self, startValue=0.0, endValue=1.0)
        self._rising.setDuration(_RISING_MS if moves else 0)
        self._rising.setEasingCurve(QEasingCurve.Type.OutBack)
        self._rising.valueChanged.connect(self.update)
        self.hide()

    def present(self, emblem: Emblem, title: str, text: str) -> None:
        self._emblem = emblem
        self._title.setText(title)
        self._text.setText(text)
        self.show()
        self._rising.start()

    def paintEvent(self, event: QPaintEvent) -> None:
        side = self._side
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QPen(QColor(GOLD), 1.5))
            painter.setBrush(QColor(NIGHT))
            painter.drawRoundedRect(self.rect().adjusted(1, 1, -1, -1), RADIUS, RADIUS)
            painter.translate(side / 2 + 4, self.height() / 2)
            painter.scale(self._rising.currentValue(), self._rising.currentValue())
            paint_sun(painter, QPointF(), 0.52 * side, QColor(GOLD))
            self._emblem(painter, QRectF(-0.38 * side, -0.38 * side, 0.76 * side, 0.76 * side))


def paint_sun(painter: QPainter, centre: QPointF, radius: float, colour: QColor) -> None:
    """Rays that fade outwards, behind what has been earned."""
    glow = QRadialGradient(centre, radius)
    glow.setStops([(0.45, colour), (1, faded(colour, 0))])
    disc = QRectF(centre.x() - radius, centre.y() - radius, 2 * radius, 2 * radius)
    angle = 360 * 16 // _RAYS  # Qt counts in sixteenths of a degree
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(glow)
    for ray in range(_RAYS):
        painter.drawPie(disc, ray * angle - angle // 4, angle // 2)


class _StarLine(QLabel):
    """A star, earned or not, followed by the goal that earns it."""

    def __init__(self) -> None:
        super().__init__(wordWrap=True)
        self._is_earned = False
        self.symbol = ""  # the name of an icon, to stand at the right
        indent = round(1.4 * self.fontMetrics().height())
        self.setContentsMargins(indent, 1, indent, 2)

    def show_star(self, goal: str, is_earned: bool) -> None:
        self._is_earned = is_earned
        state = translate("Play", "Earned") if is_earned else translate("Play", "Not earned")
        self.setText(goal)
        self.setAccessibleName(f"{goal}: {state}")
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        tones, side = tones_of(self.palette()), self.fontMetrics().height()
        fill = tones.gold if self._is_earned else None
        with QPainter(self) as painter:
            paint_star(painter, tones, QPointF(side / 2, 1 + side / 2), side, fill)
            if self.symbol:
                paint_icon(
                    painter, self.symbol, QRectF(self.width() - side, 1, side, side), tones.gold
                )
