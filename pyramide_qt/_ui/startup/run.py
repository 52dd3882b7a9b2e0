"""Runs the game once Qt has started: opens the session and the window, and closes them."""

import os
import signal
import sys
from contextlib import closing
from functools import partial

from PySide6.QtCore import QSocketNotifier, QTimer
from PySide6.QtWidgets import QApplication

from pyramide_qt import __version__
from pyramide_qt._control.session import Session
from pyramide_qt._paths import data_folder
from pyramide_qt._ui.art.icons import app_icon
from pyramide_qt._ui.parts.prompts import message_box
from pyramide_qt._ui.startup.arguments import Request
from pyramide_qt._ui.startup.crash import CrashReporter, run_event_loop
from pyramide_qt._ui.startup.instance import Claim, SingleInstance
from pyramide_qt._ui.window import MainWindow, open_window
from pyramide_qt._words.language import install_language, translate

_LISTEN_AFTER_MS = 250  # the window comes first, and a second launch waits for the lock's holder


def run_game(app: QApplication, request: Request) -> int:
    app.setApplicationName("Pyramide")
    app.setApplicationVersion(__version__)
    app.setWindowIcon(app_icon())
    reporter = CrashReporter()
    sys.excepthook = reporter.report
    instance = SingleInstance(data_folder())
    match instance.claim(request):
        case Claim.HANDED_OVER:
            return 0
        case Claim.NO_ANSWER:
            install_language(request.language)
            headline = translate("Crash", "Pyramide is already running, but does not answer.")
            message_box(None, headline, translate("Crash", "Close it, and try again.")).exec()
            return 1
    _end_loop_on_signals(app)
    try:
        with closing(Session(data_folder())) as session:
            app.aboutToQuit.connect(session.close)  # at a Windows logout, exec never returns
            if request.language:
                session.preferences.override_language(request.language)
            window = reporter.window = open_window(session)
            _open_requested(window, request)
            instance.requested.connect(window.come_forward)
            instance.requested.connect(partial(_open_requested, window))
            QTimer.singleShot(_LISTEN_AFTER_MS, instance.listen)
            return run_event_loop(app.exec)
    finally:
        instance.release()


def _open_requested(window: MainWindow, request: Request) -> None:
    if request.deal:
        window.dealing.deal_number(request.deal)
    elif request.file:
        window.dealing.read(request.file)


def _end_loop_on_signals(app: QApplication) -> None:
    """End the event loop on a logout or Ctrl+C, so that the store is closed as on a quit."""
    if sys.platform == "win32":
        signal.signal(signal.SIGINT, signal.SIG_DFL)  # all is saved already
        return
    # Python runs no handler while Qt waits for events, but it does write to this pipe.
    signalled, wakeup = os.pipe()
    os.set_blocking(wakeup, False)
    signal.set_wakeup_fd(wakeup)
    for number in (signal.SIGTERM, signal.SIGHUP, signal.SIGINT):
        signal.signal(number, lambda *_: None)
    notifier = QSocketNotifier(signalled, QSocketNotifier.Type.Read, app)
    notifier.activated.connect(lambda: app.exit())  # `quit` would let a question hold it up
