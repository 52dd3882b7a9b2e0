"""Play by ear with the Orca screen reader: python -m tests.platforms.orca

The player here presses keys and reads what Orca says, and knows nothing else. Run it on an idle
machine, since load spreads out the events that Orca would drop for coming close together.
Name steps, such as `win`, to run only those.
"""

import os
import re
import subprocess
import sys
import time
from pathlib import Path

from run import PROJECT
from tests.platforms import root
from tests.platforms.desktop import (
    RESULTS,
    start_screen,
    start_session_bus,
    write_at_home,
    xdotool,
)

PACKAGES = (
    *("orca", "at-spi2-core", "speech-dispatcher", "dbus-daemon"),
    *("xkb-data", "x11-xkb-utils", "procps"),
)
TRANSCRIPT = RESULTS / "orca.txt"
EARLIER_WINS = 3  # after one loss
DEAL = 18  # its hints lead into a second round
CARD = r"(?:ace|\d+|jack|queen|king) of (?:clubs|diamonds|hearts|spades)"
QUIET_SECONDS = 0.35
PATIENCE_SECONDS = 30
_SPOKEN = re.compile(r"SPEECH OUTPUT: '(.*)' ?(?:\{.*\}|None)?$")
_FOCUS = rf"({CARD}|Stock|Waste) (?:push )?button"
_CUT = "✂"
# The log is written at once, and without the details that would slow Orca down as load does.
_CUSTOMIZATIONS = """
from orca import debug, settings
debug.debugLevel = debug.LEVEL_SEVERE
debug.print_message = lambda level, text, *_, **__: print(
    *str(text).splitlines(), file=debug.debugFile, flush=True
)
debug.print_tokens = lambda level, tokens, *_, **__: debug.print_message(level, tokens[0])
settings.enableKeyEcho = False
"""


class Orca:
    """Starts Orca with a voice that makes no sound, and follows its log."""

    def __init__(self):
        voice = 'AudioOutputMethod "libao"\nAddModule "dummy" "sd_dummy" ""\nDefaultModule dummy\n'
        write_at_home(".config/speech-dispatcher/speechd.conf", voice)
        write_at_home(".libao", "default_driver=null\n")
        write_at_home(".local/share/orca/orca-customizations.py", _CUSTOMIZATIONS)
        log = write_at_home("orca.log", "")
        subprocess.Popen(["orca", "--debug-file", log], stderr=subprocess.DEVNULL)
        self._log, self._unread, self._last_line = log.open("rb"), b"", ""
        TRANSCRIPT.parent.mkdir(parents=True, exist_ok=True)
        self._transcript = TRANSCRIPT.open("w", buffering=1)
        self.since_key = ""
        self.listen("Screen reader on")

    def press(self, key, until=r"\w", *, hear_out=True):
        self._read()
        self.since_key = ""
        print(f"[{key}]", file=self._transcript)
        xdotool("key", key)
        return self.listen(until, hear_out=hear_out)

    def listen(self, until, *, hear_out=True):
        """What has been said since the key and not cut off, once that has a match for `until`."""
        began = busy_at = time.monotonic()
        while True:
            if self._read():
                busy_at = time.monotonic()
            whole = self.since_key.rpartition(_CUT)[2].strip()
            is_over = not hear_out or time.monotonic() - busy_at > QUIET_SECONDS
            if is_over and re.search(until, whole, re.IGNORECASE):
                return whole
            waited = time.monotonic() - began
            assert waited < PATIENCE_SECONDS, f"No {until!r} was heard whole: {self.since_key!r}"
            time.sleep(0.01)

    def once(self, pattern):
        """The match, which must have been said whole and only once since the key."""
        self.listen(pattern, hear_out=False)
        found = re.findall(pattern, self.since_key, re.IGNORECASE)
        assert len(found) == 1, f"{pattern!r} was said twice: {self.since_key!r}"
        return found[0]

    def _read(self):
        """Whether Orca has done anything."""
        *lines, self._unread = (self._unread + self._log.read()).split(b"\n")
        for line in map(bytes.decode, lines):
            # Each key interrupts too, but that is the player's own doing.
            if "Interrupting presentation" in line and "HANDLER:" not in self._last_line:
                self._note(_CUT)
            elif spoken := _SPOKEN.search(line):
                assert not re.search("layered pane|&", spoken[1]), spoken[1]
                self._note(spoken[1])
            self._last_line = line
        return bool(lines)

    def _note(self, text):
        self.since_key += f"{text} "
        print("   ", text, file=self._transcript)


