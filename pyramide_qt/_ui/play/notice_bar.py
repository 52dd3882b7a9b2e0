"""The line under the table. It names the deal, and carries notices without hiding a card."""

from typing import NamedTuple

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QAction, QResizeEvent
from PySide6.QtWidgets import QHBoxLayout, QSizePolicy, QWidget

from pyramide_qt._ui.widgets import Bar, Button, announce, label

_MOST_BUTTONS = 4


class Notice(NamedTuple):
    text: str
    offers: tuple[QAction, ...] = ()  # the first is the one that we suggest


class NoticeBar(Bar):
    def __init__(self, parent: QWidget, usual_height: int) -> None:
        super().__init__(parent)
        self._usual_height = usual_height  # with room for buttons, so that a notice moves no card
        self.notice: Notice | None = None
        self.badge = label(name="badge", bold=True)
        self.deal = label(name="muted", size=1.1)
        self.verdict = label(size=1.1, bold=True)
        self.text = label(name="gold", size=1.2, bold=True)
        self.text.setWordWrap(True)
        self.buttons = [Button(primary=index == 0) for index in range(_MOST_BUTTONS)]
        self.deal.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)

        row = QHBoxLayout(self)
        row.setContentsMargins(14, 2, 10, 2)
        row.setSpacing(8)
        row.addWidget(self.badge, alignment=Qt.AlignmentFlag.AlignVCenter)
        row.addWidget(self.deal, stretch=100)
        row.addWidget(self.verdict)
        row.addStretch(1)
        row.addWidget(self.text)
        row.addSpacing(4)
        for button in self.buttons:
            button.clicked.connect(self._on_click)
            button.hide()
            row.addWidget(button)
        row.addStretch(1)

    def show_status(self, deal: str, badge: str, verdict: str) -> None:
        self.deal.setText(deal)
        self.badge.setText(badge)
        self.badge.setVisible(bool(badge))
        self.verdict.setText(verdict)

    def show_notice(self, notice: Notice | None) -> None:
        is_news = notice is not None and notice != self.notice
        self.notice = notice
        self.deal.setVisible(notice is None)
        self.verdict.setVisible(notice is None)
        self.text.setVisible(notice is not None)
        self.text.setText(notice.text if notice else "")
        offers = notice.offers if notice else ()
        for index, button in enumerate(self.buttons):
            button.setVisible(index < len(offers))
            button.setText(offers[index].iconText() if index < len(offers) else "")
        self._fit_text()
        if is_news:
            announce(self, self.text.text())

    def minimumSizeHint(self) -> QSize:
        return QSize(0, self._usual_height)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit_text()

    def _fit_text(self) -> None:
        """One line where there is room: left to itself, a wrapping label is far too narrow."""
        others = [part for part in (self.badge, *self.buttons) if not part.isHidden()]
        room = self.width() - 50 - sum(part.sizeHint().width() + 8 for part in others)
        needed = self.text.fontMetrics().horizontalAdvance(self.text.text()) + 4
        self.text.setFixedWidth(max(60, min(needed, room)))
        lines_height = self.text.heightForWidth(self.text.width()) + 4
        self.setFixedHeight(max(self._usual_height, lines_height))

    def _on_click(self) -> None:
        for button, offer in zip(
            self.buttons, self.notice.offers if self.notice else (), strict=False
        ):
            if button is self.sender():
                offer.trigger()
                return
