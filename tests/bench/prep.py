"""How long prep takes, as a whole command: python -m tests.bench.prep"""

import subprocess
import sys
import time
from statistics import median
from tempfile import TemporaryDirectory

from tests.chat_server import chat_server


def seconds(*flags):
    with TemporaryDirectory() as out:
        command = [sys.executable, "-m", "narrator", "prep", "--out", out, "--seed", "1", *flags]
        began = time.perf_counter()
        done = subprocess.run(command, check=True, capture_output=True, text=True)
        assert "stands in" not in done.stdout, done.stdout
        return time.perf_counter() - began


def main():
    times = []
    for one_slot in (False, True):
        with chat_server(1, one_slot) as (url, bodies):
            times.append(seconds("--rooms", "40", "--model", "bench", "--base-url", url))
            print(f"40 rooms, one slot {one_slot}: {times[-1]:.1f} s, {len(bodies)} requests")
    print(f"All at once takes {times[0] / times[1]:.2f} of one by one")
    small, big = (median(seconds("--rooms", n) for _ in range(3)) for n in ("50", "500"))
    print(f"No model: 50 rooms {small:.1f} s, 500 rooms {big:.1f} s, ratio {big / small:.1f}")


if __name__ == "__main__":
    main()
