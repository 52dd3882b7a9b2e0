import platform

import pytest
from PySide6.QtCore import Qt, qVersion
from PySide6.QtWidgets import QLabel, QPushButton

from pyramide_qt import __version__
from pyramide_qt._ui.help.about import AboutDialog


@pytest.fixture
def about(qtbot):
    dialog = AboutDialog(None)
    qtbot.addWidget(dialog)
    with qtbot.waitActive(dialog):
        dialog.show()
    return dialog


def test_it_gives_versions_and_licences_but_no_links(about):
    text = "\n".join(label.text() for label in about.findChildren(QLabel))
    for fact in (__version__, qVersion(), platform.python_version(), "MIT", "LGPL 3", "PSF"):
        assert fact in text
    assert "://" not in text


@pytest.mark.parametrize("key", [Qt.Key.Key_Escape, Qt.Key.Key_Return])
def test_a_key_closes_it(qtbot, about, key):
    qtbot.keyClick(about, key)
    assert not about.isVisible()


def test_the_button_closes_it(qtbot, about):
    qtbot.mouseClick(about.findChild(QPushButton), Qt.MouseButton.LeftButton)
    assert not about.isVisible()
