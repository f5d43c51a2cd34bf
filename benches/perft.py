"""Times `slowmate perft` against Fairy-Stockfish's `go perft`, and prints a table.

    cargo build --release
    python3 benches/perft.py target/release/slowmate

Exits with 1 if the two programs count differently.
"""

import argparse
import os
import resource
import shutil
import subprocess
import sys
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial


@dataclass(frozen=True)
class Case:
    title: str
    variant: str
    depth: int
    # Without one, the start.
    fen: str | None = None


CASES = (
    Case("chess", "chess", 6),
    Case(
        "chess, middlegame (Kiwipete)",
        "chess",
        4,
        "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1",
    ),
    Case("chess, rook ending", "chess", 6, "8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - - 0 1"),
    Case("janus", "janus", 5),
    Case("xiangqi", "xiangqi", 5),
    Case("shogi", "shogi", 5),
    Case("grand", "grand", 4),
)


def slowmate(program: str, case: Case, depth: int) -> int:
    command = [program, "perft", case.variant, str(depth)]
    if case.fen:
        command += ["--fen", case.fen]
    return int(subprocess.check_output(command))


def fairy_stockfish(program: str, case: Case, depth: int) -> int:
    position = f"fen {case.fen}" if case.fen else "startpos"
    script = (
        f"setoption name UCI_Variant value {case.variant}\n"
        f"position {position}\ngo perft {depth}\nquit\n"
    )
    output = subprocess.check_output([program], input=script, text=True)
    return int(output.rpartition("Nodes searched:")[2])


def cpu_seconds(count: Callable[[int], int], depth: int) -> tuple[int, float]:
    """The count, and its CPU time, which other load disturbs less than wall time."""

    def used() -> float:
        usage = resource.getrusage(resource.RUSAGE_CHILDREN)
        return usage.ru_utime + usage.ru_stime

    before = used()
    return count(depth), used() - before


def measure(count: Callable[[int], int], depth: int, runs: int) -> tuple[int, float]:
    """The best of several runs, less the time that the program takes to start."""
    _, start_up = min(cpu_seconds(count, 1) for _ in range(runs))
    nodes, seconds = min(cpu_seconds(count, depth) for _ in range(runs))
    return nodes, seconds - start_up


def main() -> int:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("binary", help="a release build of slowmate")
    parser.add_argument("--fairy-stockfish", default="fairy-stockfish")
    parser.add_argument("--runs", type=int, default=3)
    options = parser.parse_args()
    # Debian installs it outside root's path.
    path = os.pathsep.join([*os.get_exec_path(), "/usr/games"])
    rival = shutil.which(options.fairy_stockfish, path=path)
    if rival is None:
        parser.error(f"{options.fairy_stockfish} is not installed")

    print("| Position | Depth | Nodes | Slowmate | Fairy-Stockfish | Ratio |")
    print("|---|--:|--:|--:|--:|--:|")
    for case in CASES:
        timed = partial(measure, depth=case.depth, runs=options.runs)
        nodes, ours = timed(partial(slowmate, options.binary, case))
        their_nodes, theirs = timed(partial(fairy_stockfish, rival, case))
        if nodes != their_nodes:
            print(f"{case.title}: {nodes} nodes against {their_nodes}", file=sys.stderr)
            return 1
        print(
            f"| {case.title} | {case.depth} | {nodes:,} | {nodes / ours / 1e6:.1f} "
            f"| {nodes / theirs / 1e6:.1f} | {theirs / ours:.2f} |",
            flush=True,
        )
    return 0


if __name__ == "__main__":
    sys.exit(main())
