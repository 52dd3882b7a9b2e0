"""The words of the puzzles: the task, a wrong move, the ideas and the level."""

from __future__ import annotations

from typing import TYPE_CHECKING

from PySide6.QtCore import QLocale

from pyramide_qt._modes.puzzle import Label, Standing, tries_in
from pyramide_qt._solver.jobs import Idea
from pyramide_qt._store.record import GameRecord
from pyramide_qt._store.store import Store
from pyramide_qt._words.language import translate
from pyramide_qt._words.mode import ModeWords

if TYPE_CHECKING:
    from pyramide_qt._store.history import GameSummary


class PuzzleWords(ModeWords):
    def name(self) -> str:
        return translate("Puzzles", "Puzzle")

    def title(self, game: GameRecord | GameSummary) -> str:
        if level := Label.of(game).level:
            return translate("Puzzles", "Puzzle at level {level}").format(level=level)
        return translate("Puzzles", "Puzzle from your own game")

    def standing(self, store: Store) -> str:
        level = level_text(Standing(tries_in(store.history)).level)
        return translate("Puzzles", "Your level: {level}").format(level=level)

    def goal(self, record: GameRecord) -> str:
        if Label.of(record).level:
            return translate("Puzzles", "Clear the pyramid. This is the last round.")
        return translate("Puzzles", "You lost a game here. Win it this time.")

    def cost_of_restart(self, before: GameRecord, after: GameRecord) -> str:
        return translate("Puzzles", "Otherwise that attempt counts as failed.")

    def goal_note(self, record: GameRecord) -> str:
        return translate("Puzzles", "Every card is in sight. A wrong pair or a wrong turn loses.")


def level_text(level: float) -> str:
    return QLocale().toString(level, "f", 1)


def level_meaning() -> str:
    return translate(
        "Puzzles",
        "This game’s own estimate, from 1 to 7, based on your first attempt at each puzzle.",
    )


def idea_words(idea: Idea) -> tuple[str, str]:
    """Give an idea's name, and what it teaches."""
    match idea:
        case Idea.LAST_PARTNER:
            return translate("Puzzles", "The last partner"), translate(
                "Puzzles", "Keep a card that is the only partner left for another."
            )
        case Idea.AVOID_BLOCK:
            return translate("Puzzles", "Avoid the block"), translate(
                "Puzzles", "Keep the partner that stops cards from waiting for each other."
            )
        case Idea.WHICH_TWIN:
            return translate("Puzzles", "Which twin?"), translate(
                "Puzzles", "Where two cards of one rank would do, take the one that can’t wait."
            )
        case Idea.TURN_INSTEAD:
            return translate("Puzzles", "Turn instead"), translate(
                "Puzzles", "Let a pair go by when one of its cards does more good later."
            )
        case Idea.DIG_OUT:
            return translate("Puzzles", "Dig out the waste"), translate(
                "Puzzles", "Take the waste’s top card, to reach what lies under it."
            )
