"""SVG drawings, the application's icon, and line icons that owe nothing to the desktop's theme."""

from functools import cache, lru_cache

from PySide6.QtCore import QRect, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QIcon, QIconEngine, QPainter, QPixmap
from PySide6.QtSvg import QSvgRenderer
from shiboken6 import isValid

from pyramide_qt._paths import RESOURCES


@lru_cache(maxsize=256)
def load_svg(name: str, *swaps: tuple[str, str]) -> QSvgRenderer:
    """The drawing `name`, with each (written, wanted) colour swapped.

    Qt cannot restyle a drawing once it is parsed, so the swap is made in the text.
    """
    source = (RESOURCES / f"{name}.svg").read_text(encoding="utf-8")
    for written, wanted in swaps:
        source = source.replace(written, wanted)
    return QSvgRenderer(source.encode())


def load_tinted(name: str, colour: str) -> QSvgRenderer:
    return load_svg(name, ("currentColor", colour))


_DISABLED = QColor(0, 0, 0, 97)
# PySide frees what clone() returns although Qt goes on using it, so the clones are held here.
_clones: list[QIconEngine] = []


@cache  # each new QIcon would leave its own pixmaps in Qt's cache
def app_icon() -> QIcon:
    return QIcon(str(RESOURCES / "icons" / "pyramide.svg"))


def icon(name: str, colour: QColor) -> QIcon:
    """The line icon `name`, drawn afresh for each size and pixel ratio."""
    return QIcon(_LineIconEngine(name, colour))


def paint_icon(painter: QPainter, name: str, rect: QRectF, colour: QColor) -> None:
    """Paint the line icon `name` in the middle of `rect`, as large as fits."""
    side = min(rect.width(), rect.height())
    square = QRectF(0, 0, side, side)
    square.moveCenter(rect.center())
    painter.save()
    painter.setOpacity(painter.opacity() * colour.alphaF())
    load_tinted(f"icons/{name}", colour.name()).render(painter, square)
    painter.restore()


class _LineIconEngine(QIconEngine):
    def __init__(self, name: str, colour: QColor) -> None:
        super().__init__()
        self._name = name
        self._colour = QColor(colour)
        self._pixmaps: dict[tuple[int, int, QIcon.Mode], QPixmap] = {}

    def clone(self) -> QIconEngine:
        clone = _LineIconEngine(self._name, self._colour)
        _clones[:] = [*filter(isValid, _clones), clone]
        return clone

    def paint(self, painter: QPainter, rect: QRect, mode: QIcon.Mode, state: QIcon.State) -> None:
        size = rect.size() * painter.device().devicePixelRatioF()
        painter.drawPixmap(rect, self.pixmap(size, mode, state))

    def pixmap(self, size: QSize, mode: QIcon.Mode, state: QIcon.State) -> QPixmap:
        key = (size.width(), size.height(), mode)
        if key not in self._pixmaps:
            self._pixmaps[key] = pixmap = QPixmap(size)
            pixmap.fill(Qt.GlobalColor.transparent)
            if not pixmap.isNull():
                with QPainter(pixmap) as painter:
                    paint_icon(painter, self._name, QRectF(pixmap.rect()), self._colour)
                    if mode is QIcon.Mode.Disabled:  # as a whole, or overlaps would show
                        painter.setCompositionMode(
                            painter.CompositionMode.CompositionMode_DestinationIn
                        )
                        painter.fillRect(pixmap.rect(), _DISABLED)
        return self._pixmaps[key]
