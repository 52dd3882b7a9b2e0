"""One window for each database. A second launch hands its request to the first, and ends."""

import os
import time
import zlib
from contextlib import suppress
from enum import Enum, auto
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QLockFile, QObject, Signal

from pyramide_qt._engine.deals import parse_deal_number
from pyramide_qt._ui.startup.arguments import Request

if TYPE_CHECKING:
    from PySide6.QtNetwork import QLocalServer

# The first launch may still be starting up, or on its way out.
_PATIENCE_SECONDS = 8
_WAIT_MS = 1000
_ANSWER_MS = 5000


class Claim(Enum):
    OURS = auto()
    HANDED_OVER = auto()
    NO_ANSWER = auto()


class SingleInstance(QObject):
    requested = Signal(object)  # a later launch's Request

    def __init__(self, folder: Path) -> None:
        super().__init__()
        self._folder = folder
        self._server: QLocalServer | None = None
        self._lock = QLockFile(str(folder / "pyramide.lock"))
        self._name = f"pyramide-{zlib.crc32(os.fsencode(folder.resolve())):08x}"

    def claim(self, request: Request) -> Claim:
        with suppress(OSError):
            self._folder.mkdir(parents=True, exist_ok=True)
        deadline = time.monotonic() + _PATIENCE_SECONDS
        while not self._lock.tryLock(0):
            if self._hand_over(request):
                return Claim.HANDED_OVER
            is_held = self._lock.error() is QLockFile.LockError.LockFailedError
            if not (is_held and os.access(self._folder, os.W_OK)):
                break  # no lock can be made on this disk, and nobody answered: play on
            if time.monotonic() > deadline:
                return Claim.NO_ANSWER
            time.sleep(0.05)
        return Claim.OURS

    def listen(self) -> None:
        """Called after the first paint, since QtNetwork is slow to load. The socket is local."""
        from PySide6.QtNetwork import QLocalServer

        self._server = QLocalServer(self)
        self._server.setSocketOptions(QLocalServer.SocketOption.UserAccessOption)
        self._server.newConnection.connect(self._receive)
        QLocalServer.removeServer(self._name)  # left behind by a kill
        self._server.listen(self._name)

    def release(self) -> None:
        if self._server:
            self._server.close()
        self._lock.unlock()

    def _hand_over(self, request: Request) -> bool:
        from PySide6.QtNetwork import QLocalSocket

        socket = QLocalSocket()
        socket.connectToServer(self._name)
        if not socket.waitForConnected(_WAIT_MS):
            return False
        socket.write(f"{request.deal or ''} {os.fsencode(request.file or '').hex()}\n".encode())
        return socket.waitForReadyRead(_ANSWER_MS)  # one that hangs, or is quitting, says nothing

    def _receive(self) -> None:
        while self._server and (socket := self._server.nextPendingConnection()):
            while not socket.canReadLine() and socket.waitForReadyRead(_WAIT_MS):
                pass
            deal, _, name = bytes(socket.readLine().data()).decode(errors="replace").partition(" ")
            socket.write(b"\n")
            socket.flush()
            socket.deleteLater()
            with suppress(ValueError):
                path = os.fsdecode(bytes.fromhex(name))
                self.requested.emit(Request(parse_deal_number(deal), Path(path) if path else None))
