"""What the coach says of a wrong move in a puzzle: at once, and step by step along its line."""

from itertools import accumulate
from typing import NamedTuple

from pyramide_qt._engine.cards import Card
from pyramide_qt._engine.position import TURN, Move, Position, Removal
from pyramide_qt._solver.judging import FailingLine, better_use, failing_line
from pyramide_qt._solver.reasons import Reason, ReasonKind
from pyramide_qt._words.cards import card_name, card_names
from pyramide_qt._words.language import translate
from pyramide_qt._words.reasons import as_sentence, reason_text


class Comment(NamedTuple):
    """Something that the coach says of a position, with the cards that it marks."""

    position: Position
    text: str
    reason: Reason | None = None
    wrong: Move | None = None
    right: Move | None = None


def loss_comment(before: Position, move: Move, reason: Reason) -> Comment:
    """Say that a move loses, and why if the reason is short. This needs no search."""
    text = translate("Puzzles", "If you turn now, you lose.")
    if isinstance(move, Removal):
        text = translate("Puzzles", "Taking the {cards} loses.")
        text = text.format(cards=card_names(move.cards))
    if reason.cards:
        return _led_by(text, _outcome(before, move, reason))
    return Comment(before, text, reason, move)


def refutation(before: Position, move: Move, reason: Reason) -> Comment:
    """Say that a move loses, and why. With no short reason, say what it costs."""
    comment = loss_comment(before, move, reason)
    if reason.cards:
        return comment
    line = failing_line(before.play(move))
    later = translate("Puzzles", "A few moves later, you could be stuck with the {cards}.")
    text = f"{comment.text} {later.format(cards=card_names(line.stuck))}"
    if use := better_use(before, move, line):
        better = translate("Puzzles", "The {card} is better used with the {other}.")
        text += " " + better.format(card=card_name(use[0]), other=card_name(use[1]))
    elif not isinstance(move, Removal):
        text += " " + translate("Puzzles", "Something that you can take now won’t wait.")
    return Comment(before, text, reason._replace(cards=line.stuck), move)


def steps_of_failure(before: Position, wrong: Move) -> list[Comment]:
    """Give a step for each removal of the failing line, each vain way out, and its end."""
    lost = before.play(wrong)
    line, steps, turns = failing_line(lost), list[Comment](), 0
    for index, at in enumerate(accumulate(line.moves, Position.play, initial=lost)):
        move = line.moves[index] if index < len(line.moves) else None
        here = [_no_way_out(at, *other) for other in line.no_better[index].items()]
        if isinstance(move, Removal):
            text = translate("Puzzles", "You take the {cards}.")
            here.append(Comment(at, text.format(cards=card_names(move.cards)), right=move))
        elif move is None and here:
            here[0] = _led_by(translate("Puzzles", "Here, no move helps."), here[0])
        elif move is None and line.reason.cards:
            here.append(Comment(at, reason_text(line.reason, at), line.reason))
        if here and turns:
            turned = translate("Puzzles", "You turn %n card(s).", "", turns)
            here[0] = _led_by(turned, here[0])
        steps, turns = steps + here, (0 if here else turns) + (move is TURN)
    steps.append(_end_of(line, better_use(before, wrong, line)))
    count = translate("Puzzles", "Step {number} of {count}:")
    return [
        _led_by(count.format(number=number, count=len(steps)), step)
        for number, step in enumerate(steps, 1)
    ]


def _end_of(line: FailingLine, use: tuple[Card, Card] | None) -> Comment:
    """Say which cards are left, and tie them to the wrong move if one of them lost its partner."""
    text = translate("Puzzles", "If you play on, the game ends with the {cards} still there.")
    text, left = text.format(cards=card_names(line.stuck)), line.stuck
    if use and use[1] in line.stuck + line.over_buried:
        cause = translate("Puzzles", "Your move took the {card}, which the {other} needed.")
        if use[1] not in line.stuck:
            cause = translate(
                "Puzzles",
                "The {other} covers a needed card, and could have gone with the {card}.",
            )
        text += " " + as_sentence(cause.format(card=card_name(use[0]), other=card_name(use[1])))
        left += use[1:]
    return Comment(line.end, text, line.reason._replace(cards=left))


def _led_by(lead: str, comment: Comment) -> Comment:
    return comment._replace(text=f"{lead} {comment.text}")


def _no_way_out(position: Position, move: Move, reason: Reason) -> Comment:
    text = translate("Puzzles", "Turning here doesn’t help.")
    if isinstance(move, Removal):
        text = translate("Puzzles", "Taking the {cards} here doesn’t help.")
        text = text.format(cards=card_names(move.cards))
    return _led_by(text, _outcome(position, move, reason))


def _outcome(before: Position, move: Move, reason: Reason) -> Comment:
    comment = Comment(before, reason_text(reason, before.play(move)), reason, move)
    if move is TURN and reason.kind is ReasonKind.BURIED:  # the table doesn't show that yet
        landing = translate("Puzzles", "It would put the {cards} on the waste, with this result:")
        return _led_by(landing.format(cards=card_names(before.stock[:1])), comment)
    if reason.chain:
        deadlock = translate("Puzzles", "So they can’t all be removed.")
        return comment._replace(text=f"{comment.text} {deadlock}")
    return comment
