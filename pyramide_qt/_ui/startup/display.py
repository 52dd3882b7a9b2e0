"""Starting Qt, or saying plainly why it can't start. Qt itself aborts with a misleading hint."""

import io
import os
import re
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, redirect_stderr, redirect_stdout
from pathlib import Path
from typing import TYPE_CHECKING, NoReturn

from pyramide_qt._ui.commands.menu_entry import DESKTOP_ID
from pyramide_qt._ui.startup.log import write_to_log
from pyramide_qt._words.terminal import terminal_translator

if TYPE_CHECKING:
    from PySide6.QtWidgets import QApplication

_MISSING_LIBRARY = re.compile(r"(\S+): cannot open shared object file")
_PORTAL = "dbus-1/services/org.freedesktop.portal.Desktop.service"
# Qt warns when the portal finds no menu entry for us, and when our call is what starts the portal.
_QUIET = "qt.qpa.services.warning=false\nqt.dbus.integration.warning=false"


@contextmanager
def output_seen() -> Iterator[None]:
    """Show what the block prints in a message box, if this is Windows and there is no console."""
    if sys.platform == "win32" and sys.stderr is None:
        import ctypes

        printed = io.StringIO()
        try:
            with redirect_stdout(printed), redirect_stderr(printed):
                yield
        finally:
            if printed.getvalue():
                ctypes.windll.user32.MessageBoxW(None, printed.getvalue(), "Pyramide", 0)
    else:
        yield


def start_qt(arguments: Sequence[str]) -> "QApplication":
    try:
        from PySide6.QtCore import QLoggingCategory, QtMsgType, qInstallMessageHandler
        from PySide6.QtWidgets import QApplication
    except ImportError as error:
        _give_up(arguments, str(error))

    held_back: list[str] = []

    def watch(kind: QtMsgType, context: object, message: str) -> None:
        if kind is QtMsgType.QtFatalMsg:
            _give_up(arguments, _platform_plugin_fault())
        held_back.append(message)

    QLoggingCategory.setFilterRules(_QUIET)
    previous = qInstallMessageHandler(watch)
    QApplication.setDesktopFileName(DESKTOP_ID)  # the portal takes it only before other calls
    # Windows' own styles paint some parts in the system's colours, whatever the palette.
    app = QApplication(["pyramide", "-style", "fusion", *theme_arguments()])
    qInstallMessageHandler(previous)
    for message in held_back:
        print(message, file=sys.stderr)
    return app


def theme_arguments() -> list[str]:
    """Give the arguments that make Qt use the desktop's portal on Wayland, if there is one.

    Qt takes colours and file dialogs from it unasked only in a sandbox, and warns if it is missing.
    """
    if not os.environ.get("WAYLAND_DISPLAY") or os.environ.get("QT_QPA_PLATFORMTHEME"):
        return []
    from PySide6.QtCore import QStandardPaths

    portal = QStandardPaths.locate(QStandardPaths.StandardLocation.GenericDataLocation, _PORTAL)
    return ["-platformtheme", "xdgdesktopportal"] if portal else []


def _platform_plugin_fault() -> str:
    """Return the error from loading Qt's platform plug-in, which names any missing library."""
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
    with output_seen():
        print(message, file=sys.stderr, flush=True)
    os._exit(1)  # returning to Qt would abort
