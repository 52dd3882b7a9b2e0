"""Words and dates come from the game's language alone. Qt reads the locale once a process."""

import json
import os
import subprocess
import sys

import pytest

_SAY = """
import json, sys
from datetime import date, datetime
from PySide6.QtCore import QCoreApplication
from pyramide_qt._engine.cards import PACK
from pyramide_qt._options import Language
from pyramide_qt._ui.records.columns import list_separator
from pyramide_qt._words import cards, formats
from pyramide_qt._words.language import install_language

QCoreApplication([])
said = {"separator": list_separator()}
for language in (None, *Language):
    install_language(language)
    first, second = (cards.card_name(card) for card in PACK[:2])
    said[language.value if language else "system"] = [
        formats.day_and_month(date(2026, 12, 25)),
        formats.month_and_year(date(2026, 5, 1)),
        formats.day_and_time_of(int(1000 * datetime(2026, 10, 25, 21, 5).timestamp())),
        formats.number(12345),
        cards.card_names(PACK[:2]).removeprefix(first).removesuffix(second),
    ]
print(json.dumps(said))
"""
WORDS = {
    "en": ["25 December", "May 2026", "25 Oct 2026, 21:05", "12,345", " and "],
    "nb": ["25. desember", "Mai 2026", "25. okt. 2026, 21:05", "12\u00a0345", " og "],
}


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux takes its locale from these")
@pytest.mark.parametrize(
    ("settings", "language", "separator"),
    [
        ("LANG=en_US.UTF-8 LC_TIME=nb_NO.UTF-8", "en", ","),
        ("LANG=nb_NO.UTF-8 LANGUAGE=en", "en", ";"),
        ("LANG=C.UTF-8", "en", ","),
        ("LANG=nb_NO.UTF-8 LC_TIME=en_US.UTF-8 LC_NUMERIC=en_US.UTF-8", "nb", ","),
        ("LANG=nn_NO.UTF-8", "nb", ";"),
    ],
)
def test_no_mix_of_settings_mixes_the_languages(settings, language, separator):
    plain = {name: value for name, value in os.environ.items() if name[:3] not in ("LC_", "LAN")}
    environment = plain | dict(setting.split("=") for setting in settings.split())
    said = json.loads(subprocess.check_output([sys.executable, "-c", _SAY], env=environment))
    assert said == {"separator": separator, "system": WORDS[language], **WORDS}
