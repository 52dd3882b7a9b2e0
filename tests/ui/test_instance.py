"""One window for each database, whatever the disk does."""

import os
import subprocess
from contextlib import contextmanager, suppress

from pyramide_qt._store.notices import StoreError
from pyramide_qt._store.snapshot import snapshot_of
from pyramide_qt._ui.startup.arguments import Request
from pyramide_qt._ui.startup.instance import Claim, SingleInstance
from tests.failing_disk import full_disk
from tests.player import wait_until
from tests.processes import GAME, PATIENCE_SECONDS, children_of, needs_linux, poll_until, running

QUIET = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}


def deal_on_table(home):
    with suppress(StoreError), snapshot_of(home) as snapshot:
        return (record := snapshot.game_on_table()) and record.deal_number
    return None


@contextmanager
def first_launch(folder):
    instance, requests = SingleInstance(folder), []
    instance.requested.connect(requests.append)
    try:
        assert instance.claim(Request()) is Claim.OURS
        instance.listen()
        yield requests
    finally:
        instance.release()


def launch_again(*arguments, **environment):
    """Its exit code, with this process's events running meanwhile."""
    with running([*GAME, *arguments], env=os.environ | environment) as second:
        wait_until(lambda: second.poll() is not None)
        return second.returncode


@needs_linux
def test_after_a_kill_a_full_disk_neither_blocks_the_start_nor_lets_in_a_second_window(home):
    import resource

    with running([*GAME, "--deal", "1"]):
        poll_until(lambda: deal_on_table(home) == 1)
    with full_disk():
        game = subprocess.Popen([*GAME, "--deal", "2"], **QUIET)
    with game:
        try:
            # It starts its solver only once it has a window.
            poll_until(lambda: children_of(game.pid))
            assert deal_on_table(home) == 1
            room = resource.getrlimit(resource.RLIMIT_FSIZE)
            resource.prlimit(game.pid, resource.RLIMIT_FSIZE, room)
            assert subprocess.run([*GAME, "--deal", "3"], timeout=PATIENCE_SECONDS).returncode == 0
            poll_until(lambda: deal_on_table(home) == 3)
            assert game.poll() is None
        finally:
            game.kill()


def test_a_window_that_could_make_no_lock_still_keeps_a_second_away_and_locks_later(qapp, home):
    home.write_text("in the way")
    with first_launch(home) as requests:
        home.unlink()
        assert (launch_again("--deal", "7"), requests) == (0, [Request(7)])
        wait_until((home / "pyramide.lock").exists)


def test_a_window_that_does_not_listen_still_keeps_a_second_away(qapp, home, monkeypatch):
    monkeypatch.setattr("pyramide_qt._ui.startup.instance._PATIENCE_SECONDS", 0)
    first, second = SingleInstance(home), SingleInstance(home)
    assert (first.claim(Request()), second.claim(Request())) == (Claim.OURS, Claim.NO_ANSWER)
    first.release()
    assert poll_until(lambda: second.claim(Request()) is Claim.OURS)
    second.release()


def test_a_second_launch_passes_on_its_leave_to_come_forward(qapp, home, monkeypatch):
    monkeypatch.setenv("XDG_ACTIVATION_TOKEN", "used up")
    with first_launch(home) as requests:
        assert (launch_again(XDG_ACTIVATION_TOKEN="from the dock"), requests) == (0, [Request()])
    assert os.environ["XDG_ACTIVATION_TOKEN"] == "from the dock"
