"""How a wrong move in a puzzle fails, a step at a time: the facts of a proof, or else a line."""

from collections.abc import Iterator, Sequence
from itertools import accumulate

from pyramide_qt._engine.cards import Card
from pyramide_qt._engine.position import TURN, Move, Position, Removal
from pyramide_qt._solver.judging import (
    FailingLine,
    better_use,
    clear_proof,
    failing_line,
    first_from_piles,
)
from pyramide_qt._solver.races import need_of
from pyramide_qt._solver.reasons import Barred, Cards, Hindrance, Need, Race, Reason
from pyramide_qt._words.cards import card_name, card_names
from pyramide_qt._words.language import translate
from pyramide_qt._words.reasons import any_of, as_sentence, link_text, one_of, reason_text
from pyramide_qt._words.refutations import Comment, led_by, marked, outcome


def steps_of_failure(before: Position, wrong: Move) -> list[Comment]:
    """Number the steps that show why a move loses."""
    lost = before.play(wrong)
    if proof := clear_proof(lost):
        steps = list(_steps_of_proof(proof, lost))
        short = proof.short if isinstance(proof, Race) else proof.cards
    else:
        line = failing_line(lost)
        steps, short = _steps_of_line(line, lost, turns=int(wrong is TURN)), line.short
    steps += _cause(before, wrong, short)
    count = translate("Puzzles", "Step {number} of {count}:")
    return [
        led_by(count.format(number=number, count=len(steps)), step)
        for number, step in enumerate(steps, 1)
    ]


def _steps_of_proof(proof: Reason | Race, lost: Position) -> Iterator[Comment]:
    return _steps_of_race(proof, lost) if isinstance(proof, Race) else _steps_of_reason(proof, lost)


def _steps_of_reason(reason: Reason, lost: Position) -> Iterator[Comment]:
    if not reason.chain:
        yield _need_step(need_of(reason.cards, lost), lost)
        return
    for link in reason.chain:
        barred = need_of(link.cards, lost).barred
        text = f"{as_sentence(link_text(link))} {_excuses(barred)}".strip()
        useless = tuple(each.card for each in barred)
        yield Comment(lost, text, reason, useless=useless)
    text = translate("Puzzles", "Each pair waits for another, so none of them can go first.")
    yield Comment(lost, text, reason)


def _steps_of_race(race: Race, lost: Position) -> Iterator[Comment]:
    runner, wanted, first, wall = race
    told = set[tuple[Card, ...]]()

    def steps_of(need: Need) -> Iterator[Comment]:
        """Tell a need, and then those of the cards that one of its partners is saved for."""
        told.add(need.cards)
        yield _need_step(need, lost, runner.cards)
        for card, bar, rivals in need.barred:
            if bar is Hindrance.NEEDED and rivals not in told:
                told.add(rivals)
                why = translate("Puzzles", "Why save the {card}?").format(card=card_name(card))
                yield led_by(why, _need_step(need_of(rivals, lost), lost))

    yield from steps_of(runner)
    yield marked(lost, _in_the_way(race, lost), first.cards + runner.cards, wanted)
    yield from steps_of(first)
    if wall:
        yield from _steps_to_wall(race, wall.cards, lost)
        yield from steps_of(wall)
    text = translate("Puzzles", "So {stuck} stays in the way, and {card} never gets a partner.")
    stuck = race.needs[-1].cards
    text = text.format(stuck=one_of(stuck), card=one_of(runner.cards))
    yield marked(lost, text, stuck + runner.cards, wanted)


