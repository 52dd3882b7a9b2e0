"""Render the application's icon in the formats of the three systems."""

import struct

from project import ICONS, PROJECT
from PySide6.QtCore import QBuffer, Qt
from PySide6.QtGui import QImage, QImageWriter, QPainter
from PySide6.QtSvg import QSvgRenderer

_SOURCE = PROJECT / "resources" / "icons" / "pyramide.svg"
_NIGHT = "#101d45"
_SIDES = (16, 24, 32, 48, 64, 128, 256)
_ICNS_SIDES = {b"ic11": 32, b"ic12": 64, b"ic07": 128, b"ic08": 256, b"ic09": 512, b"ic10": 1024}


def main() -> None:
    ICONS.mkdir(parents=True, exist_ok=True)
    for side in _SIDES:
        (ICONS / f"{side}x{side}.png").write_bytes(png(side))
    # Qt can write both formats, but with only one size in each.
    (ICONS / "pyramide.ico").write_bytes(ico())
    (ICONS / "pyramide.icns").write_bytes(icns())
    installer_picture().save(str(ICONS / "installer.bmp"))


def png(side: int) -> bytes:
    image = QImage(side, side, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(Qt.GlobalColor.transparent)
    with QPainter(image) as painter:
        QSvgRenderer(str(_SOURCE)).render(painter)
    buffer = QBuffer()
    QImageWriter(buffer, b"png").write(image)
    return bytes(buffer.data().data())


def installer_picture() -> QImage:
    """The icon on dark blue, at twice the size that NSIS shows."""
    image = QImage(328, 628, QImage.Format.Format_RGB888)
    image.fill(_NIGHT)
    with QPainter(image) as painter:
        painter.drawImage(44, 150, QImage.fromData(png(240)))
    return image


def ico() -> bytes:
    header = struct.pack("<3H", 0, 1, len(_SIDES))
    entry = struct.Struct("<4B2H2I")
    start = len(header) + entry.size * len(_SIDES)
    images = b""
    for side in _SIDES:
        image = png(side)
        side_byte = side % 256  # 0 stands for 256
        header += entry.pack(side_byte, side_byte, 0, 0, 1, 32, len(image), start + len(images))
        images += image
    return header + images


def icns() -> bytes:
    def chunk(kind: bytes, body: bytes) -> bytes:
        return struct.pack(">4sI", kind, 8 + len(body)) + body

    return chunk(b"icns", b"".join(chunk(kind, png(side)) for kind, side in _ICNS_SIDES.items()))


if __name__ == "__main__":
    main()
