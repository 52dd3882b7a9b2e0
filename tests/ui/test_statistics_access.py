"""What holds for both Statistics and History: keyboard, contrast, size and clean-up."""

import weakref
from contextlib import closing

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QKeySequence, QPalette
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QLabel, QTabBar

from pyramide_qt._control.session import Session
from pyramide_qt._ui.prompts import present
from pyramide_qt._ui.records.calendar import day_colours
from pyramide_qt._ui.records.headline import Headline
from pyramide_qt._ui.records.history import HistoryDialog
from pyramide_qt._ui.records.statistics import StatisticsDialog
from pyramide_qt._ui.theme import tones_of
from pyramide_qt._ui.widgets import Caption
from tests.histories import random_history, write_history
from tests.ui.colours import contrast
from tests.ui.history_dialogs import opened, settle, tab_stops, visible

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
    pairs = [day_colours(tones, dots) for dots in range(4)]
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


def test_the_headline_is_light_on_its_felt_in_a_light_dialog(home):
    with opened(StatisticsDialog, home, GAMES) as (dialog, _):
        dialog.setPalette(palette_of("#efefef", "#000000"))
        headline = dialog.findChild(Headline)
        felt = headline.palette().window().color()
        inks = [each.palette().color(each.foregroundRole()) for each in visible(headline, QLabel)]
        assert min(contrast(ink, felt) for ink in inks) >= 4.5


@both_dialogs
def test_mnemonics_are_unique(home, dialog_class):
    with opened(dialog_class, home, GAMES) as (dialog, _):
        names = [
            each.text() for kind in (QLabel, QAbstractButton) for each in dialog.findChildren(kind)
        ]
        names += (tabs.tabText(n) for tabs in visible(dialog, QTabBar) for n in range(tabs.count()))
        keys = [key for name in names if (key := QKeySequence.mnemonic(name).toString())]
        assert len(keys) == len(set(keys))


def test_tab_goes_down_the_history_as_it_is_read(home):
    with opened(HistoryDialog, home, GAMES) as (dialog, _):
        stops = tab_stops()
        assert set(visible(dialog, QAbstractButton)) <= set(stops)
        centres = [each.mapTo(dialog, each.rect().center()) for each in stops]
        places = [(centre.y() // 20, centre.x()) for centre in centres]
        top = places.index(min(places))
        assert places[top:] + places[:top] == sorted(places)


@both_dialogs
def test_it_fits_a_small_window(home, dialog_class):
    with opened(dialog_class, home, GAMES) as (dialog, _):
        dialog.resize(800, 560)
        settle()
        assert dialog.size().toTuple() == (800, 560)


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
