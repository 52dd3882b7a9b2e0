"""Asking for a deal: by its number, or as text, with a picture of how it is understood."""

from collections.abc import Iterator

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt, QTimer, Signal
from PySide6.QtGui import QColor, QFontDatabase, QPainter, QPaintEvent, QPalette, QPen, QTextCursor
from PySide6.QtWidgets import (
    QCheckBox,
    QDialog,
    QDialogButtonBox,
    QGridLayout,
    QLabel,
    QLineEdit,
    QPlainTextEdit,
    QSizePolicy,
    QVBoxLayout,
    QWidget,
)

from pyramide_qt._engine.deals import DEAL_NUMBERS, Deal, parse_deal_number
from pyramide_qt._engine.game_file.faults import GameFileError
from pyramide_qt._engine.game_file.reader import Reading, read
from pyramide_qt._engine.spots import PYRAMID_SIZE, ROWS, SLOT_ROWS
from pyramide_qt._options import Felt, Options
from pyramide_qt._ui.art.cards import CARD_HEIGHT, CARD_WIDTH, CORNER_RADIUS, paint_face
from pyramide_qt._ui.art.theme import FELTS, IVORY, blend, tones_of
from pyramide_qt._ui.parts.screens import label
from pyramide_qt._ui.parts.speech import announce
from pyramide_qt._ui.parts.widgets import GAP, RADIUS, caption_of, size_to_font
from pyramide_qt._words import formats, names
from pyramide_qt._words.cards import card_names
from pyramide_qt._words.faults import describe_passed_over, describe_refusal
from pyramide_qt._words.language import translate

_TYPING_PAUSE_MS = 250

# The picture, in the units of the card art. It is small, so the cards don't overlap.
_PITCH, _ROW_STEP = CARD_WIDTH + 24, CARD_HEIGHT + 24
_STOCK_LINES, _STOCK_COLUMNS = 2, 12
_STOCK_TOP = (ROWS + 0.65) * _ROW_STEP
_PICTURE = QSizeF(_STOCK_COLUMNS * _PITCH, _STOCK_TOP + _STOCK_LINES * _ROW_STEP)


class EntryDialog(QDialog):
    """A dialog for entering a deal. It stays open on bad input, and shows the cause beneath it."""

    def __init__(self, title: str, entry: QWidget, parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle(title)
        self._entry = entry
        self.fault = label()
        self.fault.setWordWrap(True)
        self.fault.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self.fault.hide()
        buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Cancel)
        deal = buttons.addButton(translate("Dealing", "&Deal"), buttons.ButtonRole.AcceptRole)
        buttons.accepted.connect(self.accept)
        buttons.rejected.connect(self.reject)
        self.fields = QGridLayout()
        column = QVBoxLayout(self)
        column.setContentsMargins(18, 16, 18, 14)
        column.setSpacing(GAP)
        column.addLayout(self.fields, 1)
        column.addWidget(self.fault)
        column.addWidget(buttons)
        deal.setDefault(True)

    def show_fault(self, text: str, *, is_refusal: bool = True) -> None:
        """Show what is wrong. A refusal is red and spoken; a fault while typing is neither."""
        tones, palette = tones_of(self.palette()), QPalette()
        palette.setColor(QPalette.ColorRole.WindowText, tones.loss if is_refusal else tones.muted)
        self.fault.setPalette(palette)
        self.fault.setText(text)
        self.fault.show()
        self.resize(self.width(), max(self.height(), self.heightForWidth(self.width())))
        if is_refusal:
            self._entry.setFocus()
            announce(self, text)


class DealNumberDialog(EntryDialog):
    chosen = Signal(int)

    def __init__(self, current: int | None, parent: QWidget) -> None:
        self.entry = QLineEdit(str(current or ""))
        self.entry.selectAll()
        super().__init__(translate("Dealing", "Choose a deal"), self.entry, parent)
        prompt = translate("Dealing", "A number always gives the same cards.\nDeal &number:")
        self.fields.addWidget(caption_of(self.entry, prompt))
        self.fields.addWidget(self.entry)
        self.setMinimumWidth(self.fontMetrics().averageCharWidth() * 52)
        self.entry.setFocus()

    def accept(self) -> None:
        number = parse_deal_number(self.entry.text())
        if number is None:
            text = translate("Dealing", "Type a whole number from 1 to {last}.")
            self.show_fault(text.format(last=formats.number(DEAL_NUMBERS[-1])))
        else:
            super().accept()
            self.chosen.emit(number)


