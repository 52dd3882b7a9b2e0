"""A virtual screen in the root, with a keyboard. What is started there ends with the check."""

import os
import subprocess
import time
from pathlib import Path

RESULTS = Path(__file__).parents[2] / "build" / "platforms"


def start_screen(size="1280x900", *, window_manager=True):
    command = ["Xvfb", "-displayfd", "1", "-noreset", "-screen", "0", f"{size}x24"]
    server = subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True)
    os.environ["DISPLAY"] = f":{server.stdout.readline().strip()}"
    if window_manager:
        ready = Path(os.environ["XDG_RUNTIME_DIR"], f"openbox{server.pid}")
        openbox = ["openbox", "--startup", f"touch {ready}"]
        subprocess.Popen(openbox, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
        wait_until(ready.exists, "the window manager")


def wait_until(condition, what, seconds=60):
    """The first true value of `condition()`."""
    deadline = time.monotonic() + seconds
    while not (value := condition()):
        assert time.monotonic() < deadline, f"Waited in vain for {what}."
        time.sleep(0.2)
    return value


def xdotool(*arguments):
    """What it prints, which is nothing if it finds no window."""
    done = subprocess.run(["xdotool", *map(str, arguments)], capture_output=True, text=True)
    return done.stdout.strip()


def press(*keys):
    xdotool("key", "--delay", 100, *keys)


def active_title():
    return xdotool("getactivewindow", "getwindowname")


def screenshot(name):
    """Saves the whole screen as build/platforms/NAME.png."""
    path = RESULTS / f"{name}.png"
    path.parent.mkdir(parents=True, exist_ok=True)
    subprocess.run(["import", "-window", "root", path], check=True)
    return path


def start_session_bus():
    """The services that it starts get the environment as it is now."""
    address = f"unix:path={os.environ['XDG_RUNTIME_DIR']}/bus"
    os.environ["DBUS_SESSION_BUS_ADDRESS"] = address
    command = ["dbus-daemon", "--session", "--print-address", f"--address={address}"]
    bus = subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL)
    assert bus.stdout.readline(), "The session bus did not start."


def write_at_home(name, text):
    path = Path.home() / name
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text)
    return path
