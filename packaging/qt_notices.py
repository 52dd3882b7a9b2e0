"""Gather the notices of others' code within Qt, which its wheels lack, from Qt's source.

python3 packaging/qt_notices.py QTBASE_FOLDER QTSVG_FOLDER
"""

import json
import sys
import textwrap
from collections.abc import Iterator
from pathlib import Path
from typing import TypeVar

from project import PACKAGING

_T = TypeVar("_T")
_NOT_IN_THE_BUNDLE = ("android", "testlib", "testinternals")
_HEAD = """Others' code within Qt

These are the notices of Qt Base and Qt SVG, for all desktop systems. Each system uses only some.
This software is based in part on the work of the FreeType Team and of the Independent JPEG Group.
"""


def main() -> None:
    # Many share a licence word for word, which is then given once, after all of their names.
    users: dict[str, list[str]] = {}
    for source in map(Path, sys.argv[1:]):
        for credit, licence in _notices(source):
            users.setdefault(licence, []).append(credit)
    sections = ("\n\n".join([*credits, licence]) for licence, credits in users.items())
    text = f"\n\n{'=' * 80}\n".join([_HEAD.strip(), *sections])
    (PACKAGING / "licences/Qt-third-party.txt").write_text(f"{text}\n", encoding="utf-8")


def _notices(source: Path) -> Iterator[tuple[str, str]]:
    files = [*source.glob("src/**/qt_attribution.json"), *source.glob("util/*/qt_attribution.json")]
    for file in sorted(files):
        for entry in _listed(json.loads(_read(file), strict=False)):
            if any(word in entry["Id"] + entry["QDocModule"] for word in _NOT_IN_THE_BUNDLE):
                continue
            owners = entry.get("Copyright") or _read(file.parent / entry["CopyrightFile"])
            names: list[str] = _listed(entry.get("LicenseFiles", entry.get("LicenseFile", [])))
            texts = [file.parent / name for name in names]
            licence = map(_read, texts or [source / "LICENSES" / f"{entry['LicenseId']}.txt"])
            about = textwrap.indent("\n".join([*_listed(owners), entry["License"]]), "    ")
            yield f"{entry['Name']}\n{about}", "\n\n".join(licence)


def _listed(value: _T | list[_T]) -> list[_T]:
    return value if isinstance(value, list) else [value]


def _read(path: Path) -> str:
    return path.read_text(encoding="utf-8").strip("\n")


if __name__ == "__main__":
    main()