class TypedDealDialog(EntryDialog):
    """A dialog with a deal's text on the left, and a picture of how it is read on the right."""

    game_read = Signal(object)
    number_read = Signal(int)

    def __init__(self, title: str, text: str, parent: QWidget) -> None:
        self.entry = QPlainTextEdit(text, tabChangesFocus=True)
        self.entry.setFont(QFontDatabase.systemFont(QFontDatabase.SystemFont.FixedFont))
        self.entry.setPlaceholderText("6c\n3d 7d\nJd As 2c\n…")
        super().__init__(title, self.entry, parent)
        self.bottom_first = QCheckBox(translate("Dealing", "The stock is listed &bottom first"))
        self.picture = DealPicture()
        self.summary = label(bold=True)
        self.summary.setWordWrap(True)
        self.passed_over = QPlainTextEdit(readOnly=True, tabChangesFocus=True)
        self.passed_over.setAccessibleName(translate("Dealing", "Lines that were passed over"))
        self.passed_over.setFixedHeight(9 * self.fontMetrics().lineSpacing() // 2)
        self._lay_out()
        self._pause = QTimer(self, singleShot=True, interval=_TYPING_PAUSE_MS)
        self._pause.timeout.connect(self._read)
        self.entry.textChanged.connect(self._pause.start)
        self.bottom_first.clicked.connect(lambda: self._read())
        self._read(is_final=bool(text.strip()))

    def accept(self) -> None:
        if reading := self._read(is_final=True):
            super().accept()
            if reading.number:
                self.number_read.emit(reading.number)
            else:
                self.game_read.emit(reading.game)

    def _lay_out(self) -> None:
        advice = QLabel(
            translate(
                "Dealing",
                "Write the pyramid row by row from the peak, and then the stock from its top. "
                "Cards can be written as Qh, queen of hearts or just Q. "
                "The game counts as practice.",
            ),
            wordWrap=True,
        )
        prompt = caption_of(self.entry, translate("Dealing", "The 52 &cards:"))
        self.fields.setHorizontalSpacing(16)
        self.fields.addWidget(advice, 0, 0, 1, 2)
        self.fields.setRowMinimumHeight(1, 2)
        self.fields.addWidget(prompt, 2, 0)
        self.fields.addWidget(self.entry, 3, 0)
        self.fields.addWidget(self.bottom_first, 4, 0, Qt.AlignmentFlag.AlignTop)
        self.fields.addWidget(QLabel(translate("Dealing", "How it is read:")), 2, 1)
        self.fields.addWidget(self.picture, 3, 1)
        self.fields.addWidget(self.summary, 4, 1)
        self.fields.addWidget(self.passed_over, 5, 0, 1, 2)
        self.fields.setRowStretch(3, 1)
        self.fields.setColumnStretch(0, 4)
        self.fields.setColumnStretch(1, 5)
        self.fault.setMinimumHeight(2 * self.fontMetrics().lineSpacing())  # most take two lines
        self.setTabOrder(self.entry, self.bottom_first)
        self.setTabOrder(self.bottom_first, self.picture)
        self.setTabOrder(self.picture, self.passed_over)
        self.entry.setFocus()
        size_to_font(self, 880, 630)

    def _read(self, *, is_final: bool = False) -> Reading | None:
        self._pause.stop()
        text, box = self.entry.toPlainText(), self.bottom_first
        if not box.isEnabled():  # the previous text set the order itself, and locked the box
            box.setChecked(False)
            box.setEnabled(True)
        try:
            reading = read(text, order="bottom first") if box.isChecked() else read(text)
        except GameFileError as error:
            self._show(None)
            cause = describe_refusal(error, translate) if is_final or text.strip() else ""
            self.show_fault(cause, is_refusal=is_final)
            if is_final:
                self._select(error)
            return None
        if reading.settings.get("order") == "bottom first":
            box.setChecked(True)
            box.setEnabled(False)
        self.fault.hide()
        self.fault.clear()
        self._show(reading)
        return reading

    def _show(self, reading: Reading | None) -> None:
        deal, summary = (reading.game.deal, _summary(reading)) if reading else ((), "")
        notes = reading.passed_over if reading else []
        self.passed_over.setPlainText("\n".join(describe_passed_over(n, translate) for n in notes))
        self.passed_over.setVisible(bool(notes))
        if (deal, summary) != (self.picture.deal, self.summary.text()):
            self.picture.show_deal(deal)
            self.summary.setText(summary)
            self.entry.setAccessibleDescription(summary)
            announce(self, summary)

    def _select(self, fault: GameFileError) -> None:
        block = self.entry.document().findBlockByNumber(fault.line - 1)
        if block.isValid():
            self.entry.setTextCursor(QTextCursor(block))
            self.entry.find(fault.text)


def _summary(reading: Reading) -> str:
    if reading.number:
        text = translate("Dealing", "Deal {number}, as an ordinary game under your own rules")
        return text.format(number=formats.number(reading.number))
    moves = len(reading.game.moves)
    played = (
        translate("Dealing", "%Ln move(s) played", "", moves)
        if moves
        else translate("Dealing", "No moves played")
    )
    return f"{names.rules_name(reading.game.rules)}\n{played}"


class DealPicture(QLabel):
    """Shows the pyramid and the whole stock face up. A screen reader gets the cards in words."""

    def __init__(self) -> None:
        super().__init__()
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.show_deal(())

    def show_deal(self, deal: Deal) -> None:
        """Show the deal's cards, or their empty places if the deal is empty."""
        self.deal = deal
        self.setAccessibleName(_spoken(deal) if deal else translate("Dealing", "No deal yet"))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        felt, room = QColor(FELTS[Felt.GREEN].centre), QRectF(self.rect()).adjusted(1, 1, -1, -1)
        size = _PICTURE.scaled(room.size() - QSizeF(20, 20), Qt.AspectRatioMode.KeepAspectRatio)
        scale = size.width() / _PICTURE.width()
        corner = room.center() - QPointF(size.width(), size.height()) / 2
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QPen(tones_of(self.palette()).gold if self.hasFocus() else felt, 2))
            painter.setBrush(felt)
            painter.drawRoundedRect(room, RADIUS, RADIUS)
            painter.setPen(QColor(IVORY))
            baseline = corner + QPointF(1, _STOCK_TOP * scale - self.fontMetrics().descent() - 3)
            painter.drawText(baseline, translate("Dealing", "The stock, from its top"))
            painter.setPen(QPen(blend(felt, QColor(IVORY), 0.25), 1 / scale))
            card = QRectF(0, 0, CARD_WIDTH, CARD_HEIGHT)
            for index, place in enumerate(_places()):
                painter.resetTransform()
                painter.translate(corner + place * scale)
                painter.scale(scale, scale)
                if self.deal:
                    paint_face(painter, self.deal[index], Options(large_print=True))
                else:
                    painter.drawRoundedRect(card, CORNER_RADIUS, CORNER_RADIUS)


def _places() -> Iterator[QPointF]:
    peak = (_PICTURE.width() - CARD_WIDTH) / 2
    for row in range(ROWS):
        for column in range(row + 1):
            yield QPointF(peak + (column - row / 2) * _PITCH, row * _ROW_STEP)
    for line in range(_STOCK_LINES):
        for column in range(_STOCK_COLUMNS):
            yield QPointF(column * _PITCH, _STOCK_TOP + line * _ROW_STEP)


def _spoken(deal: Deal) -> str:
    row_text = translate("Dealing", "Row {row}: {cards}.")
    stock_text = translate("Dealing", "The stock, from its top: {cards}.")
    rows = (
        row_text.format(row=row, cards=card_names(deal[slots.start : slots.stop]))
        for row, slots in enumerate(SLOT_ROWS, start=1)
    )
    return " ".join([*rows, stock_text.format(cards=card_names(deal[PYRAMID_SIZE:]))])
