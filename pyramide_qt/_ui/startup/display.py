"""Starting Qt, or saying plainly why it can't start. Qt itself aborts with a misleading hint."""

import os
import re
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, NoReturn

from pyramide_qt._paths import cache_folder
from pyramide_qt._ui.startup.pyside_import import quick_pyside_import

if TYPE_CHECKING:
    from PySide6.QtWidgets import QApplication

_MISSING_LIBRARY = re.compile(r"(\S+): cannot open shared object file")


def start_qt(arguments: Sequence[str]) -> "QApplication":
    try:
        with quick_pyside_import(cache_folder()):
            from PySide6.QtCore import QtMsgType, qInstallMessageHandler
            from PySide6.QtWidgets import QApplication
    except ImportError as error:
        _give_up(arguments, str(error))

    held_back: list[str] = []

    def watch(kind: QtMsgType, context: object, message: str) -> None:
        if kind is QtMsgType.QtFatalMsg:
            _give_up(arguments, _platform_plugin_fault())
        held_back.append(message)

    previous = qInstallMessageHandler(watch)
    app = QApplication(["pyramide"])
    qInstallMessageHandler(previous)
    for message in held_back:
        print(message, file=sys.stderr)
    return app


def _platform_plugin_fault() -> str:
    """Loading the plug-in ourselves names the library that it lacks."""
    import ctypes

    from PySide6.QtCore import QLibraryInfo

    plugins = Path(QLibraryInfo.path(QLibraryInfo.LibraryPath.PluginsPath)) / "platforms"
    for variable, pattern in (("DISPLAY", "libqxcb.so"), ("WAYLAND_DISPLAY", "libqwayland*.so")):
        for plugin in plugins.glob(pattern) if os.environ.get(variable) else ():
            try:
                ctypes.CDLL(str(plugin))
            except OSError as error:
                return str(error)
    return ""


def _give_up(arguments: Sequence[str], fault: str) -> NoReturn:
    from pyramide_qt._ui.startup.log import write_to_log
    from pyramide_qt._words.terminal import terminal_translator

    translate = terminal_translator(arguments)
    display = os.environ.get("WAYLAND_DISPLAY") or os.environ.get("DISPLAY")
    if missing := _MISSING_LIBRARY.search(fault):
        cause = translate(
            "Terminal",
            "The system library {name} is missing. Install it with your package manager.",
        ).format(name=missing[1])
    elif fault:
        cause = fault
    elif display:
        cause = translate("Terminal", "The display {name} can’t be opened.").format(name=display)
    else:
        cause = translate(
            "Terminal", "There is no display: neither DISPLAY nor WAYLAND_DISPLAY is set."
        )
    message = translate("Terminal", "Pyramide can’t start.") + " " + cause
    write_to_log(message)  # from the application menu, nobody sees standard error
    print(message, file=sys.stderr, flush=True)
    os._exit(1)  # returning to Qt would abort
