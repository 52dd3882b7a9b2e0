"""What the coach says of a wrong move in a puzzle, at once. `walkthroughs` takes it in steps."""

from collections.abc import Sequence
from typing import NamedTuple

from pyramide_qt._engine.cards import Card
from pyramide_qt._engine.position import TURN, Move, Position, Removal
from pyramide_qt._solver.judging import better_use, clear_proof, failing_line
from pyramide_qt._solver.reasons import NO_SHORT_REASON, Cards, Race, Reason, ReasonKind
from pyramide_qt._words.cards import card_name, card_names
from pyramide_qt._words.language import translate
from pyramide_qt._words.reasons import any_of, as_sentence, one_of, reason_text


class Comment(NamedTuple):
    """Something that the coach says of a position, with the cards that it marks."""

    position: Position
    text: str
    reason: Reason | None = None
    wrong: Move | None = None
    right: Move | None = None
    useless: Cards = ()  # of the right rank, but ruled out as partners


def loss_comment(before: Position, move: Move, reason: Reason) -> Comment:
    """Say that a move loses, and why if the reason is short. This needs no search."""
    text = translate("Puzzles", "If you turn now, you lose.")
    if isinstance(move, Removal):
        text = translate("Puzzles", "Taking the {cards} loses.")
        text = text.format(cards=card_names(move.cards))
    if reason.cards:
        return led_by(text, outcome(before, move, reason))
    return Comment(before, text, reason, move)


def refutation(before: Position, move: Move, reason: Reason) -> Comment:
    """Say that a move loses, and why. With no short reason, say what it costs."""
    comment = loss_comment(before, move, reason)
    if reason.cards:
        return comment
    line = failing_line(before.play(move))
    later = translate(
        "Puzzles", "However you play on, you get stuck, for instance with the {cards}."
    )
    text = f"{comment.text} {later.format(cards=card_names(line.stuck))}"
    if use := better_use(before, move, line.short):
        better = translate("Puzzles", "The {card} is better used with the {other}.")
        text += " " + better.format(card=card_name(use[0]), other=card_name(use[1]))
    return Comment(before, text, reason._replace(cards=line.stuck), move)


def _lost(race: Race, before: Position, move: Move) -> Comment:
    cards, partners, stuck = race.runner.cards, race.wanted, race.needs[-1].cards
    text = translate("Puzzles", "Then {card} needs the {partners}, but {stuck} will be in the way.")
    if race.wall:
        text = translate(
            "Puzzles", "Then {card} needs the {partners}, but {stuck} will block the waste."
        )
    text = text.format(card=one_of(cards), partners=any_of(partners), stuck=one_of(stuck))
    return marked(before, as_sentence(text), cards + stuck, partners, move)


def marked(
    position: Position,
    text: str,
    stuck: Sequence[Card],
    needed: Sequence[Card],
    wrong: Move | None = None,
) -> Comment:
    """Make a comment that marks the stuck cards, the partners that they need, and a wrong move."""
    marks = NO_SHORT_REASON._replace(cards=tuple(stuck), partners=tuple(needed))
    return Comment(position, text, marks, wrong)


def led_by(lead: str, comment: Comment) -> Comment:
    return comment._replace(text=f"{lead} {comment.text}")


def outcome(before: Position, move: Move, reason: Reason) -> Comment:
    """Give the reason why a move loses, with the table as it is before the move."""
    if isinstance(race := clear_proof(before.play(move)), Race):
        return _lost(race, before, move)
    comment = Comment(before, reason_text(reason, before.play(move)), reason, move)
    if reason.kind is not ReasonKind.BURIED:
        marks = reason._replace(out_of_reach=())
        comment = comment._replace(reason=marks, useless=reason.out_of_reach)
    if isinstance(move, Removal):  # the table doesn't show the move
        comment = led_by(translate("Puzzles", "Picture the table without them."), comment)
    elif move is TURN and reason.kind is ReasonKind.BURIED:
        landing = translate("Puzzles", "It would put the {cards} on the waste, with this result:")
        return led_by(landing.format(cards=card_names(before.stock[:1])), comment)
    if reason.chain:
        deadlock = translate("Puzzles", "So they can’t all be removed.")
        return comment._replace(text=f"{comment.text} {deadlock}")
    return comment
