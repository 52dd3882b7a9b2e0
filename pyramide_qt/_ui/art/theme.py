"""All colours and styles: of the table with its bars, and of the dialogs."""

from typing import NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QFont, QGuiApplication, QPalette

from pyramide_qt._options import Felt, Scheme
from pyramide_qt._paths import RESOURCES

IVORY = "#fdf8ea"
PAPYRUS = "#f2ead3"
MUTED = "#dcdccb"
GOLD = "#f2c75c"
INK = "#191b26"
TURQUOISE = "#7ff0e4"
SKY = "#5cb4ff"
CORAL = "#ff9d85"
SLATE = "#aab2bd"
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
    Felt.DELTA: FeltColours("#1f5c66", "#0f3a44", "#09262e"),
    Felt.PYRAMIDS: FeltColours("#7c4120", "#45231c", "#241316"),
    Felt.FAIYUM: FeltColours("#24438c", "#14245c", "#0a1234"),
    Felt.MIDDLE_EGYPT: FeltColours("#5f561c", "#383816", "#1e200e"),
    Felt.THEBES: FeltColours("#632f74", "#331b54", "#180e2e"),
    Felt.CATARACT: FeltColours("#125c90", "#0a3a66", "#072442"),
    Felt.LOWER_NUBIA: FeltColours("#8a2838", "#4c132a", "#250a1a"),
    Felt.UPPER_NUBIA: FeltColours("#334658", "#1a2434", "#0d111b"),
    Felt.KUSH: FeltColours("#215a5c", "#0e3844", "#081e29"),
    Felt.WHITE_NILE: FeltColours("#26602f", "#103e28", "#082219"),
}


def chrome_style(felt: Felt) -> str:
    """Return the style sheet of the table's bars and panels, which are dark in either scheme."""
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


def chosen_palette(felt: Felt, scheme: Scheme) -> QPalette:
    """Return the dialogs' palette. An empty one leaves a system's high contrast in force."""
    hints = QGuiApplication.styleHints()
    if scheme is not Scheme.SYSTEM:
        return dialog_palette(felt, is_dark=scheme is Scheme.DARK)
    if hasattr(hints, "accessibility") and (  # since Qt 6.10
        hints.accessibility().contrastPreference() is Qt.ContrastPreference.HighContrast
    ):
        return QPalette()
    return dialog_palette(felt, is_dark=hints.colorScheme() is Qt.ColorScheme.Dark)


def dialog_palette(felt: Felt, *, is_dark: bool) -> QPalette:
    """Return a palette: a dark one in the colour of the bars, or a light one like the cards."""
    cloth, edge, bar = map(QColor, FELTS[felt])
    ivory, roles = QColor(IVORY), QPalette.ColorRole
    if is_dark:
        window, text, accent, on_accent = bar, ivory, QColor(GOLD), QColor(INK)
        base, button = blend(bar, ivory, 0.1), blend(edge, ivory, 0.12)
    else:
        window, text, accent, on_accent = QColor(PAPYRUS), QColor(INK), cloth, ivory
        base = button = ivory.lighter(101)
    palette = QPalette(button, window)
    for colour, coloured in (
        (text, (roles.WindowText, roles.Text, roles.ButtonText, roles.ToolTipText)),
        (base, (roles.Base, roles.ToolTipBase)),
        (blend(base, text, 0.05), (roles.AlternateBase,)),
        (accent, (roles.Highlight, roles.Accent, roles.Link)),
        (on_accent, (roles.HighlightedText,)),
        (blend(text, window, 0.35), (roles.PlaceholderText,)),
    ):
        for role in coloured:
            palette.setColor(role, colour)
    for role in (roles.WindowText, roles.Text, roles.ButtonText):
        palette.setColor(QPalette.ColorGroup.Disabled, role, blend(text, window, 0.55))
    return palette


