"""PyInstaller's recipe, on every system: three programs that share one folder of libraries."""

import sys

sys.path.insert(0, SPECPATH)

from contents import EXCLUDED_MODULES, SCRIPTS, data_files, is_needed
from project import APP_ID, ICONS, PROJECT, PUBLISHER, VERSION


def windows_resources(name):
    """The icon, and what Explorer's Properties and the Task Manager tell of the program."""
    from PyInstaller.utils.win32 import versioninfo as info

    numbers = (*map(int, VERSION.split(".")), 0)
    texts = {
        "CompanyName": PUBLISHER,
        "FileDescription": "Pyramide" if name == "pyramide" else name,
        "FileVersion": VERSION,
        "InternalName": name,
        "LegalCopyright": f"© {PUBLISHER}",
        "OriginalFilename": f"{name}.exe",
        "ProductName": "Pyramide",
        "ProductVersion": VERSION,
    }
    table = info.StringTable("040904B0", [info.StringStruct(*text) for text in texts.items()])
    english_in_unicode = info.VarStruct("Translation", [0x0409, 0x04B0])
    version = info.VSVersionInfo(
        ffi=info.FixedFileInfo(filevers=numbers, prodvers=numbers),
        kids=[info.StringFileInfo([table]), info.VarFileInfo([english_in_unicode])],
    )
    return {"icon": str(ICONS / "pyramide.ico"), "version": version}


def program(name, *, console):
    """Each is analysed by itself, so that only the game gets Qt's run-time hook."""
    found = Analysis(
        [SCRIPTS[name]],
        pathex=[str(PROJECT)],
        excludes=EXCLUDED_MODULES,
        hiddenimports=["_cffi_backend"] if name == "pyramide" else [],  # miniaudio's C imports it
    )
    if sys.platform == "linux":
        found.exclude_system_libraries()  # the .deb depends on them instead
    executable = EXE(
        PYZ(found.pure),
        found.scripts,
        name=name,
        console=console,
        exclude_binaries=True,
        **windows_resources(name) if sys.platform == "win32" else {},
    )
    return executable, [entry for entry in found.binaries + found.datas if is_needed(entry[0])]


folder = COLLECT(
    *program("pyramide", console=False),
    *program("pyramide-cli", console=True),
    *program("pyramide-solver", console=True),  # or it has no pipes
    [(place, str(source), "DATA") for place, source in data_files().items()],
    name="pyramide",
    strip=sys.platform == "linux",
)

if sys.platform == "darwin":
    BUNDLE(
        folder,
        name="Pyramide.app",
        icon=str(ICONS / "pyramide.icns"),
        bundle_identifier=APP_ID,
        version=VERSION,
        info_plist={
            # PyInstaller would otherwise take these three from one of the console programs.
            "CFBundleExecutable": "pyramide",
            "LSBackgroundOnly": False,
            "NSHighResolutionCapable": True,
            "LSMinimumSystemVersion": "14.4",  # that of the Qt in requirements.txt
            "CFBundleLocalizations": ["en", "nb"],
            "LSApplicationCategoryType": "public.app-category.card-games",
        },
    )
