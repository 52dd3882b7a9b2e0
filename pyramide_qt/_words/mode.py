"""What any mode can say to the player: its name, its goal, and its remarks on a win."""

from __future__ import annotations

from typing import TYPE_CHECKING, NamedTuple

from pyramide_qt._engine.cards import PACK
from pyramide_qt._options import Options
from pyramide_qt._store.record import GameRecord
from pyramide_qt._store.store import Store
from pyramide_qt._words import formats, goals
from pyramide_qt._words.language import translate

if TYPE_CHECKING:
    from pyramide_qt._store.history import GameSummary


class WinLine(NamedTuple):
    """A line on the panel of a win. One with an emblem is an honour, and stands out."""

    text: str
    emblem: str = ""  # the name of an icon


class ModeWords:
    """The words of one mode. Give at least `name`, and `title` or `badge` for the table."""

    def name(self) -> str:
        raise NotImplementedError

    def title(self, game: GameRecord | GameSummary) -> str:
        """Name one game, for the window's title and the line under the table."""
        if game.deal_number:
            return translate("Words", "Deal {number}").format(
                number=formats.number(game.deal_number)
            )
        return translate("Words", "Your own deal")

    def standing(self, store: Store) -> str:
        """Say in a few words where the player stands, for the mode's tab in Challenges."""
        return ""

    def badge(self) -> str:
        """Give the word that marks the table, for a mode whose title does not tell it."""
        return ""

    def goal(self, record: GameRecord) -> str:
        """Give the sentence that stands over the table, or none where any win will do."""
        return goals.goal_text(record.game) if record.game.task else ""

    def goal_note(self, record: GameRecord) -> str:
        return ""

    def progress(self, record: GameRecord) -> str:
        """Say how far the goal has come, beside its sentence."""
        return goals.progress_text(record.game)

    def setback(self, record: GameRecord) -> str:
        """Say what an unfinished game has missed, though it can still be won."""
        return ""

    def cost_of_restart(self, before: GameRecord, after: GameRecord) -> str:
        """Say what a restart has taken, while an undo can still bring it back."""
        return ""

    def cost_of_giving_up(self, record: GameRecord) -> str:
        return ""

    def headline(self, record: GameRecord, store: Store) -> str:
        if len(record.game.position.removed) == len(PACK):
            return translate("Play", "All 52 cards cleared!")
        return translate("Play", "You won!")

    def remarks(self, record: GameRecord, store: Store, options: Options) -> list[WinLine]:
        """Say what a win has meant. It is the latest game in the store."""
        return []

    def onward(self) -> str:
        """Name the step to the game that the mode's `following` gives."""
        return translate("Play", "Next")

    def result_to_share(self, record: GameRecord, store: Store) -> str:
        return ""
