"""How the time to read a deal grows with the text: python -m tests.benchmarks.reading

Each text is read at 16 and at 64 KiB. The figures are processor time, the best of two. A ratio
near 4 is linear growth, and 16 would be quadratic.
"""

import time
import timeit
from contextlib import suppress

from pyramide_qt._engine.deals import numbered_deal
from pyramide_qt._engine.game_file.faults import GameFileError
from pyramide_qt._engine.game_file.reader import read_game_text
from pyramide_qt._engine.notation import spell

CARDS = spell(numbered_deal(1))
# A start, and what is repeated after it.
TEXTS = {
    "turns, unlimited rounds": (f"rounds: unlimited\n{CARDS}\nmoves: ", "turn " * 24 + "recycle\n"),
    "cards": ("", f"{CARDS}\n"),
    "cards run together": ("", "6c"),
    "colons": ("", ":"),
    "labels": ("", "a:"),
    "spaces": ("stock", " "),
    "digits": ("Deal ", "1"),
    "thousands": ("Deal 1", " 000"),
    "suit symbols": ("", "♣"),
    "accents": ("a", "\u0316\u0301"),
    "brackets": ('{"cards": ', "["),
    "headings": ("", "stock: "),
    "rules": ("", "closed stock, "),
    "prose": (f"{CARDS}\n", "the top of the last one "),
    "titles": (f"{CARDS}\n", "Stock market\n"),
    "short lines": ("", "x\n"),
    "empty lines": ("", "\n"),
}


def milliseconds(text):
    def read():
        with suppress(GameFileError):
            read_game_text(text)

    return 1000 * min(timeit.repeat(read, timer=time.process_time, number=1, repeat=2))


def main():
    print(f"one deal: {milliseconds(CARDS):.1f} ms\n{'':24}{'16 KiB':>10}{'64 KiB':>11}  ratio")
    for name, (start, unit) in TEXTS.items():
        small, large = (
            milliseconds(start + unit * ((kib * 1024 - len(start)) // len(unit)))
            for kib in (16, 64)
        )
        print(f"{name:24}{small:7.0f} ms{large:8.0f} ms{large / max(small, 0.001):7.1f}")


if __name__ == "__main__":
    main()
