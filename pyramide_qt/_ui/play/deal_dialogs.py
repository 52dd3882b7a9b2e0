"""Asking for a deal: by its number, or typed or pasted."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QColor, QFontDatabase, QPalette, QTextCursor
from PySide6.QtWidgets import (
    QDialog,
    QDialogButtonBox,
    QLabel,
    QLineEdit,
    QPlainTextEdit,
    QVBoxLayout,
    QWidget,
)

from pyramide_qt._engine.deals import DEAL_NUMBERS, parse_deal_number
from pyramide_qt._engine.game_file.faults import GameFileError
from pyramide_qt._engine.game_file.reader import read_game_text
from pyramide_qt._ui.widgets import announce, label
from pyramide_qt._words import names
from pyramide_qt._words.faults import describe_refusal
from pyramide_qt._words.language import translate

_RED_ON_LIGHT, _RED_ON_DARK = "#a3170f", "#ffab9b"


class EntryDialog(QDialog):
    def __init__(self, title: str, prompt: QLabel, entry: QWidget, parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle(title)
        self._entry = entry
        prompt.setWordWrap(True)
        prompt.setBuddy(entry)
        self.fault = label(bold=True)
        self.fault.setWordWrap(True)
        self.fault.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self.fault.hide()
        buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Cancel)
        deal = buttons.addButton(
            translate("Dealing", "&Deal"), QDialogButtonBox.ButtonRole.AcceptRole
        )
        buttons.accepted.connect(self.accept)
        buttons.rejected.connect(self.reject)
        column = QVBoxLayout(self)
        column.setContentsMargins(18, 16, 18, 14)
        column.setSpacing(8)
        for part in (prompt, entry, self.fault, buttons):
            column.addWidget(part)
        deal.setDefault(True)

    def show_fault(self, text: str) -> None:
        is_dark = self.palette().color(QPalette.ColorRole.Window).lightness() < 128
        palette = self.fault.palette()
        palette.setColor(
            QPalette.ColorRole.WindowText, QColor(_RED_ON_DARK if is_dark else _RED_ON_LIGHT)
        )
        self.fault.setPalette(palette)
        self.fault.setText(text)
        self.fault.show()
        self.resize(self.width(), max(self.height(), self.heightForWidth(self.width())))
        self._entry.setFocus()
        announce(self, text)


class DealNumberDialog(EntryDialog):
    chosen = Signal(int)

    def __init__(self, current: int | None, parent: QWidget) -> None:
        self.entry = QLineEdit(str(current or ""))
        self.entry.selectAll()
        prompt = QLabel(
            translate("Dealing", "A number always gives the same cards.\nDeal &number:")
        )
        super().__init__(translate("Dealing", "Choose a deal"), prompt, self.entry, parent)
        self.setMinimumWidth(self.fontMetrics().averageCharWidth() * 48)

    def accept(self) -> None:
        number = parse_deal_number(self.entry.text())
        if number is None:
            text = translate("Dealing", "Type a whole number from 1 to {last}.")
            self.show_fault(text.format(last=names.number(DEAL_NUMBERS[-1])))
        else:
            super().accept()
            self.chosen.emit(number)


class TypedDealDialog(EntryDialog):
    game_read = Signal(object)

    def __init__(self, text: str, parent: QWidget) -> None:
        self.entry = QPlainTextEdit(text, tabChangesFocus=True)
        self.entry.setFont(QFontDatabase.systemFont(QFontDatabase.SystemFont.FixedFont))
        self.entry.setPlaceholderText("6c\n3d 7d\nJd As 2c\n…")
        prompt = QLabel(
            translate(
                "Dealing",
                "Write the pyramid row by row from the peak, and then the stock from its top. "
                "A card is a rank (A, 2–10, J, Q, K) and a suit: c for clubs, d for diamonds, "
                "h for hearts or s for spades. The game counts as practice.\n\nThe 52 &cards:",
            )
        )
        super().__init__(translate("Dealing", "Type a deal"), prompt, self.entry, parent)
        metrics = self.fontMetrics()
        self.resize(metrics.averageCharWidth() * 84, metrics.lineSpacing() * 24)

    def show_refusal(self, error: GameFileError) -> None:
        """Say what is wrong, and select it where it has a place."""
        self.show_fault(describe_refusal(error, translate))
        block = self.entry.document().findBlockByNumber(getattr(error.fault, "line", 0) - 1)
        if block.isValid():
            self.entry.setTextCursor(QTextCursor(block))
            self.entry.find(getattr(error.fault, "text", ""))

    def accept(self) -> None:
        try:
            game = read_game_text(self.entry.toPlainText())
        except GameFileError as error:
            self.show_refusal(error)
        else:
            super().accept()
            self.game_read.emit(game)
