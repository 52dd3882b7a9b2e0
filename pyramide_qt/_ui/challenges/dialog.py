"""The Challenges dialog: a tab for the daily deal, the journey, and each mode with a screen."""

from collections.abc import Callable, Mapping
from functools import partial
from itertools import pairwise

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QDialog, QHBoxLayout, QVBoxLayout, QWidget

from pyramide_qt._control.session import Session
from pyramide_qt._modes.daily import DAILY
from pyramide_qt._modes.journey import JOURNEY
from pyramide_qt._modes.mode import Mode
from pyramide_qt._ui.challenges.daily import DailyPage
from pyramide_qt._ui.challenges.page import ChallengePage
from pyramide_qt._ui.parts.screens import Stack
from pyramide_qt._ui.parts.speech import introduce
from pyramide_qt._ui.parts.widgets import GAP, Caption, UnderlinedTabs, button, size_to_font
from pyramide_qt._words.language import translate
from pyramide_qt._words.modes import WORDS

ModeTab = tuple[QAction, Callable[[], ChallengePage]]  # its command, and what makes its page


class ChallengesDialog(QDialog):
    """It closes as a game is chosen. Each page is built when first shown."""

    day_requested = Signal(object)  # a date
    game_requested = Signal(object)  # a GameRecord

    def __init__(self, session: Session, modes: Mapping[Mode, ModeTab], parent: QWidget) -> None:
        super().__init__(parent)
        self._session = session
        self.setWindowTitle(translate("Daily", "Challenges"))
        introduce(self)
        self.tabs, self._stack = UnderlinedTabs(), Stack()
        self._builders = [self._daily_page, self._journey_page]
        self._pages: dict[int, ChallengePage] = {}
        self.tabs.addTab(translate("Daily", "&Daily deal"))
        self.tabs.addTab(translate("Daily", "The &journey"))
        for command, make in modes.values():
            self.tabs.addTab(command.text())
            self._builders.append(partial(self._mode_page, make))
        in_order = [DAILY, JOURNEY, *modes]
        for index, mode in enumerate(in_order):
            self.tabs.set_caption(index, WORDS[mode].standing(session.store))
        self._remark = Caption(wrap=True)
        self._close = button(translate("Statistics", "Close"), self.reject)
        footer = QHBoxLayout()
        footer.addWidget(self._remark, 1)
        footer.addWidget(self._close)
        column = QVBoxLayout(self)
        column.setSpacing(GAP)
        column.addWidget(self.tabs, 0, Qt.AlignmentFlag.AlignLeft)
        column.addWidget(self._stack, 1)
        column.addLayout(footer)
        tab_of = {mode: index for index, mode in enumerate(in_order)}
        self.tabs.setCurrentIndex(tab_of.get(session.controller.mode, 0))
        self.tabs.leafed.connect(lambda: self.page.focus_choice())
        self.tabs.currentChanged.connect(self._show_page)
        self._show_page()
        size_to_font(self, 970, 650)
        self.setMinimumWidth(self.minimumWidth() * 3 // 4)  # the map then has a stage to a row

    @property
    def page(self) -> ChallengePage:
        return self._pages[self.tabs.currentIndex()]

    def _show_page(self) -> None:
        index = self.tabs.currentIndex()
        if index not in self._pages:
            self._pages[index] = self._builders[index]()
            self._stack.pages.addWidget(self.page)
            stops = [self.tabs, *self.page.tab_stops, self._close]
            for first, second in pairwise(stops):  # Qt would put what is built later last
                self.setTabOrder(first, second)
        self._stack.pages.setCurrentWidget(self.page)
        self.page.play_button.setDefault(True)
        self._remark.setText(self.page.footnote)
        if not self.tabs.hasFocus():  # or Qt gives the old page's focus to the first text here
            self.page.focus_choice()

    def _daily_page(self) -> ChallengePage:
        page = DailyPage(self._session)
        page.play_requested.connect(self.accept)
        page.play_requested.connect(self.day_requested)
        page.remarked.connect(self._remark.setText)
        return page

    def _journey_page(self) -> ChallengePage:
        from pyramide_qt._ui.challenges.journey import JourneyPage

        page = JourneyPage(self._session)
        page.play_requested.connect(self.accept)
        page.play_requested.connect(self.game_requested)
        return page

    def _mode_page(self, make: Callable[[], ChallengePage]) -> ChallengePage:
        page = make()
        page.play_requested.connect(self._take_step)
        return page

    def _take_step(self, step: Callable[[], object]) -> None:
        self.accept()
        step()