class Player:
    """Finds the cards of each move with the arrow keys, and wins by asking for hints."""

    def __init__(self, orca):
        self._orca = orca
        self._card = None  # under the cursor
        self.moves = self.new_rounds = 0

    def win(self):
        pyramid = self._read_pyramid()
        while pyramid:
            hint = self._ask_for_hint()
            self.play(hint)
            pyramid -= set(re.findall(CARD, hint))
        self._orca.listen("You won")
        self._orca.once(r"You won! Score: \d+")

    def play(self, move):
        """Make a move that is given in words."""
        if cards := re.findall(CARD, move):
            self.pick(cards, "Removed")
            assert set(re.findall(CARD, self._orca.once(r"Removed ([^.]+)\."))) == set(cards)
        else:
            self._press("space", "Stock: ")
            self._orca.once("Stock: ")
            if "round" in move:
                self.new_rounds += 1
                self._orca.once(rf"Round {self.new_rounds + 1}[^.]*\. Waste")
        self.moves += 1

    def pick(self, cards, outcome):
        self._press("Escape", "", hear_out=False)  # or Enter would play the hint for us
        for card in cards:
            for _ in range(12):
                if self._card != card:
                    self._press("Right", _FOCUS, hear_out=False)
            assert self._card == card, f"The arrows don't lead to {card}."
            self._press("Return", outcome if card == cards[-1] else "Selected")

    def _read_pyramid(self):
        rows = [self._press("r", f"Row {row}: ") for row in range(1, 8)]
        cards = [re.findall(CARD, row) for row in rows]
        assert list(map(len, cards)) == [1, 2, 3, 4, 5, 6, 7], rows
        return {card for row in cards for card in row}

    def _ask_for_hint(self):
        began = time.monotonic()
        said = self._press("h", "Hint: ")
        assert "Thinking" not in said or time.monotonic() - began > 1, "A quick hint had a preface."
        return self._orca.once(r"Hint: ([^.]+)\.")

    def _press(self, key, until, **how):
        said = self._orca.press(key, until, **how)
        if focused := re.findall(_FOCUS, said):
            self._card = focused[-1]
        return said


def tab_round(orca, first):
    """What is said at each tab stop, until `first` has been heard again."""
    stops = []
    while not re.search(first, said := orca.press("Tab")):
        stops.append(said)
        assert len(stops) < 60, f"Tab never comes back to {first!r}."
    return [*stops, said]


def assert_order(stops, *patterns):
    unread = iter(stops)
    for pattern in patterns:
        assert any(re.search(pattern, stop) for stop in unread), f"No {pattern!r} in its turn."


def open_dialog(orca, key, title):
    said = orca.press(key, rf"{title}.* dialog.*\w")
    assert len(said) < 500, f"A jumble: {said}"
    return said


def close_dialog(orca):
    orca.press("Escape", "Pyramide")


def read_statistics(orca):
    streak = f"{EARLIER_WINS} wins in a row"
    assert streak in open_dialog(orca, "ctrl+t", "Statistics")[:60]
    orca.once(streak)
    stops = tab_round(orca, "^Winning streak")
    played = rf"(?i)played\D*{EARLIER_WINS + 1}"
    assert_order(stops, "Clean streak", "Latest games", "page tab", "Filter", played, "Close")
    close_dialog(orca)


def read_history(orca):
    assert f"{EARLIER_WINS + 1} games" in open_dialog(orca, "ctrl+l", "History")
    row = orca.press("Down", "Moves: ")
    assert re.search(r"Date: .*Result: .*win.*Moves: \d+", row, re.IGNORECASE), row
    orca.press("Right", "Mode: ")
    close_dialog(orca)


