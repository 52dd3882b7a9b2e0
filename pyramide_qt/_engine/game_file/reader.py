"""A whole, replayed game from a file or a text, or else a GameFileError with the cause."""

import re
from collections.abc import Iterator
from pathlib import Path

from pyramide_qt._engine.cards import PACK, Card
from pyramide_qt._engine.deals import Deal
from pyramide_qt._engine.game import Game
from pyramide_qt._engine.game_file import faults
from pyramide_qt._engine.game_file.faults import GameFileError
from pyramide_qt._engine.game_file.sections import Passage, sections_of
from pyramide_qt._engine.game_file.text import (
    CARD_PATTERN,
    card_named,
    decode,
    plain_lines,
    split_cards,
    words_in,
)
from pyramide_qt._engine.position import IllegalMoveError, Move, Removal, StockMove
from pyramide_qt._engine.rules import UNLIMITED, Goal, Rules

LIMIT_KIB = 64
_LIMIT_BYTES = LIMIT_KIB * 1024

_MOVE_NUMBER = re.compile(r"(?<!\w)\d+[.)](?=\s)")
_MOVE = re.compile(
    rf"turn|recycle|{CARD_PATTERN}\s*\+\s*{CARD_PATTERN}|k[cdhs](?!\s*\+)"
    rf"|{CARD_PATTERN}[^\w+]*{CARD_PATTERN}(?!\s*\+)"  # a pair without its plus sign
    r"|[^\W_][\w+]*",  # anything else is reported as it stands
    re.IGNORECASE,
)


def read_game_file(path: Path, **overrides: str) -> Game:
    """May also raise OSError. A setting that is given overrides the file's."""
    with path.open("rb") as file:
        data = file.read(_LIMIT_BYTES + 1)
    if len(data) > _LIMIT_BYTES:
        raise GameFileError(faults.TooLarge(LIMIT_KIB))
    return read_game_text(decode(data), **overrides)


def read_game_text(text: str, **overrides: str) -> Game:
    if len(text) > _LIMIT_BYTES:
        raise GameFileError(faults.TooLarge(LIMIT_KIB))
    if "\0" in text.rstrip("\0"):
        raise GameFileError(faults.NoCards(is_binary=True))
    sections = sections_of(plain_lines(text))
    words = {"stock": "open", "rounds": "3", "overlap": "no", "goal": "pyramid"}
    words |= sections.settings | overrides
    rounds = UNLIMITED if words["rounds"] == "unlimited" else int(words["rounds"])
    rules = Rules(words["stock"] == "open", rounds, words["overlap"] == "yes", Goal(words["goal"]))
    return _replayed(Game.of(rules, _deal_from(sections.cards)), sections.moves)


def _deal_from(passages: list[Passage]) -> Deal:
    cards: list[Card] = []
    repeat_lines: dict[Card, int] = {}
    for text, line in passages:
        for name in (piece for word in words_in(text) for piece in split_cards(word)):
            card = card_named(name)
            if card is None:
                raise GameFileError(faults.UnknownCard(name, line))
            if card in cards:
                repeat_lines.setdefault(card, line)
            else:
                cards.append(card)
    if not cards:
        raise GameFileError(faults.NoCards())
    missing = tuple(card for card in PACK if card not in cards)
    if repeat_lines or missing:
        first_line = next(iter(repeat_lines.values()), None)
        raise GameFileError(faults.WrongPack(tuple(repeat_lines), missing, first_line))
    return tuple(cards)


def _replayed(game: Game, passages: list[Passage]) -> Game:
    for number, (text, line) in enumerate(_written_moves(passages), start=1):
        move = _move_named(text)
        if move is None:
            raise GameFileError(faults.UnknownMove(number, text, line))
        try:
            game = game.play(move)
        except IllegalMoveError as error:
            fault = faults.IllegalMove(number, text, line, error.obstacle, error.card)
            raise GameFileError(fault) from error
    return game


def _written_moves(passages: list[Passage]) -> Iterator[Passage]:
    for text, line in passages:
        for move in _MOVE.findall(_MOVE_NUMBER.sub("", text)):
            yield Passage(move, line)


def _move_named(text: str) -> Move | None:
    if text.lower() in ("turn", "recycle"):
        return StockMove(text.lower())
    names = [piece for word in words_in(text) for piece in split_cards(word)]
    cards = [card for name in names if (card := card_named(name))]
    return Removal.of(*cards) if len(cards) == len(names) <= 2 else None
