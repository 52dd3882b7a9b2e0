"""The options dialog."""

from itertools import pairwise

from PySide6.QtCore import QEvent, Qt, QTimer
from PySide6.QtWidgets import QDialog, QDialogButtonBox, QStackedWidget, QVBoxLayout, QWidget

from pyramide_qt._control.session import Session
from pyramide_qt._engine.scoring import Scoring
from pyramide_qt._ui.options.aids_page import AidsPage
from pyramide_qt._ui.options.game_page import GamePage
from pyramide_qt._ui.options.looks_page import LooksPage
from pyramide_qt._ui.widgets import GAP, UnderlinedTabs
from pyramide_qt._words.language import translate

_WIDTH_IN_CHARACTERS = 80


class OptionsDialog(QDialog):
    def __init__(self, session: Session, parent: QWidget) -> None:
        super().__init__(parent)
        self._session = session
        self.tabs = UnderlinedTabs()
        self.tabs.setExpanding(False)
        self._pages = QStackedWidget()
        self.tabs.currentChanged.connect(self._pages.setCurrentIndex)
        buttons = QDialogButtonBox()
        self._close = buttons.addButton(QDialogButtonBox.StandardButton.Close)
        self._close.setDefault(True)
        buttons.rejected.connect(self.reject)
        column = QVBoxLayout(self)
        column.setSpacing(GAP)
        for part in (self.tabs, self._pages, buttons):
            column.addWidget(part)
        self.setMinimumWidth(self.fontMetrics().averageCharWidth() * _WIDTH_IN_CHARACTERS)
        self._build_pages(f"scoring-{list(Scoring).index(session.preferences.options.scoring)}")

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() is QEvent.Type.LanguageChange:
            QTimer.singleShot(0, self, self._rebuild)  # not while Qt is going through the pages

    def _rebuild(self) -> None:
        focused = self.focusWidget()
        self._build_pages(focused.objectName() if focused else "")

    def _build_pages(self, focus_name: str) -> None:
        self.setWindowTitle(translate("Options", "Options"))
        shown = max(0, self.tabs.currentIndex())
        while old := self._pages.widget(0):
            self._pages.removeWidget(old)
            self.tabs.removeTab(0)
            old.setParent(None)
            old.deleteLater()
        preferences = self._session.preferences
        for page, title in (
            (GamePage(self._session), translate("Options", "&Game")),
            (LooksPage(preferences), translate("Options", "L&ooks")),
            (AidsPage(preferences), translate("Options", "&Aids")),
        ):
            self._pages.addWidget(page)
            self.tabs.addTab(title)
        self.tabs.setCurrentIndex(shown)
        self._pages.setCurrentIndex(shown)
        controls = [c for c in self._pages.findChildren(QWidget) if self._takes_tab(c)]
        for first, second in pairwise([self.tabs, *controls, self._close]):
            self.setTabOrder(first, second)
        for control in controls:
            if control.objectName() == focus_name:
                control.setFocus()
        self.resize(self.minimumWidth(), self.heightForWidth(self.minimumWidth()))

    def _takes_tab(self, widget: QWidget) -> bool:
        is_in_popup = widget.window() is not self
        return bool(widget.focusPolicy() & Qt.FocusPolicy.TabFocus) and not is_in_popup
