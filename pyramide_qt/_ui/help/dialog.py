"""The help's window: the contents, one page at a time, and buttons to leaf through them."""

from collections.abc import Mapping, Sequence

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import (
    QDialog,
    QGridLayout,
    QHBoxLayout,
    QListWidget,
    QListWidgetItem,
    QWidget,
)

from pyramide_qt._options import Felt, Options
from pyramide_qt._ui.art import theme
from pyramide_qt._ui.help.lesson_page import LessonPage
from pyramide_qt._ui.help.lessons import lessons_for
from pyramide_qt._ui.help.page import HelpPage
from pyramide_qt._ui.help.reference import reference_pages
from pyramide_qt._ui.parts.screens import Stack
from pyramide_qt._ui.parts.speech import announce, introduce
from pyramide_qt._ui.parts.widgets import GAP, Caption, button, size_to_font
from pyramide_qt._words.language import translate
from pyramide_qt._words.names import named_rules, rules_name


class HelpDialog(QDialog):
    """Tells of the game as it is under these options. `keys` are (key, what it does)."""

    def __init__(
        self,
        options: Options,
        keys: Sequence[tuple[str, str]],
        of_modes: Sequence[HelpPage],
        parent: QWidget,
    ) -> None:
        super().__init__(parent)
        self.setWindowTitle(translate("Help", "How to play"))
        introduce(self)
        lessons = [LessonPage(lesson, options) for lesson in lessons_for(options.rules)]
        reference = reference_pages(options, keys, of_modes)
        self.pages = [*lessons, *reference]
        sections = {
            translate("Help", "Step by step"): [
                f"{number}. {page.title}" for number, page in enumerate(lessons, 1)
            ],
            translate("Help", "Good to know"): [page.title for page in reference],
        }
        self.contents = _Contents(sections, options.felt)
        self._stack = Stack()
        for page in self.pages:
            self._stack.pages.addWidget(page)
        self._previous = button(translate("Help", "&Previous"), lambda: self._leaf(-1))
        self._next = button(translate("Help", "&Next"), lambda: self._leaf(+1))
        self._close = button(translate("Help", "&Close"), self.reject)
        rules = rules_name(options.rules)
        if name := named_rules().get(options.rules):
            rules = f"{name} ({rules.lower()})"
        rules = translate("Help", "Your rules: {rules}").format(rules=rules)

        footer = QHBoxLayout()
        footer.setContentsMargins(GAP, 0, 4, 0)
        footer.addWidget(Caption(rules, wrap=True), 1)
        for each in (self._previous, self._next, self._close):
            footer.addWidget(each)
        grid = QGridLayout(self)
        grid.setContentsMargins(14, 14, 14, 12)
        grid.setSpacing(GAP)
        grid.addWidget(self.contents, 0, 0)
        grid.addWidget(self._stack, 0, 1)
        grid.addLayout(footer, 1, 0, 1, 2)
        size_to_font(self, 920, 590)
        # It fits half of a small screen, but no font or language may cut a page off at the side.
        self.setMinimumWidth(max(self.minimumWidth() * 4 // 5, grid.totalMinimumSize().width()))

        for lesson in lessons:
            lesson.table.escaped.connect(self.reject)
        self.contents.currentItemChanged.connect(self._show_page)
        self._leaf(0)
        self._next.setFocus()

    def _leaf(self, step: int) -> None:
        self.contents.setCurrentItem(self.contents.entries[self._stack.pages.currentIndex() + step])

    def _show_page(self, entry: QListWidgetItem) -> None:
        if entry not in self.contents.entries:  # a screen reader can point at a heading
            return
        page = self.pages[self.contents.entries.index(entry)]
        is_last = page is self.pages[-1]
        self._stack.pages.setCurrentWidget(page)
        # A button that is disabled under the focus hands it to the next: Next, or Close.
        self._previous.setEnabled(page is not self.pages[0])
        self._next.setEnabled(not is_last)
        (self._close if is_last else self._next).setDefault(True)
        announce(self, page.opening.accessibleName())


class _Contents(QListWidget):
    """The pages' titles, under headings that can't be chosen."""

    def __init__(self, sections: Mapping[str, Sequence[str]], felt: Felt) -> None:
        super().__init__()
        self.setAccessibleName(translate("Help", "Contents"))
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setStyleSheet(theme.contents_style(felt))
        self.entries: list[QListWidgetItem] = []
        for section, titles in sections.items():
            heading = QListWidgetItem(section, self)
            heading.setFlags(Qt.ItemFlag.NoItemFlags)
            heading.setFont(theme.bold(self.font()))
            heading.setTextAlignment(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignBottom)
            if self.entries:
                heading.setSizeHint(QSize(0, round(2.5 * self.fontMetrics().height())))
            self.entries += [QListWidgetItem(title, self) for title in titles]
        self.setFixedWidth(self.sizeHintForColumn(0) + self.verticalScrollBar().sizeHint().width())
