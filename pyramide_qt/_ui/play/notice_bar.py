"""The line under the table. It names the game, and carries notices without hiding a card."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QWidget

from pyramide_qt._ui.art.theme import scaled_font
from pyramide_qt._ui.parts.screens import Bar, Button, label, wrapped_size

_MOST_BUTTONS = 3
_MARGIN, _GAP = 14, 8
_LOUD, _QUIET = 1.2, 1.0  # a notice's size: the second where the first needs more than a line


class Message(NamedTuple):
    text: str
    offers: tuple[QAction, ...] = ()  # the first is the one that we suggest
    remark: str = ""  # follows the text, and may change without the text being announced again
    is_step: bool = False  # of a series, so its buttons stay at the edge, under the pointer


class NoticeBar(Bar):
    """Shows the game's name and standing, or a notice with its buttons.

    It has room for two lines of text. Only where a notice needs more does it grow, and move cards.
    """

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent, Bar.BOTTOM_LINES)
        self.notice: Message | None = None
        self._deal = ""
        self.badge = label(name="badge", bold=True)
        self.deal = label(name="muted", size=1.1)
        self.verdict = label(size=1.1, bold=True)
        self.text = label(name="gold", bold=True, wrap=True)
        self.buttons = [Button(primary=index == 0) for index in range(_MOST_BUTTONS)]
        self.grade = label(name="muted", size=1.1)
        for part in (self.badge, self.deal, self.verdict, self.text, *self.buttons, self.grade):
            part.setParent(self)
        for button in self.buttons:
            button.clicked.connect(self._take_offer)

    def show_status(self, deal: str, badge: str, verdict: str) -> None:
        self._deal = deal
        self.deal.setText(deal)
        self.deal.setAccessibleName(deal)  # whole, where the text is cut short
        self.badge.setText(badge)
        self.verdict.setText(verdict)
        self.arrange()

    def show_standing(self, text: str) -> None:
        if text != self.grade.text():
            self.grade.setText(text)
            self.arrange()

    def show_notice(self, notice: Message | None) -> None:
        self.notice = notice
        self.text.setText(f"{notice.text} {notice.remark}".strip() if notice else "")
        offers = notice.offers if notice else ()
        for index, button in enumerate(self.buttons):
            button.setVisible(index < len(offers))
            button.setText(offers[index].iconText() if index < len(offers) else "")
        self.arrange()

    def arrange(self) -> None:
        """Show either the status or the notice, and make the bar as tall as that needs."""
        if not self.isVisible():
            return
        self.badge.setVisible(bool(self.badge.text()))
        self.deal.setVisible(self.notice is None)
        self.verdict.setVisible(self.notice is None)
        self.text.setVisible(self.notice is not None)
        left = _MARGIN + (self.badge.sizeHint().width() + _GAP) * self.badge.isVisible()
        room = self.width() - _MARGIN - left
        height = self._place_notice(left, room) if self.notice else self._place_status(left, room)
        _place_row([self.badge], _MARGIN, self.usual_height // 2)
        self.setFixedHeight(height)

    def _place_status(self, left: int, room: int) -> int:
        """Put the game's name beside its standing, or else above it. Return the bar's height."""
        metrics, middle = self.deal.fontMetrics(), self.usual_height // 2
        standing = _width([self.verdict, self.grade])
        needed = metrics.horizontalAdvance(self._deal) + 3 * _GAP + standing
        has_two = needed > room and bool(self.verdict.text() or self.grade.text())
        shift = metrics.height() // 2 if has_two else 0
        deal = self._deal if needed <= room else " ".join(self._deal.split())
        self.deal.setText(metrics.elidedText(deal, Qt.TextElideMode.ElideRight, room))
        _place_row([self.deal], left, middle - shift)
        self.grade.setVisible(standing <= room)
        if has_two:
            _place_row(
                [each for each in (self.verdict, self.grade) if each.text()], left, middle + shift
            )
        else:
            _place_row([self.verdict, self.grade], left + room - standing, middle)
            self.verdict.move(self.verdict.x() - _GAP, self.verdict.y())
        return self.usual_height

    def _place_notice(self, left: int, room: int) -> int:
        """Put the notice beside its buttons, or else above them. Return the bar's height."""
        buttons: list[QWidget] = [each for each in self.buttons if not each.isHidden()]
        is_step = self.notice is not None and self.notice.is_step
        after = _width(buttons) + 2 * _GAP * bool(buttons)
        size = self._scale_text(_LOUD, room - after)
        if size.height() > 1.5 * self.text.fontMetrics().height():
            size = self._scale_text(_QUIET, room - after)
        if size.height() <= self.usual_height and size.width() + after <= room:
            start = max(left, (self.width() - size.width() - after) // 2)
            if is_step:
                start = left + room - after - size.width()
            self.text.setGeometry(start, 0, size.width(), self.usual_height)
            _place_row(buttons, start + size.width() + 2 * _GAP, self.usual_height // 2)
            corner = left + room - self.grade.sizeHint().width()
            self.grade.setVisible(start + size.width() + after + 2 * _GAP < corner)
            _place_row([self.grade], corner, self.usual_height // 2)
            return self.usual_height
        self.grade.hide()
        size = self._scale_text(_QUIET, room)
        start = max(left, (self.width() - size.width()) // 2)
        self.text.setGeometry(start, _GAP, size.width(), size.height())
        bottom = size.height() + 2 * _GAP
        while buttons:
            count = len(buttons)
            while count > 1 and _width(buttons[:count]) > self.width() - 2 * _GAP:
                count -= 1
            row, buttons = buttons[:count], buttons[count:]
            height = row[0].sizeHint().height()
            spare = self.width() - _width(row)
            _place_row(row, spare - _MARGIN if is_step else spare // 2, bottom + height // 2)
            bottom += height + _GAP
        return max(self.usual_height, bottom)

    def _scale_text(self, scale: float, room: int) -> QSize:
        self.text.setFont(scaled_font(self.font(), scale * self.growth, bold=True))
        return wrapped_size(self.text, room)

    def _take_offer(self) -> None:
        offers = self.notice.offers if self.notice else ()
        for button, offer in zip(self.buttons, offers, strict=False):
            if button is self.sender():
                offer.trigger()


def _width(row: Sequence[QWidget]) -> int:
    return max(0, sum(part.sizeHint().width() + _GAP for part in row) - _GAP)


def _place_row(row: Sequence[QWidget], left: int, middle: int) -> None:
    for part in row:
        size = part.sizeHint()
        part.setGeometry(left, middle - size.height() // 2, size.width(), size.height())
        left += size.width() + _GAP
