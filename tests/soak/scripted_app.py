"""The real app playing by itself. It prints each position as it shows it, until it is killed."""

import random
import sys

from PySide6.QtCore import QTimer

from pyramide_qt._solver.search import solve
from pyramide_qt._ui.startup.arguments import Request
from pyramide_qt._ui.startup.display import start_qt
from pyramide_qt._ui.startup.run import run_game
from pyramide_qt._ui.window import MainWindow


def play_by_itself(app, rng):
    (window,) = (each for each in app.topLevelWidgets() if isinstance(each, MainWindow))
    session, controller = window.session, window.session.controller

    def report():
        record = controller.record
        result = record.result.value if record.result else "playing"
        sys.stdout.write(f"{record.uid} {record.game.cursor} {result}\n")
        sys.stdout.flush()

    def step():
        if controller.record.finished or rng.random() < 0.02:
            session.dealer.deal(controller.start)
        else:
            controller.play(solve(controller.position).moves[0])

    controller.changed.connect(report)
    timer = QTimer(window, interval=1)
    timer.timeout.connect(step)
    timer.start()


if __name__ == "__main__":
    app = start_qt([])
    QTimer.singleShot(0, lambda: play_by_itself(app, random.Random(int(sys.argv[1]))))
    sys.exit(run_game(app, Request()))
