"""Start an installed game by its entry point, play a hint, and print the window's title."""

import sys
import time
from importlib.metadata import entry_points
from pathlib import Path
from unittest.mock import patch

from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from pyramide_qt._paths import RESOURCES
from pyramide_qt._ui.startup.log import log_path
from pyramide_qt._ui.window import MainWindow

_PATIENCE_SECONDS = 60


def play(app: QApplication) -> int:
    """Stands in for the event loop."""
    (window,) = (widget for widget in app.topLevelWidgets() if isinstance(widget, MainWindow))
    assert QTest.qWaitForWindowExposed(window)
    deadline = time.monotonic() + _PATIENCE_SECONDS
    assert not app.windowIcon().pixmap(32).isNull(), "The icon is missing."
    adviser = window.session.adviser
    adviser.ask_for_hint()
    while adviser.is_looking_for_hint and time.monotonic() < deadline:
        QTest.qWait(20)
    assert adviser.hinted_move, "The solver gave no hint."
    adviser.play_hint()
    window.grab()  # a card that can't be painted is logged
    assert not log_path().exists(), log_path().read_text(encoding="utf-8")
    print(ascii(window.windowTitle()))
    return 0


if __name__ == "__main__":
    assert RESOURCES.resolve().is_relative_to(Path(sys.prefix).resolve()), RESOURCES
    (script,) = entry_points(group="gui_scripts", name="pyramide")
    with patch.object(QApplication, "exec", play):
        sys.exit(script.load()())
