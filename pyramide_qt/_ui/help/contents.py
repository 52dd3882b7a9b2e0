"""The list of pages at the side of the help."""

from collections.abc import Mapping, Sequence

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtWidgets import QListWidget, QListWidgetItem

from pyramide_qt._options import Felt
from pyramide_qt._ui import theme
from pyramide_qt._ui.theme import bold
from pyramide_qt._words.language import translate


class Contents(QListWidget):
    chosen = Signal(int)  # the page's index, which counts no headings

    def __init__(self, sections: Mapping[str, Sequence[str]], felt: Felt) -> None:
        super().__init__()
        self.setAccessibleName(translate("Help", "Contents"))
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setStyleSheet(_style(felt))
        self._rows: list[int] = []
        for section, titles in sections.items():
            self._add_heading(section)
            for title in titles:
                self._rows.append(self.count())
                self.addItem(title)
        self.setFixedWidth(self.sizeHintForColumn(0) + self.verticalScrollBar().sizeHint().width())
        self.currentRowChanged.connect(self._on_row_changed)

    def choose(self, page: int) -> None:
        self.setCurrentRow(self._rows[page])

    def _add_heading(self, text: str) -> None:
        item = QListWidgetItem(text)
        item.setFlags(Qt.ItemFlag.NoItemFlags)
        item.setFont(bold(self.font()))
        item.setTextAlignment(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignBottom)
        if self.count():
            item.setSizeHint(QSize(0, 3 * self.fontMetrics().height()))
        self.addItem(item)

    def _on_row_changed(self, row: int) -> None:
        if row in self._rows:
            self.chosen.emit(self._rows.index(row))


def _style(felt: Felt) -> str:
    """The system's own highlight is often too pale for WCAG AA."""
    return f"""
        QListWidget {{ background: palette(window); border: none; outline: none; }}
        QListWidget::item {{ padding: 5px 6px; border: 2px solid transparent; border-radius: 7px; }}
        QListWidget::item:disabled {{ color: palette(window-text); }}
        QListWidget::item:enabled:hover {{ background: rgba(128, 128, 128, 40); }}
        QListWidget::item:enabled:selected {{
            color: {theme.IVORY};
            background: {theme.FELTS[felt].centre};
        }}
        QListWidget::item:focus {{ border-color: {theme.GOLD}; }}
    """
