"""Launching beside a desktop portal. tests/platforms/wayland.py has a real one."""

import subprocess
import sys

import pytest

from pyramide_qt._ui.startup.display import theme_arguments


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux has the portal")
@pytest.mark.parametrize(
    ("display", "own_theme", "has_portal", "is_used"),
    [
        ("wayland-0", "", True, True),
        ("wayland-0", "", False, False),
        ("wayland-0", "gtk3", True, False),
        ("", "", True, False),
    ],
)
def test_the_portal_is_used_on_wayland_unless_the_player_has_chosen_a_theme(
    tmp_path, monkeypatch, display, own_theme, has_portal, is_used
):
    monkeypatch.setenv("WAYLAND_DISPLAY", display)
    monkeypatch.setenv("QT_QPA_PLATFORMTHEME", own_theme)
    monkeypatch.setenv("XDG_DATA_DIRS", str(tmp_path))
    if has_portal:
        (services := tmp_path / "dbus-1/services").mkdir(parents=True)
        (services / "org.freedesktop.portal.Desktop.service").touch()
    assert theme_arguments() == (["-platformtheme", "xdgdesktopportal"] if is_used else [])


def test_the_desktop_is_given_our_name_and_only_the_portals_warnings_are_silenced():
    script = """
from PySide6.QtCore import QLoggingCategory
from pyramide_qt._ui.startup.display import start_qt
print(start_qt([]).desktopFileName())
for name in ("qt.qpa.services", "qt.dbus.integration", "qt.qpa.wayland"):
    print(QLoggingCategory(name).isWarningEnabled())
"""
    printed = subprocess.check_output([sys.executable, "-c", script], text=True)
    assert printed.split() == ["pyramide", "False", "False", "True"]
