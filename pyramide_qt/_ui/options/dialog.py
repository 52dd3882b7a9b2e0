"""The options dialog: its tabs, the language, and its size."""

from PySide6.QtCore import QEvent, Qt, QTimer
from PySide6.QtWidgets import QDialog, QHBoxLayout, QStyle, QVBoxLayout, QWidget

from pyramide_qt._control.session import Session
from pyramide_qt._options import Language
from pyramide_qt._ui.options.form import choice
from pyramide_qt._ui.options.looks import LooksPage
from pyramide_qt._ui.options.pages import GamePage, controls_page, shown_page
from pyramide_qt._ui.parts.screens import Stack
from pyramide_qt._ui.parts.speech import introduce
from pyramide_qt._ui.parts.widgets import GAP, Scroller, UnderlinedTabs, button, caption_of
from pyramide_qt._words.language import translate

_WIDTH_IN_DIGITS = 84


class OptionsDialog(QDialog):
    """Valg. A new language builds its contents afresh, with the same page and focus."""

    def __init__(self, session: Session, parent: QWidget) -> None:
        super().__init__(parent)
        self._session = session
        self._column = QVBoxLayout(self)
        self._build()

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() is QEvent.Type.LanguageChange:
            QTimer.singleShot(0, self, self._rebuild)  # not while Qt is going through the pages

    def _rebuild(self) -> None:
        shown = self.tabs.currentIndex()
        self._contents.setParent(None)
        self._contents.deleteLater()
        self._build()
        self.tabs.setCurrentIndex(shown)
        self._language.setFocus()

    def _build(self) -> None:
        self.setWindowTitle(translate("Options", "Options"))
        introduce(self)
        preferences = self._session.preferences
        game = GamePage(self._session)
        game.grew.connect(self._fit)
        self._pages = {
            translate("Options", "&Game"): game,
            translate("Options", "T&able and cards"): LooksPage(self._session),
            translate("Options", "&On screen"): shown_page(preferences),
            translate("Options", "Co&ntrols"): controls_page(preferences),
        }
        self.tabs, self._stack = UnderlinedTabs(), Stack()
        self.tabs.setExpanding(False)
        for title, page in self._pages.items():
            self.tabs.addTab(title)
            self._stack.pages.addWidget(Scroller(page))
        self.tabs.currentChanged.connect(self._stack.pages.setCurrentIndex)
        # Each language names itself, so that it can be found from the other.
        languages = {
            None: translate("Options", "Same as the system"),
            Language.BOKMAL: "Norsk (bokmål)",
            Language.ENGLISH: "English",
        }
        chosen = preferences.options.language
        self._language = choice(languages, chosen, lambda it: preferences.choose(language=it))
        close = button(translate("Options", "Close"), self.reject)
        footer = QHBoxLayout()
        footer.addWidget(caption_of(self._language, translate("Options", "&Language:")))
        footer.addWidget(self._language)
        footer.addWidget(close, 1, Qt.AlignmentFlag.AlignRight)
        self._contents = QWidget()
        column = QVBoxLayout(self._contents)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(GAP)
        column.addWidget(self.tabs)
        column.addWidget(self._stack)
        column.addLayout(footer)
        self._column.addWidget(self._contents)
        self._contents.show()
        close.setDefault(True)
        game.scoring.setFocus()
        self._fit()

    def _fit(self) -> None:
        """As tall as the tallest page, but within the screen: past that, a page scrolls."""
        screen = self.screen().availableGeometry()
        room = screen.size() * 0.92
        width = min(_WIDTH_IN_DIGITS * self.fontMetrics().horizontalAdvance("0"), room.width())
        around = self._column.totalSizeHint() - self._stack.sizeHint()
        # As if it had a scroll bar, or one that came by chance would wrap the text and stay.
        bar = self.style().pixelMetric(QStyle.PixelMetric.PM_ScrollBarExtent)
        inside = width - 2 * self._column.contentsMargins().left() - bar
        tallest = max(page.heightForWidth(inside) for page in self._pages.values())
        self.resize(width, min(tallest + around.height(), room.height()))
        if self.isVisible() and (below := self.frameGeometry().bottom() - screen.bottom()) > 0:
            self.move(self.x(), self.y() - below)
