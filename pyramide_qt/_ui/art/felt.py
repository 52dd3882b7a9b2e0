"""The cloth: scenery, or a pool of light with faint rays, and over either a fine grain."""

import math
import random
from functools import cache

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QRadialGradient

from pyramide_qt._options import SCENERIES, Felt
from pyramide_qt._ui.art.scenery import paint_scenery
from pyramide_qt._ui.art.theme import FELTS

_RAYS = 15
_RAY_SHADE = QColor(0, 0, 0, 13)
_GRAIN_SIDE = 64


def paint_felt(painter: QPainter, table: QRectF, felt: Felt) -> None:
    if felt in SCENERIES:
        paint_scenery(painter, table, felt.value)
    else:
        _paint_light(painter, table, felt)
    grain = _grain()
    grain.setDevicePixelRatio(painter.device().devicePixelRatioF())
    painter.fillRect(table, grain)


def _paint_light(painter: QPainter, table: QRectF, felt: Felt) -> None:
    colours = FELTS[felt]
    radius = math.hypot(table.width(), table.height())
    light = QRadialGradient(table.center(), 0.56 * radius)
    light.setColorAt(0.1, QColor(colours.centre))
    light.setColorAt(1, QColor(colours.edge))
    painter.fillRect(table, light)
    _paint_rays(painter, QPointF(table.center().x(), table.bottom()), radius)


def _paint_rays(painter: QPainter, sun: QPointF, length: float) -> None:
    painter.save()
    # Too faint to show their steps, and smoothing them would take fifty times as long.
    painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(_RAY_SHADE)
    wedge = math.pi / (2 * _RAYS - 1)
    for ray in range(_RAYS):
        angles = (2 * ray * wedge, (2 * ray + 1) * wedge)
        tips = [sun + QPointF(math.cos(angle), -math.sin(angle)) * length for angle in angles]
        painter.drawConvexPolygon([sun, *tips])
    painter.restore()


@cache
def _grain() -> QImage:
    """Return a tile of noise, which looks like cloth and hides the bands in the gradient."""
    faint = bytes(range(16)) * 16  # for each byte, its low half
    shades = random.Random(13).randbytes(_GRAIN_SIDE**2).translate(faint)
    image = QImage(shades, _GRAIN_SIDE, _GRAIN_SIDE, QImage.Format.Format_Alpha8)
    return image.convertToFormat(QImage.Format.Format_ARGB32_Premultiplied)