def read_help(orca):
    open_dialog(orca, "F1", "How to play")
    orca.listen("make 13")
    stops = tab_round(orca, "Next button")
    assert_order(stops, "Contents", "make 13", "1. The pyramid", "2. The stock", "3. The waste")
    assert len(orca.press("Return")) > 40, "The next page should be read out."
    close_dialog(orca)


def hear_a_question(orca):
    orca.press("space", "Waste: ")
    orca.press("ctrl+n", "button")
    orca.once(r"\w\?")
    orca.once("streak")
    close_dialog(orca)
    orca.press("ctrl+z", "Undone")


def win(orca):
    orca.press("h", "button")
    orca.once(rf"Take help with this deal\?.*{EARLIER_WINS} in a row")
    orca.press("alt+t", "Hint: ")
    player = Player(orca)
    player.win()
    assert player.new_rounds, "The deal should take more than one round."
    print(f"Heard once and whole: {player.moves} hints, their moves, and the result.")


def hear_a_dead_end(orca):
    from pyramide_qt._engine.notation import game_text
    from tests.samples import numbered

    game = numbered(DEAL + 1)
    while not game.is_dead_end:
        game = game.play(game.position.legal_moves()[0])
    subprocess.run(["pyramide", write_at_home("stuck.txt", game_text(game))], check=True)
    orca.listen("No more pairs")
    orca.press("ctrl+z", "Undone")
    orca.press("ctrl+y", "No more pairs")
    orca.once("(?:Removed|Waste).*No more pairs")


def read_options(orca):
    assert "Timed" in open_dialog(orca, "ctrl+comma", "Options")
    for page in ("Table and cards", "On screen", "Controls", "Game"):
        orca.press("ctrl+Tab", f"{page} page tab")
        orca.press("Tab", "button|box")
    close_dialog(orca)


def choose_a_deal(orca):
    open_dialog(orca, "ctrl+g", "Choose a deal")
    orca.once("Deal number")
    close_dialog(orca)


def read_challenges(orca):
    open_dialog(orca, "ctrl+u", "Challenges")
    assert_order(tab_round(orca, r"Daily deal\. Not won today page tab"), r"Play.*\d+ moves")
    orca.press("Right", r"The journey\. 0 of 60 stops page tab")
    assert_order(tab_round(orca, "page tab"), "Rosetta.*Clear the last", "Play", "Close")
    orca.press("Right", r"Marathon\. At pyramid 1 page tab")
    stops = tab_round(orca, "page tab")
    assert_order(stops, "From pyramid 1", "best runs", "Continue.*3 lives left", "Close")
    orca.press("Right", r"Puzzles\. Your level: 1\.0 page tab")
    assert_order(tab_round(orca, "page tab"), "No puzzles", "in a row", "partner", "Continue")
    close_dialog(orca)


def miss_a_feat(orca):
    """Every week has a feat for the first round, which turning alone must miss."""
    said = open_dialog(orca, "ctrl+u", "Challenges")
    for _ in range(14):
        if "first round" not in said:
            said = orca.press("Left", "stars? in ")
    feat = orca.once("Clear the [^.]* in the first round, then win")
    orca.press("Return", re.escape(feat))
    orca.once(re.escape(feat))
    read_out(orca, rf"{re.escape(feat)}\.? 0 of \d+ gone")
    orca.press("h", "keeps the feat within reach")
    while "Round 2" not in orca.press("space", "Stock: "):
        pass
    orca.once("a win still counts")


def read_out(orca, pattern):
    lines = (orca.press("r") for _ in range(12))
    assert any(re.search(pattern, line) for line in lines), f"R never reads {pattern!r}."


def known_pyramid():
    from pyramide_qt._engine.deals import DealKind
    from pyramide_qt._modes.marathon import MarathonRun, deal_for
    from pyramide_qt._modes.ordinary import numbered_game

    return MarathonRun("a").next_pyramid(numbered_game(2, deal_for(1).rules, DealKind.EASY))


