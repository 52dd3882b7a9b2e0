"""What the store's safety costs with a long history: python -m tests.benchmarks.store [GAMES]

Each action runs in a process of its own, so that its peak memory is its own. Linux only.
"""

import os
import subprocess
import sys
import tempfile
import time
from contextlib import closing
from pathlib import Path

from pyramide_qt._store.store import Store
from tests.histories import random_history, write_history
from tests.processes import status_number
from tests.store.records import back_up, edit, in_progress, loss, opened, store_holding

ACTIONS = ("launch", "launch after a kill", "launch with repair", "back up", "restore", "reset")


def prepare(folder, games):
    """A data folder with its automatic backups, and a backup beside it."""
    write_history(folder, random_history(1, games, days=games // 25 + 1))
    edit(folder / "pyramide.sqlite", "UPDATE games SET ranks = hex(randomblob(26))", "VACUUM")
    for _ in range(4):
        store_holding(folder, loss())
    with opened(folder) as store:
        back_up(store, folder.with_name("backup.sqlite"))


def measure(action, folder):
    if action == "launch after a kill":
        if os.fork() == 0:
            Store(folder).save(in_progress())
            os._exit(0)
        os.wait()
    elif action == "launch with repair":
        (folder / "pyramide.sqlite").unlink()
    backup = folder.with_name("backup.sqlite")
    store = None
    if not action.startswith("launch"):
        store = Store(folder.with_name("empty") if action == "restore" else folder)
        store.catch_up()
    memory = status_number("/proc/self/status", "VmHWM")
    wall, processor = time.perf_counter(), time.thread_time()
    match action:
        case "back up":
            back_up(store, backup)
        case "restore":
            store.restore(backup)
        case "reset":
            store.reset()
        case _:
            store = Store(folder)
    wall, processor = time.perf_counter() - wall, time.thread_time() - processor
    growth = (status_number("/proc/self/status", "VmHWM") - memory) / 1024
    with closing(store):
        print(f"{action:20} {1000 * wall:7.0f} ms {1000 * processor:7.0f} ms CPU {growth:5.0f} MiB")


if __name__ == "__main__":
    if len(sys.argv) == 3:
        measure(sys.argv[1], Path(sys.argv[2]))
    else:
        with tempfile.TemporaryDirectory() as scratch:
            data = Path(scratch, "data")
            prepare(data, int(sys.argv[1]) if sys.argv[1:] else 100_000)
            print(f"a backup takes {data.with_name('backup.sqlite').stat().st_size / 1e6:.0f} MB")
            for each in ACTIONS:
                subprocess.run([sys.executable, "-m", __spec__.name, each, data], check=True)
