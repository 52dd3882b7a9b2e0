"""Composes the faces and the backs of the cards from their SVG parts."""

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QLinearGradient, QPainter, QPen
from PySide6.QtSvg import QSvgRenderer

from pyramide_qt._engine.cards import ACE, JACK, KING, QUEEN, Card, Suit
from pyramide_qt._options import Back, Options
from pyramide_qt._ui.art.icons import load_svg, load_tinted
from pyramide_qt._ui.art.theme import INK, IVORY

_EDGE = "#a89a78"
SANDSTONE = "#e0d2ab"

_TWO_INKS = {
    Suit.CLUBS: INK,
    Suit.DIAMONDS: "#bd2420",
    Suit.HEARTS: "#bd2420",
    Suit.SPADES: INK,
}
_FOUR_INKS = _TWO_INKS | {Suit.CLUBS: "#0d7038", Suit.DIAMONDS: "#1653bd"}

# Ground, shade and accent. The back is drawn in lapis, and the others replace its colours.
_BACK_COLOURS = {
    Back.LAPIS: ("#1f4396", "#142a66", "#45b8b4"),
    Back.CARNELIAN: ("#a82c24", "#701819", "#ee9a62"),
    Back.MALACHITE: ("#14805a", "#0a4c39", "#8fd8b0"),
    Back.ONYX: ("#2e303c", "#15161d", "#c9503a"),
}


def ink(suit: Suit, options: Options) -> str:
    return (_FOUR_INKS if options.four_colours else _TWO_INKS)[suit]


_LEFT, _CENTRE, _RIGHT = 64, 125, 186
_TOP, _BOTTOM = 134, 300

# For each rank: the size of a pip, the rows of the side columns and the rows of the middle one.
# A row runs from 0 at the top to 1 at the bottom.
_LAYOUTS: dict[int, tuple[int, tuple[float, ...], tuple[float, ...]]] = {
    2: (70, (), (0.1, 0.9)),
    3: (62, (), (0.04, 0.5, 0.96)),
    4: (62, (0.06, 0.94), ()),
    5: (60, (0.05, 0.95), (0.5,)),
    6: (56, (0.02, 0.5, 0.98), ()),
    7: (54, (0.02, 0.5, 0.98), (0.26,)),
    8: (54, (0.02, 0.5, 0.98), (0.26, 0.74)),
    9: (47, (0, 1 / 3, 2 / 3, 1), (0.5,)),
    10: (47, (0, 1 / 3, 2 / 3, 1), (1 / 6, 5 / 6)),
}


def _pips(rank: int) -> list[tuple[QRectF, bool]]:
    """The box of each pip, and whether it stands on its head."""
    size, side_rows, middle_rows = _LAYOUTS[rank]
    places = [(x, row) for x in (_LEFT, _RIGHT) for row in side_rows]
    places += [(_CENTRE, row) for row in middle_rows]
    return [
        (QRectF(x - size / 2, _TOP + row * (_BOTTOM - _TOP) - size / 2, size, size), row > 0.5)
        for x, row in places
    ]


CARD_WIDTH = 250
CARD_HEIGHT = 350
CORNER_RADIUS = 16
# A covered card shows at least this much, so all that identifies it lies above.
STRIP_HEIGHT = 120
CHIP = QSizeF(38, 46)

_CARD = QRectF(0, 0, CARD_WIDTH, CARD_HEIGHT)
_PANEL = QRectF(15, 97, 220, 240)
_RANK_NAMES = {ACE: "ace", JACK: "jack", QUEEN: "queen", KING: "king"}


def paint_face(
    painter: QPainter, card: Card, options: Options, *, is_covered: bool = False
) -> None:
    """Paint `card` into (0, 0, CARD_WIDTH, CARD_HEIGHT).

    A covered one is plain sandstone under its index, so no art shows in the gaps of the pyramid.
    """
    colour = ink(card.suit, options)
    with_value = options.show_values and card.rank in _RANK_NAMES
    painter.save()
    _paint_paper(painter, _sandstone() if is_covered else QColor(IVORY))
    if options.large_print:
        _paint_large_index(painter, card, colour, with_value)
    else:
        _paint_index(painter, card, colour)
    if not is_covered:
        (_paint_large_panel if options.large_print else _paint_panel)(painter, card, colour)
    if with_value:
        _paint_value(painter, card.rank, colour)
    painter.restore()


def paint_chip(painter: QPainter, card: Card | None, options: Options, *, is_free: bool) -> None:
    """Paint a small card of the size CHIP. None lies face down."""
    chip = QRectF(QPointF(), CHIP)
    painter.setPen(Qt.PenStyle.NoPen)
    if card is None:
        painter.setBrush(QColor(_EDGE))
        painter.drawRoundedRect(chip, 5, 5)
        painter.setBrush(QColor(_BACK_COLOURS[options.back][1]))
        painter.drawRoundedRect(chip.adjusted(1.5, 1.5, -1.5, -1.5), 4, 4)
        painter.setBrush(QColor(_EDGE))
        corners = ((0, -6), (4, 0), (0, 6), (-4, 0))
        painter.drawPolygon([chip.center() + QPointF(*corner) for corner in corners])
        return
    colour = ink(card.suit, options)
    painter.setBrush(QColor(IVORY if is_free else SANDSTONE))
    painter.drawRoundedRect(chip, 5, 5)
    paint_rank(painter, card.rank, colour, QPointF(chip.center().x(), 16), 22)
    _suit(card.suit, colour).render(painter, QRectF(chip.center().x() - 6.5, 30, 13, 13))


