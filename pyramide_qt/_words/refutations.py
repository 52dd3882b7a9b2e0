"""What the coach says of a wrong move in a puzzle: at once, and step by step along its line."""

from itertools import accumulate
from typing import NamedTuple

from pyramide_qt._engine.intent import takes_king
from pyramide_qt._engine.position import TURN, Move, Position, Removal
from pyramide_qt._solver.judging import failing_line
from pyramide_qt._solver.reasons import Reason, ReasonKind
from pyramide_qt._words.cards import card_names
from pyramide_qt._words.language import translate
from pyramide_qt._words.reasons import reason_text


class Comment(NamedTuple):
    """Something that the coach says of a position, with the cards that it marks."""

    position: Position
    text: str
    reason: Reason | None = None
    wrong: Move | None = None
    right: Move | None = None


def refutation(before: Position, move: Move, reason: Reason) -> Comment:
    """Say that a move loses, and why. With no short reason, say which cards get stuck."""
    text = translate("Puzzles", "If you turn now, you lose.")
    if isinstance(move, Removal):
        text = translate("Puzzles", "Taking the {cards} loses.")
        text = text.format(cards=card_names(move.cards))
    return _led_by(text, _outcome(before, move, reason))


def steps_of_failure(lost: Position) -> list[Comment]:
    """Give a step for each pair of the failing line, each way out that fails too, and its end."""
    line, steps, turns = failing_line(lost), list[Comment](), 0
    for index, at in enumerate(accumulate(line.moves, Position.play, initial=lost)):
        move = line.moves[index] if index < len(line.moves) else None
        here = [_no_way_out(at, *each) for each in line.no_better[index].items()]
        if isinstance(move, Removal) and not takes_king(move):
            text = translate("Puzzles", "Next, you take the {cards}.")
            here.append(Comment(at, text.format(cards=card_names(move.cards)), right=move))
        elif move is None and here:
            here[0] = _led_by(translate("Puzzles", "Now you lose whatever you do."), here[0])
        elif move is None and line.reason.cards:
            here.append(Comment(at, reason_text(line.reason, at), line.reason))
        if here and turns:
            turned = translate("Puzzles", "You have turned %n card(s).", "", turns)
            here[0] = _led_by(turned, here[0])
        steps, turns = steps + here, (0 if here else turns) + (move is TURN)
    text = translate("Puzzles", "If you play on, the stock runs out with the {cards} still there.")
    text = text.format(cards=card_names(line.stuck))
    steps.append(Comment(line.end, text, line.reason._replace(cards=line.stuck)))
    count = translate("Puzzles", "Step {number} of {count}:")
    return [
        _led_by(count.format(number=number, count=len(steps)), step)
        for number, step in enumerate(steps, 1)
    ]


def _led_by(lead: str, comment: Comment) -> Comment:
    return comment._replace(text=f"{lead} {comment.text}")


def _no_way_out(position: Position, move: Move, reason: Reason) -> Comment:
    text = translate("Puzzles", "Turning here doesn’t help.")
    if isinstance(move, Removal):
        text = translate("Puzzles", "Taking the {cards} here doesn’t help.")
        text = text.format(cards=card_names(move.cards))
    return _led_by(text, _outcome(position, move, reason))


def _outcome(before: Position, move: Move, reason: Reason) -> Comment:
    after = before.play(move)
    if not reason.cards:
        reason = reason._replace(cards=failing_line(after).stuck)
        text = translate("Puzzles", "A few moves later, there is no partner for the {cards}.")
        return Comment(before, text.format(cards=card_names(reason.cards)), reason, move)
    comment = Comment(before, reason_text(reason, after), reason, move)
    if move is TURN and reason.kind is ReasonKind.BURIED:  # the table doesn't show that yet
        landing = translate("Puzzles", "It would put the {cards} on the waste, and then:")
        return _led_by(landing.format(cards=card_names(before.stock[:1])), comment)
    if reason.chain:
        return comment._replace(
            text=comment.text + " " + translate("Puzzles", "So none can go first.")
        )
    return comment
