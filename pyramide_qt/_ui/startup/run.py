"""From a running Qt to a window that has been closed."""

import gc
import signal
import sys
from contextlib import closing
from pathlib import Path

from PySide6.QtCore import QEvent, QObject, QTimer
from PySide6.QtWidgets import QApplication

from pyramide_qt import __version__
from pyramide_qt._control.session import Session
from pyramide_qt._paths import data_folder
from pyramide_qt._ui.art.icons import app_icon
from pyramide_qt._ui.menu_entry import DESKTOP_ID
from pyramide_qt._ui.prompts import message_box
from pyramide_qt._ui.startup.arguments import Request
from pyramide_qt._ui.startup.crash import CrashReporter, run_event_loop
from pyramide_qt._ui.startup.instance import Claim, SingleInstance
from pyramide_qt._ui.table.choreography import Motion
from pyramide_qt._ui.window import MainWindow
from pyramide_qt._words.language import install_language, translate

# A window that opens minimised, or on another desktop, is not painted.
_LONGEST_WAIT_FOR_PAINT_MS = 1000


class _Launch(QObject):
    """Does all that can wait until the table is painted, and serves each launch's request."""

    def __init__(self, window: MainWindow, instance: SingleInstance, request: Request) -> None:
        super().__init__(window)
        self._window = window
        self._instance = instance
        self._request = request
        self._waiting = QTimer(self, singleShot=True)
        self._waiting.timeout.connect(self._finish)
        self._waiting.start(_LONGEST_WAIT_FOR_PAINT_MS)
        window.play_screen.table.viewport().installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() is QEvent.Type.Paint:
            self._waiting.start(0)
        return False

    def _finish(self) -> None:
        from pyramide_qt._ui.controls import Controls

        table = self._window.play_screen.table
        table.viewport().removeEventFilter(self)
        QApplication.setWindowIcon(app_icon())
        self._controls = Controls(self._window, self._window.session)
        self._instance.requested.connect(self._serve_later_launch)
        self._instance.listen()
        gc.freeze()  # what there is by now lives as long as the app, so no collection need visit it
        gc.enable()
        self._serve(self._request)
        table.stage.play_opening()

    def _serve_later_launch(self, request: Request) -> None:
        self._window.come_forward()
        self._serve(request)

    def _serve(self, request: Request) -> None:
        if request.deal:
            self._controls.dealing.deal_number(request.deal)
        elif request.file:
            self._controls.dealing.open_file(request.file)


def run_game(app: QApplication, request: Request) -> int:
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # all is saved already, so Ctrl+C can just end it
    app.setApplicationName("Pyramide")
    app.setApplicationVersion(__version__)
    app.setDesktopFileName(DESKTOP_ID)
    reporter = CrashReporter()
    sys.excepthook = reporter.report
    folder = data_folder()
    instance = SingleInstance(folder)
    claim = instance.claim(request)
    if claim is Claim.HANDED_OVER:
        return 0
    if claim is Claim.NO_ANSWER:
        install_language(request.language)
        _say_already_running()
        return 1
    try:
        return _play(app, folder, request, instance, reporter)
    finally:
        instance.release()


def _play(
    app: QApplication,
    folder: Path,
    request: Request,
    instance: SingleInstance,
    reporter: CrashReporter,
) -> int:
    with closing(Session(folder)) as session:
        if request.language:
            session.preferences.override_language(request.language)
        install_language(session.preferences.options.language)
        window = reporter.window = MainWindow(session)
        _Launch(window, instance, request)
        opening = Motion.TURN_UP if session.controller.game.played else Motion.DEAL
        window.play_screen.table.stage.hold_back(opening)
        window.show()
        return run_event_loop(app.exec)


def _say_already_running() -> None:
    headline = translate("Crash", "Pyramide is already running, but does not answer.")
    message_box(None, headline, translate("Crash", "Close it, and try again.")).exec()
