"""Judges the play of a puzzle: a wrong move, the line that shows why, and the right choice."""

from collections.abc import Iterable
from functools import cache, reduce
from typing import NamedTuple

from pyramide_qt._engine.cards import PAIR_SUM, Card
from pyramide_qt._engine.intent import free_king, takes_king
from pyramide_qt._engine.position import TURN, Move, Position, Removal
from pyramide_qt._engine.spots import Pile
from pyramide_qt._solver.coaching import EASY_CHAIN, consequence
from pyramide_qt._solver.jobs import Idea, Verdict
from pyramide_qt._solver.proofs import proof_of_loss
from pyramide_qt._solver.races import lost_race, lost_races
from pyramide_qt._solver.reasons import NO_SHORT_REASON, Race, Reason, ReasonKind
from pyramide_qt._solver.search import APP_BUDGET, solve

_LONGEST_ENDING = 10  # in cards of the pyramid
_MOST_LOOKED_AT = 200  # positions, for the best line. A player's own game may have far more.


class Decision(NamedTuple):
    """The next choice that matters. Where no pair loses on the way, it is just the next pair."""

    lead: tuple[Move, ...]  # the moves that come before it
    position: Position  # that they lead to
    right: Move
    trap: Removal | None = None
    reason: Reason = NO_SHORT_REASON  # why the trap loses
    idea: Idea = Idea.TURN_INSTEAD


class FailingLine(NamedTuple):
    """How a lost position goes on, until it has a short proof or all its moves have one."""

    moves: tuple[Move, ...]
    # Before each move and after the last: what a player would try instead, and why that fails.
    no_better: list[dict[Move, Reason]]
    reason: Reason  # the last proof
    end: Position  # where it all stops, with the stock turned
    stuck: tuple[Card, ...]  # the cards that the last proof names, and that are left there

    @property
    def short(self) -> tuple[Card, ...]:
        """List the cards that another partner would help, the worst off first."""
        return self.stuck + self.over_buried

    @property
    def over_buried(self) -> tuple[Card, ...]:
        """List the cards that lie over every buried partner in the waste, at the line's end."""
        waste, is_buried = self.end.waste, self.reason.kind is ReasonKind.BURIED
        depths = [depth for depth, card in enumerate(waste) if card in self.reason.out_of_reach]
        return waste[max(depths) + 1 :] if is_buried and depths else ()


def why_wrong(position: Position, move: Move) -> Reason | None:
    """Say why a move loses a position that can be won, or give None if it keeps the win."""
    after = position.play(move)
    if takes_king(move) or after.is_won:
        return None
    if reason := proof_of_loss(after):
        return reason
    is_lost = solve(after, APP_BUDGET).verdict is Verdict.UNWINNABLE
    return (short_proof(after) or NO_SHORT_REASON) if is_lost else None


def clear_proof(position: Position) -> Reason | Race | None:
    """Find a proof of loss that can be checked on the table a fact at a time."""
    return _clear_reason(position) or lost_race(position)


def has_clear_proof(position: Position) -> bool:
    """Say whether there is a clear proof. Any will do, which is quicker than finding the best."""
    return bool(_clear_reason(position)) or any(lost_races(position))


def _clear_reason(position: Position) -> Reason | None:
    reason = proof_of_loss(position)
    if reason and reason.kind is not ReasonKind.BURIED and len(reason.numbered) <= EASY_CHAIN:
        return reason
    return None


def short_proof(position: Position) -> Reason | None:
    """Find a short proof. That of a lost race just names the card and its buried partners."""
    if reason := proof_of_loss(position):
        return reason
    race = lost_race(position)
    return race and Reason(ReasonKind.BURIED, race.runner.cards, out_of_reach=race.wanted)


def better_use(position: Position, wrong: Move, short: Iterable[Card]) -> tuple[Card, Card] | None:
    """Find a card of a losing pair, and the card that a win pairs it with.

    One of the cards that the move leaves `short` of a partner comes first: it shows what was lost.
    """
    pairs = [_cards_of(move) for move in solve(position, APP_BUDGET).moves]
    uses = [
        (card, other)
        for pair in pairs
        for card in pair & _cards_of(wrong)
        for other in pair - _cards_of(wrong)
    ]
    left = (*short, *position.pyramid, *position.waste, *position.stock)
    return min(uses, key=lambda use: left.index(use[1]), default=None)


def first_from_piles(position: Position) -> Removal | None:
    """Find the first move of a win that takes from the piles, which is what a turn can spoil."""
    removals = (move for move in solve(position, APP_BUDGET).moves if isinstance(move, Removal))
    return next((move for move in removals if _cards_of(move) - set(position.pyramid)), None)


