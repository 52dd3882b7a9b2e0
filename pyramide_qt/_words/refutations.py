"""What the coach says of a wrong move in a puzzle: at once, and step by step along its line."""

from itertools import accumulate
from typing import NamedTuple

from pyramide_qt._engine.intent import takes_king
from pyramide_qt._engine.position import TURN, Move, Position, Removal
from pyramide_qt._solver.judging import failing_line
from pyramide_qt._solver.reasons import NO_SHORT_REASON, Reason
from pyramide_qt._words.cards import card_names, move_name
from pyramide_qt._words.language import translate
from pyramide_qt._words.puzzles import loss_text, why_it_loses


class Remark(NamedTuple):
    """Something that the coach says of a position, with the cards that it marks."""

    position: Position
    text: str
    reason: Reason | None = None
    wrong: Move | None = None
    right: Move | None = None


def refutation(before: Position, move: Move, reason: Reason) -> Remark:
    """Say that a move loses, and why. With no short reason, say which cards get stuck."""
    text = loss_text(before, move, reason)
    if reason.cards:
        return Remark(before, text, reason, move)
    stuck = failing_line(before.play(move)).stuck
    later = translate("Puzzles", "It shows a few moves later, with no partner for the {cards}.")
    text += " " + later.format(cards=card_names(stuck))
    return Remark(before, text, reason._replace(cards=stuck), move)


def steps_of_failure(lost: Position) -> list[Remark]:
    """Give a step for each pair of the failing line, each way out that fails too, and its end."""
    line, steps, turns = failing_line(lost), list[Remark](), 0
    for index, at in enumerate(accumulate(line.moves, Position.play, initial=lost)):
        move = line.moves[index] if index < len(line.moves) else None
        here = [_no_way_out(at, *each) for each in line.no_better[index].items()]
        if isinstance(move, Removal) and not takes_king(move):
            text = translate("Puzzles", "So play goes on with {move}.")
            text = text if here else translate("Puzzles", "Play goes on with {move}.")
            here.append(Remark(at, text.format(move=move_name(move)), right=move))
        if move is None and len(here) > 1:
            here[0] = _led_by(translate("Puzzles", "Now every move loses."), here[0])
        if here and turns:
            here[0] = _led_by(translate("Puzzles", "You turn %n time(s).", "", turns), here[0])
        steps, turns = steps + here, (0 if here else turns) + (move is TURN)
    text = translate("Puzzles", "In the end the stock runs out, with no partner for the {cards}.")
    text = text.format(cards=card_names(line.stuck))
    if line.moves or line.no_better[0]:
        text += " " + translate("Puzzles", "Every other way fails too.")
    steps.append(Remark(line.end, text, NO_SHORT_REASON._replace(cards=line.stuck)))
    if len(steps) == 1:
        return steps
    count = translate("Puzzles", "Step {number} of {count}:")
    return [
        _led_by(count.format(number=number, count=len(steps)), step)
        for number, step in enumerate(steps, 1)
    ]


def _led_by(lead: str, remark: Remark) -> Remark:
    return remark._replace(text=f"{lead} {remark.text}")


def _no_way_out(position: Position, move: Move, reason: Reason) -> Remark:
    if isinstance(move, Removal):
        text = translate("Puzzles", "Taking the {cards} here doesn’t help.")
        text = text.format(cards=card_names(move.cards))
    elif position.removals():
        text = translate("Puzzles", "Turning here doesn’t help.")
    else:
        text = translate("Puzzles", "Nothing can be taken, so you must turn.")
    return Remark(position, f"{text} {why_it_loses(position, move, reason)}", reason, move)
