"""The app's end of the solver's child process.

A thread would hold the interpreter's lock and make the cards stutter, and could not be stopped.
"""

from __future__ import annotations

import sys
from collections.abc import Callable
from pathlib import Path
from typing import Any

from PySide6 import QtCore  # PySide sets a class up when it is first named: not at launch
from PySide6.QtCore import QObject, QTimer, Signal

from pyramide_qt._solver.jobs import HEADER_BYTES, Job, body_length, framed, unframed

_ATTEMPTS = 3  # at one job, before `failed` is emitted
# A busy process is pinged this often, and replaced if it lets a ping go unanswered.
_PING_MS = 2500
# A frozen build has no Python to call, so it carries the worker as a program of its own.
_FROZEN_WORKER = "pyramide-solver"
# On Windows a venv's python.exe is a launcher. Killed as it starts, it leaves its child behind.
_PYTHON = vars(sys)["_base_executable" if sys.platform == "win32" else "executable"]
_SCRIPT = """
import sys
sys.path.append(sys.argv[1])
from pyramide_qt._solver.worker import serve
serve()
"""


class Worker(QObject):
    """Runs one job at a time. The process starts when first needed, and again if it dies."""

    failed = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._process: QtCore.QProcess | None = None
        self._job: Job | None = None
        self._on_answer: Callable[[Any], object]
        self._attempts_left = 0
        self._received = bytearray()
        self._awaits_echo = False
        self._pinging = QTimer(self, interval=_PING_MS)
        self._pinging.timeout.connect(self._ping)

    @property
    def busy(self) -> bool:
        return self._job is not None

    def run(self, job: Job, on_answer: Callable[[Any], object]) -> None:
        self.cancel()
        self._on_answer, self._attempts_left = on_answer, _ATTEMPTS
        self._send(job)

    def cancel(self) -> None:
        if self.busy:
            self.stop()

    def stop(self) -> None:
        """End the process, without waiting for it."""
        self._job = None
        self._pinging.stop()
        self._received.clear()
        process, self._process = self._process, None
        if process:
            process.readyReadStandardOutput.disconnect(self._receive)
            process.stateChanged.disconnect(self._retry_if_dead)
            process.kill()

    def close(self) -> None:
        self.stop()
        for process in self.findChildren(QtCore.QProcess):
            process.waitForFinished()

    def _send(self, job: Job) -> None:
        self._job = job
        self._attempts_left -= 1
        process = self._process or self._start()
        self._awaits_echo = False
        self._pinging.start()
        if process.isOpen():
            process.write(framed(job))

    def _ping(self) -> None:
        if not self.busy or self._process is None:
            self._pinging.stop()
        elif self._awaits_echo:  # it hangs or is suspended, and Qt has no signal for that
            self._restart_and_retry()
        else:
            self._awaits_echo = True
            self._process.write(framed(None))

    def _start(self) -> QtCore.QProcess:
        process = self._process = QtCore.QProcess(self)
        process.setProcessChannelMode(process.ProcessChannelMode.ForwardedErrorChannel)
        process.readyReadStandardOutput.connect(self._receive)
        process.stateChanged.connect(self._retry_if_dead)
        process.finished.connect(process.deleteLater)
        if getattr(sys, "frozen", False):
            process.start(str(Path(sys.executable).with_stem(_FROZEN_WORKER)), [])
        else:
            # Isolated and without site-packages: it needs only our package, and starts sooner.
            process.start(_PYTHON, ["-I", "-S", "-c", _SCRIPT, str(Path(__file__).parents[2])])
        return process

    def _receive(self) -> None:
        self._awaits_echo = False
        if self._process:
            self._received += self._process.readAllStandardOutput().data()
        while self.busy and len(self._received) >= (
            end := HEADER_BYTES + body_length(self._received)
        ):
            answer = unframed(self._received[HEADER_BYTES:end])
            del self._received[:end]
            if answer is None:
                continue
            if answer.is_last:
                self._job = None
            self._on_answer(answer.content)

    def _retry_if_dead(self, state: QtCore.QProcess.ProcessState) -> None:
        if state is QtCore.QProcess.ProcessState.NotRunning:
            self._restart_and_retry()

    def _restart_and_retry(self) -> None:
        job = self._job
        self.stop()
        if job and self._attempts_left:
            self._send(job)
        elif job:
            self.failed.emit()
