import sys

import pytest
from PySide6.QtCore import QEvent, QEventLoop, QObject, QTimer
from PySide6.QtGui import QGuiApplication

from pyramide_qt._ui.startup.crash import CrashReporter, run_event_loop
from pyramide_qt._ui.startup.log import log_path, write_to_log
from tests.player import texts_in, wait_until


class Faulty(QObject):
    """Fails in one handler called from another, as the table's would."""

    def event(self, event):
        return super().event(event)

    def customEvent(self, event):
        return 1 / 0


@pytest.mark.qt_no_exception_capture
def test_an_exception_is_logged_and_shown_once_and_can_be_copied(player, monkeypatch):
    reporter = CrashReporter()
    reporter.window = player.window
    monkeypatch.setattr(sys, "excepthook", reporter.report)
    faulty, loop = Faulty(), QEventLoop()
    for _ in range(3):
        QGuiApplication.postEvent(faulty, QEvent(QEvent.Type.User))
    QTimer.singleShot(0, loop.quit)
    run_event_loop(loop.exec)
    assert str(log_path()) in texts_in(wait_until(lambda: player.dialog))
    player.press_button("Copy the details")
    assert QGuiApplication.clipboard().text() in log_path().read_text(encoding="utf-8")
    assert "ZeroDivisionError" in QGuiApplication.clipboard().text()
    assert log_path().read_text(encoding="utf-8").count("Traceback") == 1
    player.keys("Space")
    assert (player.dialog, player.moves) == (None, "turn")


def test_the_log_stays_small():
    for _ in range(100):
        write_to_log("100% wrong " * 1000)
    sizes = [path.stat().st_size for path in log_path().parent.iterdir()]
    assert (len(sizes), max(sizes) <= 128 * 1024) == (2, True)
