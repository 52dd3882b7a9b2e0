"""A game's goal in words: what it is, how far it has come, and why it was missed."""

from pyramide_qt._engine.cards import PACK
from pyramide_qt._engine.game import Game
from pyramide_qt._engine.rules import Goal
from pyramide_qt._engine.task import Demand, Task
from pyramide_qt._words.language import translate


def goal_text(game: Game) -> str:
    """State a game's goal in one sentence, which stays the same through the game."""
    task, rules = game.task or Task(), game.rules
    if rules.goal is Goal.ALL:
        aim = translate("Journey", "Clear all 52 cards")
    elif task.start:
        cards = game.positions[task.start].cards_left
        aim = translate("Journey", "Clear the last %n card(s) of the pyramid", "", cards)
    else:
        aim = translate("Journey", "Clear the pyramid")
    match task.demand:
        case Demand.WIN if rules.rounds == 1:
            text = translate("Journey", "{aim} in a single round.")
        case Demand.WIN if rules.rounds == 2:
            text = translate("Journey", "{aim} within two rounds.")
        case Demand.FEW_MOVES:
            text = translate("Journey", "{aim} in at most %n move(s).", "", task.number)
        case Demand.RANK_FIRST:
            text = translate("Journey", "{aim}, and take all four {cards} in the first round.")
            return text.format(aim=aim, cards=rank_in_plural(task.number))
        case Demand.NO_WASTE:
            text = translate("Journey", "{aim} without pairing from the waste.")
        case _:  # the other demands are only ever feats
            text = "{aim}."
    return text.format(aim=aim)


def progress_text(game: Game) -> str:
    task, position = game.task or Task(), game.position
    if game.has_missed_task:
        return translate("Journey", "Goal missed")
    if game.is_won:
        return ""  # the win's panel says so
    is_all = game.rules.goal is Goal.ALL
    cards = len(PACK) - len(position.removed) if is_all else position.cards_left
    parts = [translate("Journey", "%n card(s) to go", "", cards)]
    if task.demand is Demand.FEW_MOVES:
        parts.append(translate("Journey", "%n move(s) left", "", game.moves_left))
    elif task.demand is Demand.RANK_FIRST:
        text = translate("Journey", "{taken} of 4 {cards}")
        taken = 4 - len(task.cards_to_take(position))
        parts.append(text.format(taken=taken, cards=rank_in_plural(task.number)))
    return "  ·  ".join(parts)


def missed_text(game: Game) -> str:
    """Say why the goal is plainly out of reach."""
    task = game.task or Task()
    match task.demand:
        case Demand.FEW_MOVES if game.position.is_won:
            text = translate("Journey", "It took {moves} moves, and the limit was {limit}.")
            return text.format(moves=game.own_moves, limit=task.number)
        case Demand.FEW_MOVES:
            return translate("Journey", "Too few moves are left to reach the goal.")
        case Demand.RANK_FIRST:
            text = translate("Journey", "The first round ran out before all four {cards} went.")
            return text.format(cards=rank_in_plural(task.number))
        case Demand.NO_WASTE:
            return translate("Journey", "A pair used the waste, so the goal is missed.")
        case _:
            return ""


def rank_in_plural(rank: int) -> str:
    names = translate(
        "Journey", "aces,twos,threes,fours,fives,sixes,sevens,eights,nines,tens,jacks,queens,kings"
    )
    return names.split(",")[rank - 1]