def dialog_style(palette: QPalette) -> str:
    """Return the style sheet that shapes buttons, boxes and menus like the table's."""
    text, window = palette.windowText().color(), palette.window().color()
    accent, on_accent = palette.highlight().color(), palette.highlightedText().color()
    button, base = palette.button().color(), palette.base().color()
    line, outline, off = (blend(window, text, share).name() for share in (0.24, 0.62, 0.45))

    def drawing(name: str, colour: QColor) -> str:
        shade = "dark" if colour.lightness() < 128 else "light"
        return f'url("{RESOURCES.as_posix()}/icons/widgets/{name}-{shade}.svg")'

    return f"""
        QDialog QPushButton {{
            color: {text.name()}; background: {button.name()}; outline: none;
            border: 1px solid {line}; border-radius: 7px; padding: 5px 14px;
        }}
        QDialog QPushButton:hover {{ background: {blend(button, text, 0.08).name()}; }}
        QDialog QPushButton:default {{
            color: {on_accent.name()}; background: {accent.name()}; border-color: {accent.name()};
        }}
        QDialog QPushButton:pressed {{ color: {text.name()}; background: {line}; }}
        QDialog QPushButton:focus {{ border: 2px solid {text.name()}; padding: 4px 13px; }}
        QDialog QPushButton:disabled {{ color: {off}; background: none; border-color: {line}; }}
        QComboBox {{
            combobox-popup: 0; /* a list laid over the box loses its last line to the padding */
            color: {text.name()}; background: {base.name()};
            border: 1px solid {line}; border-radius: 6px; padding: 3px 4px 3px 7px;
            selection-color: {on_accent.name()}; selection-background-color: {accent.name()};
        }}
        QComboBox QListView {{ border: 1px solid {off}; }}
        QComboBox QListView::item {{ padding: 4px; }}
        QComboBox:focus {{ border: 2px solid {text.name()}; padding: 2px 3px 2px 6px; }}
        QComboBox:disabled {{ color: {off}; background: none; }}
        QComboBox::drop-down {{ border: none; width: 20px; }}
        QComboBox::down-arrow {{ image: {drawing("chevron", text)}; width: 11px; height: 11px; }}
        QDialog QScrollBar {{ background: transparent; width: 12px; height: 12px; }}
        QDialog QAbstractScrollArea::corner {{ background: transparent; }}
        QDialog QScrollBar::handle {{
            background: {off}; border-radius: 4px; margin: 2px; min-width: 24px; min-height: 24px;
        }}
        QDialog QScrollBar::handle:vertical {{ min-width: 0; }}
        QDialog QScrollBar::handle:horizontal {{ min-height: 0; }}
        QDialog QScrollBar::add-line, QDialog QScrollBar::sub-line {{ width: 0; height: 0; }}
        QDialog QScrollBar::add-page, QDialog QScrollBar::sub-page {{ background: none; }}
        QCheckBox::indicator, QRadioButton::indicator {{
            width: 14px; height: 14px; background: {base.name()};
            border: 1px solid {outline}; border-radius: 4px;
        }}
        QRadioButton::indicator {{ border-radius: 8px; }}
        QCheckBox::indicator:checked {{
            background: {accent.name()}; border-color: {accent.name()};
            image: {drawing("tick", on_accent)};
        }}
        QRadioButton::indicator:checked {{
            width: 6px; height: 6px; background: {on_accent.name()};
            border: 5px solid {accent.name()};
        }}
        QCheckBox::indicator:disabled, QRadioButton::indicator:disabled {{ border-color: {line}; }}
        #picture {{ border: 3px solid transparent; border-radius: 9px; padding: 2px; spacing: 0; }}
        #picture:checked {{ border-color: {accent.name()}; }}
        #picture:focus {{ border-color: {text.name()}; outline: none; }}
        #picture::indicator, #picture::indicator:checked {{ width: 0; height: 0; border: none; }}
        QMenu {{ background: {window.name()}; border: 1px solid {line}; padding: 5px; }}
        QMenu::item {{ color: {text.name()}; padding: 5px 22px 5px 12px; border-radius: 5px; }}
        QMenu::item:selected {{ color: {on_accent.name()}; background: {accent.name()}; }}
        QMenu::item:disabled {{ color: {off}; background: none; }}
        QMenu::indicator {{
            width: 12px; height: 12px; margin-left: 7px; background: {base.name()};
            border: 1px solid {outline}; border-radius: 4px;
        }}
        QMenu::indicator:checked {{ image: {drawing("tick", text)}; }}
        QMenu::separator {{ height: 1px; background: {line}; margin: 5px 8px; }}
    """


def contents_style(felt: Felt) -> str:
    """Return the style of the help's list of pages. Many systems' highlights fail WCAG AA."""
    return f"""
        QListWidget {{ background: palette(window); border: none; outline: none; }}
        QListWidget::item {{ padding: 3px 6px; border: 2px solid transparent; border-radius: 7px; }}
        QListWidget::item:disabled {{ color: palette(window-text); }}
        QListWidget::item:enabled:hover {{ background: rgba(128, 128, 128, 40); }}
        QListWidget::item:enabled:selected {{ color: {IVORY}; background: {FELTS[felt].centre}; }}
        QListWidget::item:focus {{ border-color: {GOLD}; }}
    """


class Tones(NamedTuple):
    """A dialog's colours: neutrals from its palette, accents from the game."""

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
        surface = blend(window, QColor("white"), 0.7)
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
    """Return `base` scaled by `factor`, so that all text follows the system's font size."""
    font = QFont(base)
    if font.pointSizeF() > 0:
        font.setPointSizeF(font.pointSizeF() * factor)
    else:
        font.setPixelSize(round(font.pixelSize() * factor))
    font.setWeight(QFont.Weight.DemiBold if bold else QFont.Weight.Normal)
    return font


def bold(font: QFont, scale: float = 1) -> QFont:
    return scaled_font(font, scale, bold=True)
