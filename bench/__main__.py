"""Every benchmark. The exit status is 1 if any misses a target; the rest are measurements."""

import argparse
import subprocess
import sys
from collections.abc import Callable, Iterable, Iterator

from bench import environment, http, parallel, rules, scale, store
from bench.beside import Ratio, medians


def report(ratios: Iterable[Ratio]) -> bool:
    for ratio in ratios:
        print(ratio, flush=True)
    return True


def http_ratios() -> Iterator[Ratio]:
    us, them = medians(
        lambda: {"requests_per_s": http.durable_moves(5).per_second},
        lambda: {"requests_per_s": http.empty_route(5)},
    )
    rates = us["requests_per_s"], them["requests_per_s"]
    yield Ratio("durable moves over HTTP", "an empty Litestar route", *rates)


def figures(found: Iterable[tuple[str, str]]) -> bool:
    for label, figure in found:
        print(f"{label:64}{figure}", flush=True)
    return True


def program(name: str, *options: str) -> Callable[[], bool]:
    return lambda: subprocess.run([sys.executable, "-m", f"bench.{name}", *options]).returncode == 0


PARTS: dict[str, Callable[[], bool]] = {
    "rules": lambda: report(rules.ratios()),
    "store": lambda: report(store.ratios()),
    "parallel": lambda: report(parallel.ratios()),
    "http": lambda: report(http_ratios()),
    "environment": lambda: report(environment.ratios()),
    "streams": lambda: figures([("an idle stream", f"{http.idle_stream_kib():.1f} KiB")]),
    "release": program("release"),
    "chat": program("chat_load"),
    "scale": lambda: figures(scale.figures()),
    "neighbours": program("neighbours"),
    "log": program("log"),
    "daily": program("daily"),
    "messages": program("chat_messages"),
    "tournaments": program("tournaments"),
    "collusion": program("collusion"),
}
# These take far longer, and change only with the computer players.
BY_NAME_ONLY = {name: program(name) for name in ("strength", "expert", "review")}


def main() -> int:
    parser, parts = argparse.ArgumentParser(description=__doc__), PARTS | BY_NAME_ONLY
    parser.add_argument("--only", nargs="+", choices=parts, default=PARTS)
    chosen = parser.parse_args().only
    columns = f"{'ours':>10}{'theirs':>9}{'ratio':>8}"
    print(f"{'a second':42}{'against':26}{columns}", flush=True)
    missed = [name for name in chosen if not parts[name]()]
    print(f"\nTargets were missed in: {', '.join(missed)}" if missed else "\nAll targets were met.")
    return bool(missed)


if __name__ == "__main__":
    sys.exit(main())
