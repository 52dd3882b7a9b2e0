"""`pyramide`: open the game."""

import sys
from collections.abc import Sequence

from pyramide_qt._ui.startup.arguments import parse_arguments
from pyramide_qt._ui.startup.display import output_seen, start_qt

__all__ = ["main"]


def main(arguments: Sequence[str] | None = None) -> int:
    """Run the game until its window is closed, and return the exit code."""
    arguments = sys.argv[1:] if arguments is None else arguments
    with output_seen():
        request = parse_arguments(arguments)
    app = start_qt(arguments)
    # Only now is it known that Qt can be imported.
    from pyramide_qt._ui.startup.run import run_game

    return run_game(app, request)
