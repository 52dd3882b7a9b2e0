"""The marathon in the player's language."""

from __future__ import annotations

from typing import TYPE_CHECKING

from pyramide_qt._engine.deals import DealKind
from pyramide_qt._modes.marathon import MARATHON, MarathonRun, best_score
from pyramide_qt._store.record import GameRecord
from pyramide_qt._store.store import Store
from pyramide_qt._words.formats import number
from pyramide_qt._words.language import translate
from pyramide_qt._words.mode import ModeWords
from pyramide_qt._words.names import kind_name

if TYPE_CHECKING:
    from pyramide_qt._store.history import GameSummary


class MarathonWords(ModeWords):
    def name(self) -> str:
        return translate("Marathon", "Marathon")

    def title(self, game: GameRecord | GameSummary) -> str:
        text = translate("Marathon", "Marathon, pyramid {number}")
        return text.format(number=MarathonRun.before(game).played + 1)

    def standing(self, store: Store) -> str:
        if waiting := store.unfinished(MARATHON.name):
            text = translate("Marathon", "At pyramid {number}")
            return text.format(number=MarathonRun.before(waiting).played + 1)
        if (best := best_score(store.history)) is not None:
            return translate("Marathon", "Record: {score}").format(score=number(best))
        return translate("Marathon", "No record yet")

    def cost_of_giving_up(self, record: GameRecord) -> str:
        if left := MarathonRun.before(record).tries_left - 1:
            return translate("Marathon", "It costs a life, so you have %n life(s) left.", "", left)
        return translate("Marathon", "It costs your last life, and ends the run.")


def result_text(run: MarathonRun) -> str:
    text = translate("Marathon", "{score} points, %n pyramid(s) cleared", "", run.cleared)
    return text.format(score=number(run.score))


def stage_text(rounds: int | None, kind: DealKind) -> str:
    text = translate("Marathon", "{difficulty} deal, %n round(s)", "", rounds or 0)
    return text.format(difficulty=kind_name(kind)).lower()


def lead() -> str:
    return translate(
        "Marathon",
        "Clear pyramid after pyramid and build up your score. They get harder, but each can be "
        "won. Three losses end the run.",
    )


def limits() -> str:
    return translate("Marathon", "There is no hint and no restart, and only one step of undo.")
