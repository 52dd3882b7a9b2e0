import icons
from build_installer import build_setup

from tests.packaging.tools import needs


@needs("makensis")
def test_the_installer_builds_without_a_warning_and_asks_for_no_administrator(
    qapp, tmp_path, monkeypatch
):
    """A text that lacks one of the two languages is a warning."""
    for module in ("icons", "build_installer"):
        monkeypatch.setattr(f"{module}.ICONS", tmp_path / "icons")
    icons.main()
    bundle = tmp_path / "blåbær bundle"
    bundle.mkdir()
    (bundle / "pyramide.exe").touch()
    setup = build_setup(bundle, "1.2.3", tmp_path).read_bytes()
    assert b'level="asInvoker"' in setup
    assert "1.2.3".encode("utf-16-le") in setup