def run_a_marathon(orca):
    """It has no hints, so the solver tells the player the moves that clear the first row."""
    from pyramide_qt._solver.search import solve
    from pyramide_qt._words.cards import move_name

    orca.press("ctrl+m", "Marathon, pyramid 1")
    orca.once("three lives, and no hints")
    read_out(orca, r"Score: 0\. Lives: 3\. Pyramid: 1")
    player, moves = Player(orca), iter(solve(known_pyramid().game.position).moves)
    while "row is cleared" not in orca.since_key:
        player.play(move_name(next(moves)))
    orca.once(r"Removed .* A row is cleared: \+10")
    for cost, news in (
        ("2 lives left", r"You have 2 lives left\. Pyramid 2"),
        ("1 life left", r"You have 1 life left\..*Pyramid 3"),
        ("ends the run", r"The run is over\. \d+ points\."),
    ):
        orca.press("g", "button")
        orca.once(rf"Give up this pyramid\?.*{cost}")
        orca.press("alt+g", news)
        orca.once(news)
        assert orca.since_key.count(" deal, ") < 2, "The lost pyramid was introduced again."
    orca.once(r"New run \(Enter\)")
    assert_order(tab_round(orca, "Challenges"), "New run", "What went wrong")


def known_puzzle():
    """One with a single choice, between two pairs, and a reason why the wrong one loses."""
    from pyramide_qt._modes.puzzle import Label, puzzle_game
    from tests.ui.test_puzzles import opening_on_a_trap

    number, game, level, idea = opening_on_a_trap(1)
    return puzzle_game(game, Label(str(number), level, idea), number)


def solve_a_puzzle(orca):
    """The player is told the wrong pair, and hears all else."""
    from pyramide_qt._solver.judging import next_decision
    from pyramide_qt._words.cards import move_name

    orca.press("ctrl+e", r"Puzzle at level 1.*Clear the pyramid\. This is the last round")
    read_out(orca, "Stock, from the top: ")
    player, trap = Player(orca), next_decision(known_puzzle().game.position).trap
    player.pick(re.findall(CARD, move_name(trap)), "loses")
    orca.once(rf"Taking the {CARD} and {CARD} loses\. Picture the table without them\. [^.]*{CARD}")
    orca.press("h", "The right move")
    player.pick(re.findall(CARD, orca.once(r"The right move: ([^.]+)\.")), "Solved")
    orca.once(r"Solved! The idea: .*Your level.*Next puzzle \(Enter\)")


def hear_the_ending(orca):
    from pyramide_qt._modes.journey import challenges
    from tests.histories import write_history
    from tests.ui.test_journey import completed

    write_history(Path(os.environ["PYRAMIDE_HOME"]), map(completed, challenges()))
    open_dialog(orca, "ctrl+u", "Challenges")
    orca.press("alt+j")
    open_dialog(orca, "alt+e", "The source of the Nile")
    orca.once("You have reached the source!.*180 of 180 stars")
    orca.press("Escape", "Challenges")
    close_dialog(orca)


STEPS = (
    *(read_statistics, read_history, read_help, read_options, choose_a_deal, read_challenges),
    *(hear_a_question, win, hear_a_dead_end),
    *(miss_a_feat, run_a_marathon, solve_a_puzzle, hear_the_ending),
)


def main():
    root.enter(*PACKAGES)
    from tests.histories import JUNE_2025, finished_game, write_history

    os.environ["PYRAMIDE_HOME"] = str(data := Path.home() / "data")
    os.environ["QT_LINUX_ACCESSIBILITY_ALWAYS_ON"] = "1"
    os.environ["QT_LOGGING_RULES"] = "qt.accessibility.atspi=false"
    write_history(data, [finished_game(n > 0, JUNE_2025 + n) for n in range(EARLIER_WINS + 1)])
    write_history(data, [each._replace(waits=True) for each in (known_pyramid(), known_puzzle())])
    start_screen()
    start_session_bus()
    print("The transcript is", TRANSCRIPT.relative_to(PROJECT))
    orca = Orca()
    subprocess.Popen(["pyramide", "--deal", str(DEAL)])
    orca.listen("Card table")
    for step in STEPS:
        if step.__name__ in sys.argv[1:] or not sys.argv[1:]:
            step(orca)
            print("Passed:", step.__name__)


if __name__ == "__main__":
    main()