def _steps_to_wall(race: Race, wall: Cards, lost: Position) -> Iterator[Comment]:
    """Say how the cards of the wall come to lie over the wanted ones."""
    _, wanted, first, _ = race
    beyond = lost.stock[lost.stock.index(wall[-1]) + 1 :]
    late = [card for card in beyond if card in first.partners]
    if early := [card for card in wanted if card in lost.stock]:
        text = translate(
            "Puzzles",
            "The {late} lies deeper in the stock, so you must first turn the {cards} onto the "
            "waste.",
        ).format(late=any_of(late), cards=card_names(early))
        yield marked(lost, as_sentence(text), first.cards, (*late, *early))
    ahead = [card for card in wall if card in lost.stock]
    text = translate(
        "Puzzles",
        "To reach the {late} in the stock, you must get past the {cards}. Unless paired, "
        "the {cards} end(s) up over the {partners} in the waste.",
        "",
        len(ahead),
    ).format(late=any_of(late), cards=card_names(ahead), partners=card_names(wanted))
    yield marked(lost, text, ahead, (*late, *wanted))
    if there := [card for card in wall if card in lost.waste]:
        yield marked(lost, _under(wanted, there), there, wanted)


def _under(wanted: Cards, cards: Sequence[Card]) -> str:
    text = translate(
        "Puzzles",
        "In the waste, the {held} lie(s) under the {cards}, which must go first.",
        "",
        len(wanted),
    )
    return text.format(held=card_names(wanted), cards=card_names(cards))


def _in_the_way(race: Race, lost: Position) -> str:
    """Say where the cards lie that must go before the runner can be paired."""
    runner, wanted, said = race.runner.cards, race.wanted, []
    if cards := [card for card in race.first.cards if card in lost.pyramid]:
        text = translate(
            "Puzzles", "The {held} lie(s) behind the {cards}, which must go first.", "", len(runner)
        )
        said.append(text.format(held=card_names(runner), cards=card_names(cards)))
    if cards := [card for card in race.first.cards if card in lost.waste]:
        said.append(_under(wanted, cards))
    return " ".join(map(as_sentence, said))


def _need_step(need: Need, position: Position, runner: Cards = ()) -> Comment:
    """Say which partners some cards can use while the runner waits, and why no other."""
    cards, partners, barred = need
    names = card_names(partners)
    if len(cards) > len(partners) > 0:
        text = translate(
            "Puzzles", "The {cards} need a partner each, but can use only the {partners}."
        )
    elif len(cards) > 1:
        text = translate(
            "Puzzles", "The {cards} need a partner each, and only the {partners} will do."
        )
    elif partners:
        text, names = translate("Puzzles", "The {cards} needs the {partners}."), any_of(partners)
    elif barred:
        text = translate("Puzzles", "The {cards} has no partner that it can use.")
    else:
        text = translate("Reasons", "The {cards} has no partner left.")
    text = as_sentence(text.format(cards=card_names(cards), partners=names))
    text = f"{text} {_excuses(barred, runner)}".strip()
    waiting = (card for each in barred for card in each.by if card not in partners)
    step = marked(position, text, (*cards, *waiting), partners)
    return step._replace(useless=tuple(each.card for each in barred))


def _excuses(barred: Sequence[Barred], runner: Cards = ()) -> str:
    """Say why cards of the right rank are of no use, with one sentence for each cause."""
    causes: dict[tuple[Card, Hindrance], tuple[Card, ...]] = {}
    for card, bar, by in barred:
        causes[card, bar] = (*causes.get((card, bar), ()), *by)
    alike: dict[tuple[Hindrance, tuple[Card, ...]], list[Card]] = {}
    for (card, bar), by in causes.items():
        alike.setdefault((bar, by), []).append(card)
    excuses = (_excuse(bar, cards, by, runner) for (bar, by), cards in alike.items())
    return " ".join(map(as_sentence, excuses))


def _excuse(bar: Hindrance, cards: Sequence[Card], by: Cards, runner: Cards) -> str:
    count = len(cards)
    match bar:
        case Hindrance.BEHIND:
            text = translate(
                "Puzzles",
                "The {cards} lie(s) behind the {by}, so can’t be freed in time.",
                "",
                count,
            )
        case Hindrance.IN_FRONT:
            text = translate(
                "Puzzles",
                "The {cards} can’t help: it must go before the {by} can be freed.",
                "",
                count,
            )
        case Hindrance.UNDER:
            text = translate(
                "Puzzles",
                "The {cards} can’t help: it gets trapped under {kept}, which must stay in the "
                "waste until {runner} can take it.",
                "",
                count,
            )
            return text.format(cards=card_names(cards), kept=one_of(by), runner=one_of(runner))
        case Hindrance.IN_WASTE:
            text = translate(
                "Puzzles",
                "The {cards} lie(s) in the waste too, and two cards there can’t be paired.",
                "",
                count,
            )
        case Hindrance.NEEDED:
            text = translate("Puzzles", "The {cards} must be saved for the {by}.")
    return text.format(cards=card_names(cards), by=card_names(by))


