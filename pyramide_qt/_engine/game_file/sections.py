"""Sorting a file's lines into settings, cards, moves, and titles that say nothing."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from difflib import get_close_matches
from typing import NamedTuple

from pyramide_qt._engine.game_file.faults import BadSetting, GameFileError
from pyramide_qt._engine.game_file.text import card_named, split_cards, words_in

_HEADINGS = {
    **dict.fromkeys(("stock", "trekkbunke"), "stock"),
    **dict.fromkeys(("rounds", "runder"), "rounds"),
    "overlap": "overlap",
    "goal": "goal",
    **dict.fromkeys(("cards", "kort"), "cards"),
    **dict.fromkeys(("moves", "trekk"), "moves"),
}
_SETTING_VALUES: dict[str, dict[str, str]] = {
    "stock": {"open": "open", "åpen": "open", "closed": "closed", "lukket": "closed"},
    "rounds": {word: word for word in ("1", "2", "3", "unlimited")},
    "overlap": {"yes": "yes", "no": "no"},
    "goal": {"all": "all", "pyramid": "pyramid"},
}
# A heading is followed by a sign, a value or nothing. "Cards from Sunday" is a title.
_HEADING = re.compile(rf"[\W_]*({'|'.join(_HEADINGS)})\b(?P<sign>\W*[:=])?", re.IGNORECASE | re.A)
_BEFORE_HEADING = re.compile(rf"(?<=\s)(?=(?:{'|'.join(_HEADINGS)}):)", re.IGNORECASE)
_COMMENT = re.compile(r"^(?:#|//).*|\s#\s.*")
_ROW_NUMBER = re.compile(r"^\d+[.)]\s")
_LIKE_A_CARD = re.compile(r"\d{1,2}[^\W\d]|[^\W\d]\d{1,2}|turn|recycle", re.IGNORECASE)
_RANK_AND_LETTER = re.compile(r"[atjqk]\w", re.IGNORECASE)  # "Jx" among cards, but not "Jo" alone
_ROUND_WORDS = {"round", "rounds", "runde", "runder"}
_RULE_WORDS = {"stock", "trekkbunke", "rules", "regler", "type", "and", "og", "with", "med"}


class Passage(NamedTuple):
    text: str
    line: int


@dataclass
class Sections:
    settings: dict[str, str] = field(default_factory=dict)
    cards: list[Passage] = field(default_factory=list)
    moves: list[Passage] = field(default_factory=list)


def sections_of(lines: list[str]) -> Sections:
    sections = Sections()
    stock: list[Passage] = []  # goes last, wherever in the file it was labelled
    current = sections.cards
    for statement in _statements(lines):
        line, number = statement
        if settings := _rules_in_words(line):
            _note_settings(sections, settings, statement)
            continue
        heading, rest = _split_heading(line)
        # "Stock: 8c 8h ..." labels the stock's cards, and is no setting.
        if heading in ("rounds", "overlap", "goal") or (
            heading == "stock" and words_in(rest) and not _holds_cards(rest)
        ):
            _note_settings(sections, {heading: _setting_value(heading, rest)}, statement)
            continue
        if heading or line.lower().startswith("pyramid"):
            current = {"moves": sections.moves, "stock": stock}.get(heading or "", sections.cards)
        if current is sections.moves:
            current.append(Passage(rest, number))
        elif _holds_cards(cards := _without_label(rest)):
            current.append(Passage(cards, number))
        elif _is_misspelt_setting(line):
            raise GameFileError(BadSetting(*statement))
    sections.cards += stock
    return sections


def _statements(lines: list[str]) -> Iterator[Passage]:
    """Without comments, and cut before each heading: a chat program may have joined the lines."""
    for number, line in enumerate(lines, start=1):
        for statement in _BEFORE_HEADING.split(_COMMENT.sub("", line)):
            yield Passage(statement.strip(), number)


def _split_heading(line: str) -> tuple[str | None, str]:
    if match := _HEADING.match(line):
        rest = line[match.end() :]
        words = words_in(rest.lower())
        has_value = not words or words[0].isdigit() or _is_near(words[0], _SETTING_VALUES["stock"])
        if match["sign"] or has_value or _holds_cards(rest):
            return _HEADINGS[match[1].lower()], rest
    return None, line


def _rules_in_words(line: str) -> dict[str, str | None]:
    """The settings in a line that says nothing else, such as "Closed stock, 1 round"."""
    words = words_in(line.lower())
    settings: dict[str, str | None] = {}
    for word, following in zip(words, [*words[1:], ""], strict=False):
        if word in _SETTING_VALUES["stock"]:
            settings["stock"] = _SETTING_VALUES["stock"][word]
        elif word.isdigit() and following in _ROUND_WORDS:
            settings["rounds"] = _SETTING_VALUES["rounds"].get(word)
        elif word not in _RULE_WORDS | _ROUND_WORDS:
            return {}
    return settings


def _setting_value(name: str, text: str) -> str | None:
    # A spreadsheet may have made 3 into 3.0, but -1 and 1.5 are no numbers of rounds.
    word = re.sub(r"[.,]0+\b", "", text).strip(" \t\"'“”«»,;|.*").lower()
    return _SETTING_VALUES[name].get(word)


def _note_settings(sections: Sections, settings: dict[str, str | None], where: Passage) -> None:
    for name, value in settings.items():
        if value is None or sections.settings.setdefault(name, value) != value:
            raise GameFileError(BadSetting(*where))


def _without_label(line: str) -> str:
    """Drop a leading "Row 3:" or "3."."""
    label, colon, rest = line.partition(":")
    has_cards = any(card_named(piece) for word in words_in(label) for piece in split_cards(word))
    return rest if colon and not (has_cards and _holds_cards(label)) else _ROW_NUMBER.sub("", line)


def _holds_cards(text: str) -> bool:
    """Whether the text is mostly cards, counting mistyped ones, which must be reported."""
    pieces = [piece for word in words_in(text) for piece in split_cards(word)]
    patterns = [_LIKE_A_CARD, *([_RANK_AND_LETTER] if any(map(card_named, pieces)) else [])]
    in_cards = sum(len(piece) for piece in pieces if any(p.fullmatch(piece) for p in patterns))
    return 2 * in_cards > sum(map(len, pieces))


def _is_misspelt_setting(line: str) -> bool:
    """Taking "rouns: 1" for a title would silently give other rules."""
    words = [word.lower() for word in words_in(line)]
    if len(words) != 2:
        return False
    is_value = any(words[1] in values for values in _SETTING_VALUES.values())
    is_a_title = words[0] in _ROUND_WORDS and not re.search("[:=]", line)  # "Round 2"
    return is_value and not is_a_title and _is_near(words[0], _HEADINGS)


def _is_near(word: str, known: Iterable[str]) -> bool:
    return bool(get_close_matches(word, known, cutoff=0.7))
