"""What holds for both Statistics and History: keyboard, contrast, size and clean-up."""

import weakref
from contextlib import closing
from itertools import pairwise

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QColor, QKeySequence, QPalette
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractScrollArea,
    QApplication,
    QCheckBox,
    QComboBox,
    QLabel,
    QPushButton,
    QTabBar,
    QTableView,
    QWidget,
)

from pyramide_qt._control.session import Session
from pyramide_qt._options import Felt, Language
from pyramide_qt._ui.art.theme import dialog_palette, tones_of
from pyramide_qt._ui.parts.prompts import present
from pyramide_qt._ui.parts.widgets import Caption
from pyramide_qt._ui.records.filters import FilterBar
from pyramide_qt._ui.records.history import HistoryDialog
from pyramide_qt._ui.records.parts import Banner
from pyramide_qt._ui.records.statistics import StatisticsDialog
from pyramide_qt._words.language import install_language
from tests.fonts import in_both_fonts
from tests.histories import random_history, write_history
from tests.ui.colours import contrast
from tests.ui.history_dialogs import (
    button,
    choose,
    click,
    open_filters,
    opened,
    resize_in_lines,
    settle,
    tab_stops,
    visible,
)

GAMES = random_history(1, 40)
both_dialogs = pytest.mark.parametrize("dialog_class", [StatisticsDialog, HistoryDialog])


def palette_of(window, text):
    palette = QPalette(QColor(window))
    palette.setColor(QPalette.ColorRole.WindowText, QColor(text))
    return palette


@pytest.mark.parametrize(
    ("window", "text"),
    [
        ("#efefef", "#000000"),
        ("#eff0f1", "#232629"),
        ("#323232", "#f0f0f0"),
        ("#1e1e1e", "#ffffff"),
    ],
)
def test_text_and_marks_meet_wcag_aa(window, text):
    tones = tones_of(palette_of(window, text))
    pairs = [(tones.surface, tones.win)]  # a day that was played
    pairs += [(tones.muted, QColor(window)), (tones.muted, tones.surface)]
    assert min(contrast(*pair) for pair in pairs) >= 4.5
    assert min(contrast(mark, tones.surface) for mark in (tones.win, tones.loss, tones.gold)) >= 3


def test_captions_follow_a_change_to_dark_while_the_dialog_is_open(home):
    with opened(StatisticsDialog, home, GAMES) as (dialog, _):
        dialog.setPalette(palette_of("#1e1e1e", "#ffffff"))
        for caption in dialog.findChildren(Caption):
            palette = caption.palette()
            assert (
                contrast(palette.color(caption.foregroundRole()), palette.window().color()) >= 4.5
            )


def test_the_banner_is_light_on_every_felt_in_a_light_dialog(home):
    with opened(StatisticsDialog, home, GAMES) as (dialog, _):
        dialog.setPalette(palette_of("#efefef", "#000000"))
        banner = dialog.findChild(Banner)
        for felt in Felt:
            banner.cover(felt)
            for label in banner.findChildren(QLabel):
                ink = label.palette().color(label.foregroundRole())
                assert contrast(ink, banner.palette().window().color()) >= 4.5


@pytest.mark.parametrize("is_dark", [False, True])
def test_the_selected_game_can_be_read(home, is_dark):
    with opened(HistoryDialog, home, GAMES) as (dialog, _):
        dialog.setPalette(dialog_palette(Felt.GREEN, is_dark=is_dark))
        table, tones = dialog.findChild(QTableView), tones_of(dialog.palette())
        corner = table.visualRect(table.model().index(0, 1)).topLeft()
        ground = table.viewport().grab().toImage().pixelColor(corner + QPoint(3, 3))
        assert ground.name() != tones.surface.name()
        assert contrast(tones.text, ground) >= 4.5
        assert min(contrast(mark, ground) for mark in (tones.win, tones.loss)) >= 3


