"""A whole, replayed game from a file or a text, or else a GameFileError with the cause."""

import re
from collections import Counter, deque
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from pyramide_qt._engine.cards import ACE, KING, PACK, Card, Suit
from pyramide_qt._engine.deals import Deal, numbered_deal, parse_deal_number
from pyramide_qt._engine.game import Game
from pyramide_qt._engine.game_file import faults
from pyramide_qt._engine.game_file.faults import GameFileError
from pyramide_qt._engine.game_file.order import in_deal_order
from pyramide_qt._engine.game_file.sections import STOCK_MOVES, Sections
from pyramide_qt._engine.game_file.settings import Settings, check_comments, is_remark, settings_in
from pyramide_qt._engine.game_file.spelling import SPELLINGS, USUAL_SPELLING, Token
from pyramide_qt._engine.game_file.text import comments_of, decode, lines_of, plain
from pyramide_qt._engine.notation import rule_settings
from pyramide_qt._engine.position import IllegalMoveError, Move, Position, Removal
from pyramide_qt._engine.rules import DEFAULT_RULES, UNLIMITED, Goal, Rules

LIMIT_KIB = 64
_LIMIT_BYTES = LIMIT_KIB * 1024
# In characters, spaces aside. Each spelling takes a pass over the text, so a longer one gets one.
_LONGEST_POST = 10_000

_DEFAULTS = rule_settings(DEFAULT_RULES) | {"order": "top first"}
_BARE_NUMBER = re.compile(r"(?:#|nr\.?|no\.?)? ?\d[\d .,']{0,10}", re.IGNORECASE)
# The lines that release 1.0.0 saved. Whatever its player wrote around them must not shut the file.
_AS_SAVED = re.compile(r"(?m)^stock: (open|closed)\r?\nrounds: [123]\r?\ncards:( \w[cdhs]){52}\r?$")
_MOVE_NUMBER = re.compile(r"(?<!\w)\d+[.)](?=\s)")


class Reading(NamedTuple):
    """What a text was understood to say."""

    game: Game
    settings: Settings  # those that the text itself gives
    number: int | None = None  # if it gives a deal's number and nothing more


def read_game_file(path: Path, **overrides: str) -> Game:
    return read(text_of_file(path), **overrides).game


def read_game_text(text: str, **overrides: str) -> Game:
    return read(text, **overrides).game


def text_of_file(path: Path) -> str:
    """May also raise OSError."""
    with path.open("rb") as file:
        data = file.read(_LIMIT_BYTES + 1)
    if len(data) > _LIMIT_BYTES:
        raise GameFileError(faults.TooLarge(LIMIT_KIB))
    return decode(data)


def read(text: str, **overrides: str) -> Reading:
    """The overrides are settings in a game file's words, and go before the text's own.

    >>> read("Deal 217, closed stock", rounds="unlimited").game.rules.rounds is UNLIMITED
    True
    """
    if len(text) > _LIMIT_BYTES:
        raise GameFileError(faults.TooLarge(LIMIT_KIB))
    if re.search(r"\0(?!\0|\r?\n|$)", text):  # some exports pad the ends of their lines with it
        raise GameFileError(faults.NoCards(is_binary=True))
    text = plain(text)
    if _BARE_NUMBER.fullmatch(text.strip()) and (number := parse_deal_number(text)):
        text = f"Deal {number}"
    sections = _likeliest_sections(text)
    if _AS_SAVED.search(text):
        stated = settings_in(note for note in sections.notes if not is_remark(note))
    else:
        stated = settings_in(sections.notes)
        check_comments(comments_of(text), {**stated, **overrides}, _DEFAULTS)
    settings = {**_DEFAULTS, **stated, **overrides}
    if number := sections.deal_number:
        game = _replayed(_rules(settings), numbered_deal(number), sections)
        return Reading(game, stated, None if stated or game.moves else number)
    if fault := _fault_in_pack(sections.tokens):
        raise GameFileError(fault)
    deal = _with_suits(in_deal_order(sections.blocks, settings))
    return Reading(_replayed(_rules(settings), deal, sections), stated)