def _cause(before: Position, wrong: Move, short: Cards) -> list[Comment]:
    """Go back to the wrong move, and say what it had to do with the loss.

    The advice comes from a win, so that it never leads to another loss. After a turn it promises
    no more than one good move, since others may have to follow before it is safe to turn.
    """
    if wrong is TURN and (start := first_from_piles(before)):
        text = translate("Puzzles", "So it is too soon to turn. Work towards taking the {cards}.")
        if start in before.removals():
            text = translate("Puzzles", "So it is too soon to turn. Take the {cards} instead.")
        return [marked(before, text.format(cards=card_names(start.cards)), (), start.cards)]
    if use := better_use(before, wrong, short):
        text = translate("Puzzles", "Your move used up the {card}. Keep it for the {other}.")
        text = text.format(card=card_name(use[0]), other=card_name(use[1]))
        return [marked(before, text, use[1:], (), wrong)]
    return []


def _steps_of_line(line: FailingLine, lost: Position, turns: int) -> list[Comment]:
    """Give a step for each removal of the failing line, each vain way out, and its end.

    `turns` is 1 where the wrong move is a turn, which the table has yet to show.
    """
    steps = list[Comment]()
    for index, at in enumerate(accumulate(line.moves, Position.play, initial=lost)):
        move = line.moves[index] if index < len(line.moves) else None
        here = [step for other in line.no_better[index].items() for step in _no_way_out(at, *other)]
        if isinstance(move, Removal) or (move is TURN and here):
            here.append(_move_step(at, move, instead=bool(here)))
        elif move is None and here:
            here.insert(0, Comment(at, translate("Puzzles", "Now every move fails.")))
        elif move is None and (proof := clear_proof(at)):
            here += _steps_of_proof(proof, at)
        elif move is None and line.reason.cards:
            here.append(Comment(at, reason_text(line.reason, at), line.reason))
        if here and turns:
            turned = translate("Puzzles", "You turn %n card(s).", "", turns)
            here[0] = led_by(turned, here[0])
        steps, turns = steps + here, (0 if here else turns + (move is TURN))
    text = translate("Puzzles", "This way, you end up stuck with the {cards}.")
    text = text.format(cards=card_names(line.stuck))
    first, *rest = *steps, marked(line.end, text, line.stuck, line.reason.needed)
    return [led_by(translate("Puzzles", "Here is how it can go."), first), *rest]


def _move_step(position: Position, move: Move, *, instead: bool) -> Comment:
    """Say what the line plays, perhaps `instead` of moves that were just shown to fail."""
    text = translate("Puzzles", "You turn %n card(s).", "", 1)
    if isinstance(move, Removal):
        text = translate("Puzzles", "You take the {cards}.").format(cards=card_names(move.cards))
    step = Comment(position, text, right=move)
    return led_by(translate("Puzzles", "So you try another way."), step) if instead else step


def _no_way_out(position: Position, move: Move, reason: Reason) -> Iterator[Comment]:
    """Say that a move fails too. Where a card gets in the way, say why it can't be removed."""
    text = translate("Puzzles", "Suppose you turn here.")
    if isinstance(move, Removal):
        text = translate("Puzzles", "Suppose you take the {cards}.")
        text = text.format(cards=card_names(move.cards))
    yield led_by(text, outcome(position, move, reason))
    after = position.play(move)
    if isinstance(race := clear_proof(after), Race):
        step = _need_step(race.needs[-1], after, race.runner.cards)
        yield led_by(translate("Puzzles", "Here is why:"), step)
