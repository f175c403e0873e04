"""Every benchmark: first those that are timed, and then those whose figures a seed fixes."""

import argparse
import subprocess
import sys
from collections.abc import Callable, Iterable, Iterator

from bench import environment, http, parallel, rules, scale, store
from bench.beside import Ratio, medians


def report(ratios: Iterable[Ratio]) -> bool:
    met = True
    for work, against, ours, theirs, target in ratios:
        met &= (passed := ours / theirs >= target)
        figures = f"{ours:10,.0f}{theirs:9,.0f}{ours / theirs:7.2f}x{target:7g}x"
        print(f"{work:42}{against:26}{figures}  {'pass' if passed else 'MISS'}", flush=True)
    return met


def http_ratios() -> Iterator[Ratio]:
    us, them = medians(
        lambda: {"requests_per_s": http.durable_moves(5).per_second},
        lambda: {"requests_per_s": http.empty_route(5)},
    )
    rates = us["requests_per_s"], them["requests_per_s"]
    yield Ratio("durable moves over HTTP", "an empty Litestar route", *rates, http.RATIO_TARGET)


def streams() -> bool:
    size, most = http.idle_stream_kib(), http.STREAM_TARGET_KIB
    print(f"{'each of 2,000 idle streams':64}{size:.1f} KiB (at most {most})", flush=True)
    return size <= most


def at_scale() -> bool:
    met = True
    for label, figure in scale.figures():
        print(f"{label:64}{figure}", flush=True)
        met &= figure != "MISS"
    return met


def program(name: str, *options: str) -> Callable[[], bool]:
    return lambda: subprocess.run([sys.executable, "-m", f"bench.{name}", *options]).returncode == 0


PARTS: dict[str, Callable[[], bool]] = {
    "rules": lambda: report(rules.ratios()),
    "store": lambda: report(store.ratios()),
    "parallel": lambda: report(parallel.ratios()),
    "http": lambda: report(http_ratios()),
    "environment": lambda: report(environment.ratios()),
    "streams": streams,
    "chat": program("chat_load"),
    "scale": at_scale,
    "neighbours": program("neighbours"),
    "log": program("log"),
    "daily": program("daily"),
    "messages": program("chat_messages"),
    "tournaments": program("tournaments"),
    "collusion": program("collusion"),
}
# These take far longer, and change only with the computer players.
BY_NAME_ONLY = {"strength": program("strength"), "expert": program("expert")}


def main() -> int:
    parser, parts = argparse.ArgumentParser(description=__doc__), PARTS | BY_NAME_ONLY
    parser.add_argument("--only", nargs="+", choices=parts, default=PARTS)
    chosen = parser.parse_args().only
    columns = f"{'ours':>10}{'theirs':>9}{'ratio':>8}{'target':>8}"
    print(f"{'a second':42}{'against':26}{columns}", flush=True)
    missed = [name for name in chosen if not parts[name]()]
    print(f"\nTargets were missed in: {', '.join(missed)}" if missed else "\nAll targets were met.")
    return bool(missed)


if __name__ == "__main__":
    sys.exit(main())
