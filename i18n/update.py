"""Bring the catalogues up to date with the source, or with --check, fail if they are not."""

import shutil
import subprocess
import sys
import sysconfig
import tempfile
from pathlib import Path
from xml.etree import ElementTree

CATALOGUES = Path(__file__).resolve().parent
SOURCES = [
    *sorted((CATALOGUES.parent / "pyramide_qt").rglob("*.py")),
    CATALOGUES / "library_texts.py",
]
# English is the source language, so its catalogue holds only the plural forms.
OPTIONS = {"nb": ["-target-language", "nb_NO"], "en": ["-target-language", "en", "-pluralonly"]}


def update(folder: Path) -> bool:
    """Rewrite the catalogues in `folder`, and say whether every text is translated."""
    complete = True
    for language, options in OPTIONS.items():
        catalogue = folder / f"pyramide_{language}.ts"
        tidy = ["-no-obsolete", "-locations", "none", "-source-language", "en"]
        _linguist("lupdate", *tidy, *options, *SOURCES, "-ts", catalogue)
        _linguist("lrelease", catalogue, "-qm", catalogue.with_suffix(".qm"))
        for message in ElementTree.parse(catalogue).iter("message"):
            if message.find("translation[@type='unfinished']") is not None:
                print(f"{catalogue.name}, to translate: {message.findtext('source')!a}")
                complete = False
    return complete


def check() -> bool:
    with tempfile.TemporaryDirectory() as scratch:
        for catalogue in CATALOGUES.glob("*.ts"):
            shutil.copy(catalogue, scratch)
        complete = update(Path(scratch))
        stale = [
            fresh.name
            for fresh in sorted(Path(scratch).iterdir())
            if fresh.read_bytes() != (CATALOGUES / fresh.name).read_bytes()
        ]
    if stale:
        print("Out of date, so run i18n/update.py:", ", ".join(stale))
    return complete and not stale


def _linguist(tool: str, *arguments: str | Path) -> None:
    program = Path(sysconfig.get_path("scripts")) / f"pyside6-{tool}"
    subprocess.run([program, "-silent", *arguments], check=True)


if __name__ == "__main__":
    sys.exit(0 if (check() if "--check" in sys.argv else update(CATALOGUES)) else 1)
