"""The words of the puzzles: the task, a wrong move, the ideas and the level."""

from __future__ import annotations

from typing import TYPE_CHECKING

from PySide6.QtCore import QLocale

from pyramide_qt._engine.position import TURN, Move, Position, Removal
from pyramide_qt._modes.puzzle import Label, Standing, tries_in
from pyramide_qt._solver.jobs import Idea
from pyramide_qt._solver.reasons import Reason, ReasonKind
from pyramide_qt._store.record import GameRecord
from pyramide_qt._store.store import Store
from pyramide_qt._words.cards import card_names
from pyramide_qt._words.language import translate
from pyramide_qt._words.mode import ModeWords
from pyramide_qt._words.reasons import as_sentence, reason_text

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
        return translate("Puzzles", "Every card is in sight. Some pairs lose, as can a turn.")


def loss_text(before: Position, move: Move, reason: Reason) -> str:
    """Say that a move loses, and why if the reason is short."""
    text = translate("Puzzles", "If you turn now, you lose.")
    if isinstance(move, Removal):
        text = translate("Puzzles", "Taking the {cards} loses.")
        text = text.format(cards=card_names(move.cards))
    return f"{text} {why_it_loses(before, move, reason)}" if reason.cards else text


def why_it_loses(before: Position, move: Move, reason: Reason) -> str:
    text = reason_text(reason, before.play(move))
    if move is TURN and reason.kind is ReasonKind.BURIED:  # the table doesn't show that yet
        landing = translate("Puzzles", "The {cards} would land on the waste, with this result:")
        return f"{as_sentence(landing.format(cards=card_names(before.stock[:1])))} {text}"
    return text


def level_text(level: float) -> str:
    return QLocale().toString(level, "f", 1)


def level_meaning() -> str:
    return translate(
        "Puzzles", "This game’s own estimate, from 1 to 8, by your first attempt at each puzzle."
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
