"""Plays as a screen reader would, over AT-SPI. It runs under the system's Python, for pyatspi.

Arguments: the names to press, as JSON, and then the command that starts the game.
Prints what it found on the table at the start, and all that it was told, as JSON.
"""

import json
import subprocess
import sys
import time

import pyatspi
from gi.repository import GLib


def wait_until(condition):
    deadline = time.monotonic() + 60
    while True:
        while GLib.MainContext.default().iteration(False):
            pass
        if outcome := condition():
            return outcome
        assert time.monotonic() < deadline, "waited in vain"
        time.sleep(0.02)


def showing(parent, name):
    def matches(node):
        return node.name == name and node.getState().contains(pyatspi.STATE_SHOWING)

    parent.clearCache()
    return pyatspi.findDescendant(parent, matches)


def main(presses, command):
    told = []
    pyatspi.Registry.registerEventListener(
        lambda event: told.append(event.any_data), "object:announcement"
    )
    game = subprocess.Popen(command, stdout=sys.stderr)
    try:
        desktop = pyatspi.Registry.getDesktop(0)
        table = wait_until(lambda: showing(desktop, "Kortbord"))
        wait_until(lambda: showing(desktop, "Pyramide – Kabal nr. 18"))
        wait_until(lambda: showing(table, presses[1]))
        buttons = pyatspi.findAllDescendants(
            table, lambda node: node.getRole() == pyatspi.ROLE_PUSH_BUTTON
        )
        found = {
            button.name: button.description
            for button in buttons
            if button.getState().contains(pyatspi.STATE_SHOWING)
        }
        for name in presses:
            heard = len(told)
            action = (showing(table, name) or showing(desktop, name)).queryAction()
            action.doAction([action.getName(n) for n in range(action.nActions)].index("Press"))
            wait_until(lambda: len(told) > heard)
            if name == "Hint":
                wait_until(lambda: "Hint: " in told[-1])
        wait_until(lambda: any("Kabalen gikk opp!" in text for text in told))
    finally:
        game.kill()
        game.wait()
    print(json.dumps({"found": found, "told": told}))


main(json.loads(sys.argv[1]), sys.argv[2:])