def paint_rank(painter: QPainter, rank: int, colour: str, centre: QPointF, height: float) -> None:
    glyph, scale = _rank(rank, colour), height / 100
    corner = centre - QPointF(glyph.viewBoxF().width() * scale, height) / 2
    _paint_glyph(painter, glyph, corner, scale)


def paint_back(painter: QPainter, back: Back) -> None:
    """Paint a face-down card into (0, 0, CARD_WIDTH, CARD_HEIGHT)."""
    swaps = zip(_BACK_COLOURS[Back.LAPIS], _BACK_COLOURS[back], strict=True)
    painter.save()
    _paint_paper(painter, QColor(IVORY))
    load_svg("cards/back", *swaps).render(painter, _CARD)
    painter.restore()


def _sandstone() -> QLinearGradient:
    """Return a covered card's paper, which darkens towards the cards that cover it."""
    shade = QLinearGradient(0, 0, 0, CARD_HEIGHT)
    shade.setColorAt(0.2, QColor(SANDSTONE))
    shade.setColorAt(1, QColor("#a8966a"))
    return shade


def _paint_paper(painter: QPainter, paper: QColor | QLinearGradient) -> None:
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(QPen(QColor(_EDGE), 1.5))
    painter.setBrush(paper)
    inset = painter.pen().widthF() / 2
    radius = CORNER_RADIUS - inset
    painter.drawRoundedRect(_CARD.adjusted(inset, inset, -inset, -inset), radius, radius)


def _paint_index(painter: QPainter, card: Card, colour: str) -> None:
    _paint_glyph(painter, _rank(card.rank, colour), QPointF(17, 13), 0.73)
    _suit(card.suit, colour).render(painter, QRectF(164, 14, 72, 72))


def _paint_panel(painter: QPainter, card: Card, colour: str) -> None:
    if card.rank >= JACK:
        figure = f"{_RANK_NAMES[card.rank]}-{card.suit.name.lower()}"
        load_svg(f"cards/courts/{figure}").render(painter, _PANEL)
    elif card.rank == ACE:
        _paint_ace(painter, card.suit, colour)
    else:
        load_svg("cards/ornaments/frame").render(painter, _PANEL)
        _paint_pips(painter, card, colour)


def _paint_ace(painter: QPainter, suit: Suit, colour: str) -> None:
    if suit is Suit.SPADES:
        box = QRectF(69, 156, 112, 112)
        load_svg("cards/ornaments/ace-of-spades").render(painter, _PANEL)
        _suit(suit, colour).render(painter, box)
        load_svg("cards/ornaments/spade-inlay").render(painter, box)
    else:
        # A heart is top-heavy and a club the opposite; each is nudged to look centred.
        drop = {Suit.HEARTS: 6, Suit.CLUBS: -4}.get(suit, 0)
        load_tinted("cards/ornaments/ace", colour).render(painter, _PANEL)
        _suit(suit, colour).render(painter, QRectF(74, 153 + drop, 102, 102))


def _paint_pips(painter: QPainter, card: Card, colour: str) -> None:
    pip = _suit(card.suit, colour)
    for box, inverted in _pips(card.rank):
        painter.save()
        if inverted:
            painter.translate(box.center() * 2)
            painter.rotate(180)
        pip.render(painter, box)
        painter.restore()


def _paint_large_index(painter: QPainter, card: Card, colour: str, with_value: bool) -> None:
    _paint_glyph(painter, _rank(card.rank, colour), QPointF(11, 11), 0.98)
    suit = _suit(card.suit, colour)
    # The suit gives up a little room to the badge.
    suit.render(painter, QRectF(160, 21, 80, 80) if with_value else QRectF(144, 13, 96, 96))


def _paint_large_panel(painter: QPainter, card: Card, colour: str) -> None:
    suit = _suit(card.suit, colour)
    if card.rank >= JACK:
        emblem = load_tinted(f"cards/ornaments/{_RANK_NAMES[card.rank]}", colour)
        emblem.render(painter, QRectF(45, 126, 160, 70))
        suit.render(painter, QRectF(61, 204, 128, 128))
    else:
        suit.render(painter, QRectF(38, 146, 174, 174))


def _paint_value(painter: QPainter, value: int, colour: str) -> None:
    badge = QRectF(105, 32, 50, 40)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(QColor(colour))
    painter.drawRoundedRect(badge, 10, 10)
    scale = 0.28
    digits = [load_tinted(f"cards/ranks/{digit}", IVORY) for digit in str(value)]
    widths = [digit.viewBoxF().width() * scale for digit in digits]
    x = badge.center().x() - sum(widths) / 2
    for digit, width in zip(digits, widths, strict=True):
        _paint_glyph(painter, digit, QPointF(x, badge.top() + 5.5), scale)
        x += width


def _paint_glyph(painter: QPainter, glyph: QSvgRenderer, corner: QPointF, scale: float) -> None:
    """Paint a rank or a digit. Each is drawn 100 high, and has its own width."""
    glyph.render(painter, QRectF(corner, glyph.viewBoxF().size() * scale))


def _rank(rank: int, colour: str) -> QSvgRenderer:
    return load_tinted(f"cards/ranks/{_RANK_NAMES.get(rank, rank)}", colour)


def _suit(suit: Suit, colour: str) -> QSvgRenderer:
    return load_tinted(f"cards/suits/{suit.name.lower()}", colour)
