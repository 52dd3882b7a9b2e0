"""All colours and styles: of the table with its bars, and of the dialogs."""

from typing import NamedTuple

from PySide6.QtGui import QColor, QFont, QPalette

from pyramide_qt._options import Felt

IVORY = "#fdf8ea"
MUTED = "#dcdccb"
GOLD = "#f2c75c"
INK = "#191b26"
TURQUOISE = "#7ff0e4"
SKY = "#5cb4ff"
CORAL = "#ff9d85"
DEEP_TEAL = "#0a3438"


class FeltColours(NamedTuple):
    centre: str
    edge: str
    bar: str


FELTS = {
    Felt.GREEN: FeltColours("#17634f", "#0b3d34", "#082a25"),
    Felt.BLUE: FeltColours("#21558a", "#112d4f", "#0b1e36"),
    Felt.WINE: FeltColours("#782c41", "#42131f", "#2c0c15"),
    Felt.SLATE: FeltColours("#48535f", "#252c35", "#181d23"),
}


def chrome_style(felt: Felt) -> str:
    """For widgets on the table only: menus and dialogs keep the system's light or dark look."""
    return f"""
        Screen, Bar {{ background: {FELTS[felt].bar}; }}
        Panel {{
            background: {FELTS[felt].bar};
            border: 1px solid rgba(242, 199, 92, 150);
            border-radius: 16px;
        }}
        #rule {{ background: rgba(253, 248, 234, 60); }}
        QLabel {{ color: {IVORY}; background: transparent; }}
        QLabel#muted {{ color: {MUTED}; }}
        QLabel#gold {{ color: {GOLD}; }}
        QLabel#badge {{ color: {INK}; background: {GOLD}; border-radius: 5px; padding: 1px 7px; }}
        QToolButton, QPushButton {{
            color: {IVORY};
            background: transparent;
            border: 2px solid transparent;
            border-radius: 8px;
            padding: 4px 5px;
            outline: none;
        }}
        QPushButton {{ background: rgba(253, 248, 234, 30); padding: 4px 12px; }}
        QToolButton:hover, QPushButton:hover {{ background: rgba(253, 248, 234, 50); }}
        QToolButton:pressed, QToolButton:checked, QPushButton:pressed {{
            background: rgba(253, 248, 234, 75);
        }}
        QToolButton:disabled, QPushButton:disabled {{ color: rgba(253, 248, 234, 100); }}
        QPushButton#primary:enabled {{ color: {INK}; background: {GOLD}; }}
        QPushButton#primary:hover {{ background: #fbdb86; }}
        QToolButton:focus, QPushButton:focus {{ border-color: {IVORY}; }}
        QProgressBar {{ background: rgba(253, 248, 234, 50); border: none; border-radius: 3px; }}
        QProgressBar::chunk {{ background: {GOLD}; border-radius: 3px; }}
        QToolTip {{ color: {INK}; background: {IVORY}; border: 1px solid {MUTED}; padding: 3px; }}
    """


def menu_bar_style(felt: Felt) -> str:
    return f"""
        QMenuBar {{ color: {MUTED}; background: {FELTS[felt].bar}; padding: 3px 6px 2px 6px; }}
        QMenuBar::item {{ background: transparent; padding: 3px 9px; border-radius: 5px; }}
        QMenuBar::item:selected {{ color: {IVORY}; background: rgba(253, 248, 234, 50); }}
    """


def contents_style(felt: Felt) -> str:
    """For the help's list of pages. The system's own highlight is often too pale for WCAG AA."""
    return f"""
        QListWidget {{ background: palette(window); border: none; outline: none; }}
        QListWidget::item {{ padding: 3px 6px; border: 2px solid transparent; border-radius: 7px; }}
        QListWidget::item:disabled {{ color: palette(window-text); }}
        QListWidget::item:enabled:hover {{ background: rgba(128, 128, 128, 40); }}
        QListWidget::item:enabled:selected {{ color: {IVORY}; background: {FELTS[felt].centre}; }}
        QListWidget::item:focus {{ border-color: {GOLD}; }}
    """


class Tones(NamedTuple):
    """A dialog's colours: neutrals from the system's palette, accents from the game."""

    surface: QColor
    text: QColor
    muted: QColor
    line: QColor
    win: QColor
    loss: QColor
    gold: QColor


def tones_of(palette: QPalette) -> Tones:
    # The active group, so that nothing fades while a message lies over the dialog.
    window = palette.color(QPalette.ColorGroup.Active, QPalette.ColorRole.Window)
    text = palette.color(QPalette.ColorGroup.Active, QPalette.ColorRole.WindowText)
    if text.lightness() > window.lightness():
        surface = blend(window, text, 0.05)
        accents = ("#5ccdb8", "#f5a088", GOLD)
    else:
        surface = blend(window, QColor("white"), 0.85)
        accents = ("#0d7268", "#b03a26", "#b07c0c")
    muted, line = blend(text, surface, 0.3), blend(surface, text, 0.13)
    return Tones(surface, text, muted, line, *map(QColor, accents))


def blend(colour: QColor, other: QColor, share: float) -> QColor:
    """`colour` with a share of `other` mixed in."""
    return QColor.fromRgbF(
        colour.redF() + share * (other.redF() - colour.redF()),
        colour.greenF() + share * (other.greenF() - colour.greenF()),
        colour.blueF() + share * (other.blueF() - colour.blueF()),
    )


def faded(colour: QColor, opacity: float) -> QColor:
    return QColor.fromRgbF(colour.redF(), colour.greenF(), colour.blueF(), opacity)


def scaled_font(base: QFont, factor: float, *, bold: bool = False) -> QFont:
    """Sizes are relative to the system's font, so that all text follows it."""
    font = QFont(base)
    if font.pointSizeF() > 0:
        font.setPointSizeF(font.pointSizeF() * factor)
    else:
        font.setPixelSize(round(font.pixelSize() * factor))
    font.setWeight(QFont.Weight.DemiBold if bold else QFont.Weight.Normal)
    return font


def bold(font: QFont, scale: float = 1) -> QFont:
    return scaled_font(font, scale, bold=True)
