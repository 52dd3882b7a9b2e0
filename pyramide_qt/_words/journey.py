"""The journey in the player's language: its stops, its stages and their lessons."""

from __future__ import annotations

from typing import TYPE_CHECKING, NamedTuple

from pyramide_qt._engine.rules import DEFAULT_RULES, Goal
from pyramide_qt._engine.task import Demand
from pyramide_qt._modes.journey import (
    JOURNEY,
    STOPS_PER_STAGE,
    Challenge,
    Journey,
    challenge_of,
    challenges,
    read_journey,
)
from pyramide_qt._options import Options
from pyramide_qt._store.record import GameRecord
from pyramide_qt._store.store import Store
from pyramide_qt._words import names
from pyramide_qt._words.goals import goal_text
from pyramide_qt._words.language import translate
from pyramide_qt._words.mode import ModeWords, WinLine

if TYPE_CHECKING:
    from pyramide_qt._store.history import GameSummary

_STOPS_THAT_TEACH = 3


class JourneyWords(ModeWords):
    def name(self) -> str:
        return translate("Words", "The journey")

    def title(self, game: GameRecord | GameSummary) -> str:
        return challenge_name(challenge_of(game.entry))

    def goal(self, record: GameRecord) -> str:
        return goal_text(record.game)

    def goal_note(self, record: GameRecord) -> str:
        return lesson_or_reminder(challenge_of(record.entry))

    def headline(self, record: GameRecord, store: Store) -> str:
        if JOURNEY.has_ending(record, store.history):
            return translate("Journey", "You have reached the source!")
        return translate("Journey", "Goal reached!")

    def standing(self, store: Store) -> str:
        text = translate("Journey", "{done} of {count} stops")
        return text.format(done=read_journey(store.history).done, count=len(challenges()))

    def remarks(self, record: GameRecord, store: Store, options: Options) -> list[WinLine]:
        challenge, journey = challenge_of(record.entry), read_journey(store.history)
        lines = []
        if journey.stops[challenge.id].wins == 1 and challenge.stage in journey.finished_stages:
            lines.append(WinLine(translate("Journey", "Stage completed!"), "pyramid"))
            lines.append(WinLine(scenery_earned()))
        following = journey.next_after(challenge.number)
        if following is None:
            text = stars_text(journey)
        elif following.stage == challenge.stage:
            text = translate("Journey", "Next stop: {place}").format(place=following.place)
        else:
            text = translate("Journey", "Next stage: {stage}")
            text = text.format(stage=stage_title(following.stage))
        return [*lines, WinLine(text)]

    def onward(self) -> str:
        return translate("Journey", "Next stop")


class Stage(NamedTuple):
    name: str
    idea: str
    lesson: str


def stages() -> list[Stage]:
    return [
        Stage(
            translate("Journey", "The Delta"),
            translate("Journey", "Pairs that make 13"),
            translate(
                "Journey",
                "Take two free cards that make 13, or a king alone. A jack is 11 and a queen 12. "
                "When nothing pairs, turn a card.",
            ),
        ),
        Stage(
            translate("Journey", "The Pyramids"),
            translate("Journey", "The pyramid first"),
            translate(
                "Journey",
                "When two pyramid cards make 13, take that pair first. Don’t pair the stock "
                "with the waste: the pyramid may need those cards.",
            ),
        ),
        Stage(
            translate("Journey", "Faiyum"),
            translate("Journey", "Overlap pairs"),
            translate(
                "Journey",
                "A house rule: a free card also pairs with a card that it alone covers. "
                "None of these deals can be won without it.",
            ),
        ),
        Stage(
            translate("Journey", "Middle Egypt"),
            translate("Journey", "Count the partners"),
            translate(
                "Journey",
                "There are only four cards of each rank. Before you take a pair, check that "
                "those higher in the pyramid will still have a partner each.",
            ),
        ),
        Stage(
            translate("Journey", "Thebes"),
            translate("Journey", "Every move counts"),
            translate(
                "Journey",
                "A turn is a move too. Pair a card while it still lies on the stock, "
                "and leave pairs that do nothing for the pyramid.",
            ),
        ),
        Stage(
            translate("Journey", "The First Cataract"),
            translate("Journey", "The first round"),
            translate(
                "Journey",
                "Find the cards that must go, and dig towards them. When a card has two "
                "partners, take the one that lies in your way.",
            ),
        ),
        Stage(
            translate("Journey", "Lower Nubia"),
            translate("Journey", "Without the waste"),
            translate(
                "Journey",
                "Here a card that you turn is gone until the next round. Free as many cards as "
                "you can before you turn, and note what goes by.",
            ),
        ),
        Stage(
            translate("Journey", "Upper Nubia"),
            translate("Journey", "Closed stock"),
            translate(
                "Journey",
                "A house rule: the stock lies face down, and only the waste’s card is in play. "
                "Each card that you take from it uncovers the one before.",
            ),
        ),
        Stage(
            translate("Journey", "Kush"),
            translate("Journey", "All 52 cards"),
            translate(
                "Journey",
                "A house rule: the stock and the waste must go too. Pair their top cards "
                "whenever the pyramid can spare them.",
            ),
        ),
        Stage(
            translate("Journey", "The White Nile"),
            translate("Journey", "Plan it all"),
            translate(
                "Journey",
                "Taking whatever is on offer will hardly win here. Learn the stock, choose a "
                "partner for each card, and let the other pairs go by.",
            ),
        ),
    ]


def stage_title(index: int) -> str:
    stage = stages()[index]
    return f"{stage.name} – {stage.idea.lower()}"


def house_rules_text(challenge: Challenge) -> str:
    """Name the stop's house rules, but for those that its goal states."""
    said = challenge.rules._replace(goal=Goal.PYRAMID)
    if challenge.task.demand is Demand.WIN and said.rounds:
        said = said._replace(rounds=DEFAULT_RULES.rounds)
    rules = names.rule_changes(said).lower()
    return translate("Journey", "House rules: {rules}.").format(rules=rules) if rules else ""


def challenge_name(challenge: Challenge) -> str:
    text = translate("Words", "Stop {number}: {place}")
    return text.format(number=challenge.number, place=challenge.place)


def lesson_or_reminder(challenge: Challenge) -> str:
    """Give the stage's lesson at its first stops, and only a reminder at those that test it."""
    if (challenge.number - 1) % STOPS_PER_STAGE < _STOPS_THAT_TEACH:
        return stages()[challenge.stage].lesson
    return house_rules_text(challenge) or stage_title(challenge.stage)


def stage_stars(journey: Journey, stage: int) -> str:
    return translate("Journey", "{name}: {stars} of {most} stars").format(
        name=stages()[stage].name, stars=journey.stars_in(stage), most=3 * STOPS_PER_STAGE
    )


def scenery_earned() -> str:
    return translate("Journey", "You can now choose its table in Options.")


def stars_text(journey: Journey) -> str:
    text = translate("Journey", "{stars} of {most} stars on the whole journey")
    return text.format(stars=journey.stars, most=3 * len(journey.stops))


def ending_text() -> str:
    return translate(
        "Journey",
        "Here the Nile leaves Lake Victoria, on its long way to the sea where you set out.\n"
        "Sixty stops lie behind you. Thank you for coming all the way.",
    )