def failing_line(lost: Position) -> FailingLine:
    """Play on from a lost position with the best moves that no short proof refutes, and to its end.

    The best clear the most cards before a proof turns up, so the line never looks careless.
    """

    @cache
    def proof(position: Position) -> Reason | None:
        return short_proof(position._replace(rules=lost.rules))  # whose rounds may have no end

    @cache
    def left_at_best(position: Position) -> int:
        """Count the pyramid's cards that are left when the best line on meets a short proof."""
        is_spent = left_at_best.cache_info().currsize > _MOST_LOOKED_AT
        ahead = () if is_spent or proof(position) else _ahead(position).values()
        return min(map(left_at_best, ahead), default=position.cards_left)

    position, moves = _with_an_end(lost), list[Move]()
    refuted: list[dict[Move, Reason]] = [{}]
    reason = proof(position)
    while not reason and (ahead := _ahead(position)):
        why = {move: found for move in ahead if (found := proof(ahead[move]))}
        move = min(ahead, key=lambda it: (it in why, left_at_best(ahead[it]), it is TURN))
        position, reason = position.play(move), why.get(move)
        refuted[-1] = why
        if reason and len(ahead) > 1:
            break  # every choice has a proof, so the line shows them all and plays none
        why.pop(move, None)
        moves.append(move)
        refuted.append({})
    reason = reason or NO_SHORT_REASON
    end = reduce(Position.play, consequence(position, reason), position)
    end = reduce(Position.play, [TURN] * len(end.stock), end)
    stuck = [card for card in reason.cards if card in (*end.pyramid, *end.waste)]
    stuck = stuck or [card for card in end.playable() if card in end.pyramid] or list(end.waste)
    return FailingLine(
        tuple(moves), _in_question(moves, refuted, reason), reason, end, tuple(stuck)
    )


def _ahead(position: Position) -> dict[Move, Position]:
    """Give the moves worth a look, with where they lead: a king alone, since it is never wrong.

    The removed cards are left out, so that the order of the moves makes no other position.
    """
    king = free_king(position)
    moves = [king] if king else position.legal_moves()
    return {move: position.play(move)._replace(removed=()) for move in moves}


def _in_question(
    moves: list[Move], others: list[dict[Move, Reason]], last: Reason
) -> list[dict[Move, Reason]]:
    """Keep the refuted moves that a player would ask about, and all of those at the line's end.

    They are a pair that the line turns past, and any way to keep a card that is missed in the end.
    """
    missed = {PAIR_SUM - card.rank for card in last.cards + last.in_the_way}
    kept: list[dict[Move, Reason]] = []
    for move, choices in zip(moves, others, strict=False):
        taken = _cards_of(move)
        if not taken:
            told = {other for each in kept for other in each}
            asked = [other for other in choices if other not in told]
        elif any(card.rank in missed for card in taken):
            asked = [other for other in choices if other is TURN or _cards_of(other) & taken]
        else:
            asked = []
        kept.append({other: choices[other] for other in asked})
    return [*kept, others[-1]]


def _cards_of(move: Move) -> set[Card]:
    return set(move.cards if isinstance(move, Removal) else ())


def next_decision(position: Position, *, in_pyramid: bool = False) -> Decision:
    """Follow a win to the move that passes a losing pair: any, or one with a pyramid card."""
    start, moves = position, solve(position, APP_BUDGET).moves
    for index, move in enumerate(moves):
        after = position.play(move)
        for pair in position.removals():
            if in_pyramid and set(pair.cards).isdisjoint(position.pyramid):
                continue
            is_passed = pair != move and pair not in after.removals()
            if is_passed and not takes_king(move) and (reason := why_wrong(position, pair)):
                idea = _idea(position, move, pair, reason)
                return Decision(moves[:index], position, move, pair, reason, idea)
        position = after
    pairs = (n for n, move in enumerate(moves) if isinstance(move, Removal) and len(move.cards) > 1)
    index = next(pairs, len(moves) - 1)
    return Decision(moves[:index], reduce(Position.play, moves[:index], start), moves[index])


def forced_ending(position: Position) -> tuple[Move, ...]:
    """Give the moves to the win if it is enough to take whatever is on offer, and else none."""

    @cache
    def ending(position: Position) -> tuple[Move, ...] | None:
        if position.is_won:
            return ()
        king, line = free_king(position), None
        for move in reversed([king] if king else position.removals() or position.legal_moves()):
            rest = ending(position.play(move)._replace(removed=()))
            if rest is None:
                return None
            line = (move, *rest)
        return line

    if position.cards_left > _LONGEST_ENDING:
        return ()
    return ending(_with_an_end(position)) or ()


def _with_an_end(position: Position) -> Position:
    """Leave a game with unlimited rounds one more, so that no line turns for ever."""
    rules = position.rules._replace(rounds=position.rules.rounds or position.round + 1)
    return position._replace(rules=rules)


def _idea(position: Position, right: Move, trap: Removal, reason: Reason) -> Idea:
    taken = _cards_of(right)
    differing = taken ^ set(trap.cards)
    if reason.kind is ReasonKind.BLOCKED:
        return Idea.AVOID_BLOCK
    if reason.kind is ReasonKind.NO_PARTNER:
        return Idea.LAST_PARTNER
    if len(differing) == 2 and taken and differing <= set(position.pyramid):
        return Idea.WHICH_TWIN
    if position.card_at(Pile.WASTE) in taken - set(trap.cards):
        return Idea.DIG_OUT
    if taken and reason.kind is ReasonKind.TOO_FEW_PARTNERS:
        return Idea.LAST_PARTNER
    return Idea.WHICH_TWIN if taken else Idea.TURN_INSTEAD
