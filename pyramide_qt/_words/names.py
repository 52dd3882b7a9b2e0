"""Names that several screens share, in the player's language."""

from pyramide_qt._engine.deals import DealKind
from pyramide_qt._engine.rules import DEFAULT_RULES, UNLIMITED, Goal, Rules
from pyramide_qt._engine.scoring import Extra, Grade, Scoring
from pyramide_qt._words.formats import number
from pyramide_qt._words.language import translate


def stock_name(open_stock: bool) -> str:
    return translate("Words", "Open stock") if open_stock else translate("Words", "Closed stock")


def rounds_name(rounds: int | None) -> str:
    if rounds is None:
        return translate("Words", "unlimited rounds")
    return translate("Words", "%n round(s)", "", rounds)


def described_rules() -> dict[Rules, tuple[str, str]]:
    """Give a name and a line for each rule set that is offered first, the default on top."""
    return {
        DEFAULT_RULES: (
            translate("Words", "Classic"),
            translate("Words", "Three rounds, with the stock’s top card in play."),
        ),
        Rules(rounds=UNLIMITED, overlap=True): (
            translate("Words", "Relaxed"),
            translate("Words", "Unlimited rounds, and pairs that overlap count too."),
        ),
        Rules(open_stock=False): (
            translate("Words", "Closed stock"),
            translate("Words", "The stock’s cards lie face down until you turn them."),
        ),
        Rules(rounds=1): (
            translate("Words", "One round"),
            translate("Words", "You go through the stock only once."),
        ),
        Rules(goal=Goal.ALL): (
            translate("Words", "All 52 cards"),
            translate("Words", "To win, you must empty the stock and the waste too."),
        ),
    }


def named_rules() -> dict[Rules, str]:
    return {rules: name for rules, (name, _) in described_rules().items()}


def rules_name(rules: Rules) -> str:
    """Spell out every setting of a rule set."""
    parts = [stock_name(rules.open_stock), rounds_name(rules.rounds)]
    if rules.overlap:
        parts.append(translate("Words", "overlap pairs"))
    if rules.goal is Goal.ALL:
        parts.append(translate("Words", "all 52 cards"))
    return ", ".join(parts)


def scoring_name(scoring: Scoring) -> str:
    match scoring:
        case Scoring.TIMED:
            return translate("Words", "Timed")
        case Scoring.STANDARD:
            return translate("Words", "Standard")


def extra_name(extra: Extra) -> str:
    match extra:
        case Extra.TIME_PENALTY:
            return translate("Play", "Time used")
        case Extra.TIME_BONUS:
            return translate("Play", "Time bonus")


def grade_name(grade: Grade) -> str:
    match grade:
        case Grade.ANY:
            return translate("Words", "With help")
        case Grade.UNAIDED:
            return translate("Words", "Unaided")
        case Grade.CLEAN:
            return translate("Words", "Clean")


def streak_name(grade: Grade) -> str:
    match grade:
        case Grade.ANY:
            return translate("Words", "Winning streak")
        case Grade.UNAIDED:
            return translate("Words", "Unaided streak")
        case Grade.CLEAN:
            return translate("Words", "Clean streak")


def your_streak(grade: Grade, length: int) -> str:
    """Name a streak and its length, as the object of a sentence."""
    match grade:
        case Grade.ANY:
            text = translate("Words", "your winning streak ({length} in a row)")
        case Grade.UNAIDED:
            text = translate("Words", "your streak of unaided wins ({length} in a row)")
        case Grade.CLEAN:
            text = translate("Words", "your streak of clean wins ({length} in a row)")
    return text.format(length=number(length))


def cost_of_restart() -> str:
    return translate("Words", "A restarted game is not clean, and sets no time record.")


def streak_meaning(grade: Grade) -> str:
    """Say what ends a streak."""
    match grade:
        case Grade.ANY:
            return translate("Words", "Only a loss ends it.")
        case Grade.UNAIDED:
            return translate("Words", "A loss or help, such as a hint, ends it.")
        case Grade.CLEAN:
            return translate("Words", "A loss, help, undo or restart ends it.")


def kind_name(kind: DealKind) -> str:
    return {
        DealKind.WINNABLE: translate("Words", "Mixed"),
        DealKind.EASY: translate("Words", "Easy"),
        DealKind.MEDIUM: translate("Words", "Medium"),
        DealKind.HARD: translate("Words", "Hard"),
        DealKind.RANDOM: translate("Words", "Purely random"),
        DealKind.NUMBERED: translate("Words", "Chosen by number"),
        DealKind.IMPORTED: translate("Words", "Typed or opened"),
    }[kind]


def wins_in_a_row(wins: int) -> str:
    return translate("Words", "%Ln win(s) in a row", "", wins)


def rules_title(rules: Rules) -> str:
    return named_rules().get(rules) or rule_changes(rules).capitalize()


def rule_changes(rules: Rules) -> str:
    """Name the settings in which a rule set differs from the classic game."""
    classic = rules_name(DEFAULT_RULES).split(", ")
    return ", ".join(part for part in rules_name(rules).split(", ") if part not in classic)


def result_name(win: Grade | None) -> str:
    """Name the result of a game that counts, where None is a loss."""
    match win:
        case None:
            return translate("Words", "Loss")
        case Grade.ANY:
            return translate("Words", "Win with help")
        case Grade.UNAIDED:
            return translate("Words", "Unaided win")
        case Grade.CLEAN:
            return translate("Words", "Clean win")
