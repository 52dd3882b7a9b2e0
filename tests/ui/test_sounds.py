import shutil
import struct
import subprocess
import sys
import wave
from importlib.util import find_spec

import pytest

from pyramide_qt._paths import RESOURCES
from pyramide_qt._ui.sounds import Cue, Sounds, why_silent

FOLDER = RESOURCES / "sounds"


def read(path):
    """The samples, from -1 to 1, and how many there are a second."""
    with wave.open(str(path)) as file:
        frames = file.readframes(file.getnframes())
        return [value / 32768 for (value,) in struct.iter_unpack("h", frames)], file.getframerate()


@pytest.mark.parametrize("cue", Cue)
def test_a_sound_is_short_and_quiet_and_has_no_clicks(cue):
    samples, rate = read(FOLDER / f"{cue.value}.wav")
    assert len(samples) / rate < (2 if cue is Cue.WIN else 0.7)
    assert 0.05 < max(map(abs, samples)) < 0.25
    assert samples[0] == samples[-1] == 0
    assert max(map(abs, samples[:4] + samples[-4:])) < 0.005


def test_the_files_are_what_the_script_makes(tmp_path):
    subprocess.run([sys.executable, shutil.copy(FOLDER / "make.py", tmp_path)], check=True)
    for name in (f"{cue.value}.wav" for cue in Cue):
        made, kept = read(tmp_path / name)[0], read(FOLDER / name)[0]
        # Another platform's sine may round the last bit the other way.
        assert all(abs(a - b) <= 1 / 32768 for a, b in zip(made, kept, strict=True))


def test_multimedia_is_not_loaded_while_sound_is_off():
    script = (
        "import sys\n"
        "from pyramide_qt._ui.sounds import Cue, Sounds\n"
        "sounds = Sounds(None)\n"
        "sounds.set_enabled(False)\n"
        "sounds.play(Cue.WIN)\n"
        "assert 'PySide6.QtMultimedia' not in sys.modules\n"
    )
    subprocess.run([sys.executable, "-c", script], cwd=RESOURCES.parent, check=True)


def test_playing_never_warns_whatever_the_machine_has(qapp):
    sounds = Sounds(None)
    for enabled in (True, False):
        sounds.set_enabled(enabled)
        sounds.play(Cue.SELECT)
        qapp.processEvents()


@pytest.mark.skipif(find_spec("PySide6.QtMultimedia") is not None, reason="the extra is installed")
def test_the_missing_extra_is_named_except_in_a_frozen_build(qapp, monkeypatch):
    assert "extra" in why_silent()
    monkeypatch.setattr(sys, "frozen", True, raising=False)
    assert "edition" in why_silent()