@both_dialogs
def test_the_filters_wait_behind_a_button_that_counts_those_in_use(home, dialog_class):
    with opened(dialog_class, home, GAMES) as (dialog, _):
        assert not visible(dialog.findChild(FilterBar), QComboBox)
        choose(dialog, "Period", "Today")
        QTest.keyClick(button(dialog, "Without help only"), Qt.Key.Key_Space)
        click(dialog, "Filter (2)")
        assert not visible(dialog.findChild(FilterBar), QComboBox)
        assert dialog.findChild(FilterBar).chosen.without_help


@both_dialogs
def test_mnemonics_are_unique(home, dialog_class):
    with opened(dialog_class, home, GAMES) as (dialog, _):
        names = [
            each.text() for kind in (QLabel, QAbstractButton) for each in dialog.findChildren(kind)
        ]
        names += (tabs.tabText(n) for tabs in visible(dialog, QTabBar) for n in range(tabs.count()))
        keys = [key for name in names if (key := QKeySequence.mnemonic(name).toString())]
        assert len(keys) == len(set(keys))


@in_both_fonts
def test_tab_goes_down_the_history_as_it_is_read(home):
    with opened(HistoryDialog, home, GAMES) as (dialog, _):
        open_filters(dialog)
        resize_in_lines(dialog, 40)
        stops = tab_stops()
        assert set(visible(dialog, QAbstractButton)) <= set(stops)
        boxes = [each.rect().translated(each.mapTo(dialog, QPoint())) for each in stops]
        top = stops.index(button(dialog, "Sort"))
        for box, next_box in pairwise(boxes[top:] + boxes[:top]):
            is_beside = next_box.left() > box.right() and next_box.bottom() > box.top()
            assert is_beside or next_box.top() > box.bottom()


def cut_short(dialog):
    """What has less room than it asks for, or reaches past the side of what holds it."""
    for widget in visible(dialog, QWidget):
        if isinstance(widget, QLabel | QPushButton | QCheckBox | QComboBox | QTabBar):
            needed = widget.minimumSizeHint()
            if isinstance(widget, QComboBox) and widget.minimumWidth():  # a rule set may not fit
                needed.setWidth(widget.fontMetrics().horizontalAdvance(widget.currentText()))
            if widget.hasHeightForWidth():
                needed.setHeight(widget.heightForWidth(widget.width()))
            is_inside = 0 <= widget.x() <= widget.parentWidget().width() - widget.width()
            if widget.size().expandedTo(needed) != widget.size() or not is_inside:
                yield widget
        elif isinstance(widget, QAbstractScrollArea) and widget.horizontalScrollBar().maximum():
            yield widget


@both_dialogs
@pytest.mark.parametrize("language", Language)
@in_both_fonts
def test_nothing_is_cut_short_or_scrolls_sideways_at_any_width(home, dialog_class, language):
    install_language(language)
    with opened(dialog_class, home, GAMES) as (dialog, _):
        open_filters(dialog)
        tabs = dialog.findChild(QTabBar)
        for page in range(tabs.count() if tabs else 1):
            if tabs:
                tabs.setCurrentIndex(page)
            widths = []
            for lines in (80, 1, 1, 30, 36, 40, 54):  # as narrow as it goes at once, then at all
                resize_in_lines(dialog, lines)
                assert not list(cut_short(dialog)), (page, lines)
                widths.append(dialog.width())
            assert widths[1] < widths[0] / 2


@both_dialogs
def test_closing_frees_it_without_the_garbage_collector(home, dialog_class):
    write_history(home, GAMES)
    with closing(Session(home)) as session:
        widgets = len(QApplication.allWidgets())
        dialog = dialog_class(session, None)
        present(dialog)
        QTest.keyClick(dialog, Qt.Key.Key_Escape)
        settle()
        reference = weakref.ref(dialog)
        del dialog
        assert reference() is None
        assert len(QApplication.allWidgets()) <= widgets
