"""What an ordinary win did to the streaks and the records, in the player's language."""

from PySide6.QtCore import QLocale

from pyramide_qt._engine.scoring import Grade
from pyramide_qt._store.figures import Measure, NewRecord, Ranking
from pyramide_qt._words import formats, names
from pyramide_qt._words.language import translate


def streak_text(grade: Grade, wins: int) -> str:
    return (
        translate("Play", "The start of a winning streak") if wins == 1 else in_a_row(grade, wins)
    )


def ended_text(lengths: dict[Grade, int]) -> str:
    streaks = QLocale().createSeparatedList([names.your_streak(*each) for each in lengths.items()])
    return translate("Play", "This game ended {streaks}.").format(streaks=streaks)


def records_text(records: list[NewRecord]) -> str:
    """Name the new records. Of streaks that are equally long, only the first is named."""
    if not records:
        return ""
    lengths = {each.value: each for each in reversed(records) if isinstance(each.of, Grade)}
    named = [each for each in records if isinstance(each.of, Ranking) or each in lengths.values()]
    listed = QLocale().createSeparatedList(list(map(_record_name, named)))
    return translate("Play", "New record(s): {records}", "", len(named)).format(records=listed)


def in_a_row(grade: Grade, wins: int) -> str:
    match grade:
        case Grade.ANY:
            return names.wins_in_a_row(wins)
        case Grade.UNAIDED:
            return translate("Play", "%Ln unaided win(s) in a row", "", wins)
        case Grade.CLEAN:
            return translate("Play", "%Ln clean win(s) in a row", "", wins)


def _record_name(record: NewRecord) -> str:
    if isinstance(record.of, Grade):
        return in_a_row(record.of, record.value)
    name, spell = {
        Measure.TIME: (translate("Play", "best time"), formats.duration),
        Measure.MOVES: (translate("Play", "fewest moves"), formats.number),
        Measure.SCORE: (translate("Play", "top score"), formats.number),
    }[record.of.measure]
    return f"{name}\u00a0({spell(record.value)})"