def _likeliest_sections(text: str) -> Sections:
    """In the spelling that gives a whole pack, or else in the one that comes nearest."""
    lines, tried = list(lines_of(text)), []
    is_long = len("".join(text.split())) > _LONGEST_POST
    for spelling in [USUAL_SPELLING] if is_long else SPELLINGS:
        tried.append(sections := Sections(lines, spelling))
        if not _fault_in_pack(sections.tokens):
            return sections
    return max(tried, key=lambda sections: _share_of_pack(sections.tokens))


def _share_of_pack(tokens: list[Token]) -> int:
    counts = Counter(token.value for token in tokens if token.value)
    return sum(1 if isinstance(value, Card) else min(n, len(Suit)) for value, n in counts.items())


def _fault_in_pack(tokens: list[Token]) -> faults.Fault | None:
    if not tokens:
        return faults.NoCards()
    if unknown := next((token for token in tokens if not token.value), None):
        return faults.UnknownCard(unknown.text, unknown.line)
    if isinstance(tokens[0].value, int):
        counts = Counter(token.value for token in tokens)
        wrong = {rank: counts[rank] for rank in range(ACE, KING + 1) if counts[rank] != len(Suit)}
        return faults.WrongRanks(len(tokens), wrong) if wrong else None
    seen: set[Card] = set()
    repeat_lines: dict[Card, int] = {}
    for _, line, card, _ in tokens:
        if isinstance(card, Card):
            if card in seen:
                repeat_lines.setdefault(card, line)
            seen.add(card)
    missing = tuple(card for card in PACK if card not in seen)
    first_line = next(iter(repeat_lines.values()), None)
    fault = faults.WrongPack(tuple(repeat_lines), missing, first_line)
    return fault if repeat_lines or missing else None


def _with_suits(tokens: list[Token]) -> Deal:
    """Ranks alone get their suits in the pack's order."""
    suits = {rank: iter(Suit) for rank in range(ACE, KING + 1)}
    values = (token.value for token in tokens if token.value)
    return tuple(Card(v, next(suits[v])) if isinstance(v, int) else v for v in values)


def _rules(settings: Settings) -> Rules:
    return Rules(
        open_stock=settings["stock"] == "open",
        rounds=UNLIMITED if settings["rounds"] == "unlimited" else int(settings["rounds"]),
        overlap=settings["overlap"] == "yes",
        goal=Goal(settings["goal"]),
    )


def _replayed(rules: Rules, deal: Deal, sections: Sections) -> Game:
    position, moves = Position.dealt(rules, deal), []
    for number, (move, text, line) in enumerate(_written_moves(sections), start=1):
        if move is None:
            raise GameFileError(faults.UnknownMove(number, text, line))
        try:
            position = position.play(move)
        except IllegalMoveError as error:
            fault = faults.IllegalMove(number, text, line, error.obstacle, error.card)
            raise GameFileError(fault) from error
        moves.append(move)
    return Game.of(rules, deal, moves)


def _written_moves(sections: Sections) -> Iterator[tuple[Move | None, str, int]]:
    """Each move with its text and line. A pair needs no plus sign, since a king goes alone."""
    for text, line in sections.moves:
        tokens = deque(sections.move_tokens(_MOVE_NUMBER.sub("", text)))
        while tokens:
            first = tokens.popleft()
            if not isinstance(first.value, Card):
                yield STOCK_MOVES.get(first.text.lower()), first.text, line
            elif tokens and ("+" in tokens[0].gap or (tokens[0].value and not first.value.is_king)):
                second = tokens.popleft()
                pair = (
                    Removal.of(first.value, second.value)
                    if isinstance(second.value, Card)
                    else None
                )
                yield pair, first.text + second.gap + second.text, line
            else:
                yield Removal.of(first.value), first.text, line
