"""A feat in words: what it asks for, and how a try stands with it."""

from pyramide_qt._engine.cards import PACK
from pyramide_qt._engine.task import Demand, Task
from pyramide_qt._store.record import GameRecord
from pyramide_qt._words.goals import rank_in_plural
from pyramide_qt._words.language import translate


def feat_name(feat: Task) -> str:
    """Say what a feat asks for, in the same words on every screen."""
    match feat.demand:
        case Demand.NO_UNDO:
            return translate("Feat", "Win without undoing a move")
        case Demand.NO_WASTE:
            return translate("Feat", "Win without pairing from the waste")
        case Demand.RANK_FIRST:
            text = translate("Feat", "Clear the pyramid’s {cards} in the first round, then win")
            return text.format(cards=rank_in_plural(feat.number))
        case Demand.ROWS_FIRST:
            return translate(
                "Feat", "Clear the bottom %n row(s) in the first round, then win", "", feat.number
            )
        case Demand.FEW_ROUNDS:
            return translate("Feat", "Win within %n round(s)", "", feat.number)
        case Demand.ALL_CARDS:
            return translate(
                "Feat", "Remove all 52 cards, and save the peak for last: it ends the game"
            )
        case Demand.BEST_POINTS:
            return translate("Feat", "Win with the most card points")
        case Demand.WIN | Demand.FEW_MOVES:  # the other two stars ask for these
            return ""


def feat_progress(record: GameRecord) -> str:
    feat, game = record.feat or Task(), record.game
    position = game.position
    if game.is_won:
        return ""  # the win's panel has the stars
    if feat.demand is Demand.BEST_POINTS:
        return translate("Play", "You took {points}").format(points=position.points)
    if record.has_missed_feat:
        return translate("Feat", "Feat missed")
    if feat.demand is Demand.ALL_CARDS:
        return translate("Journey", "%n card(s) to go", "", len(PACK) - len(position.removed))
    if feat.demand is Demand.FEW_ROUNDS:
        if spare := feat.number - position.round:
            return translate("Feat", "%n round(s) after this one", "", spare)
        return translate("Feat", "Win in this round")
    if left := len(feat.cards_to_take(position)):
        cards = len(feat.cards_to_take(game.positions[0]))
        return translate("Feat", "{taken} of {cards} gone").format(taken=cards - left, cards=cards)
    if feat.cards_to_take(game.positions[0]):
        return translate("Feat", "All gone. Now win!")
    return translate("Feat", "On track")
