"""Plays seeded random games through `slowmate referee` and compares every position
with python-chess and Fairy-Stockfish.

    pip install -r tests/oracles/requirements.txt
    python tests/oracles/compare.py target/debug/slowmate

That takes under a minute. To search longer, raise --games and --plies.
"""

import argparse
import random
import sys
from collections import Counter
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from contextlib import closing
from itertools import islice
from pathlib import Path

import chess
import fairy_stockfish
import python_chess
from oracle import Oracle
from referee import DisagreementError, Referee, Verdict

EXAMPLES = Path(__file__).parents[1] / "data" / "rules"

# The referee's own draw would not follow the seed; their first example is a start.
SHUFFLED = ("corner", "fortress", "capablanca-random")

# For each oracle: how it begins a game, and the variants that it knows.
ORACLES: dict[str, tuple[Callable[[str, str], Oracle], tuple[str, ...]]] = {
    "python-chess": (python_chess.PythonChess, python_chess.VARIANTS),
    "pyffish": (fairy_stockfish.FairyStockfish, tuple(fairy_stockfish.VARIANTS)),
}


def example_fens(variant: str) -> list[str]:
    """The rule examples' positions are rich in rare moves."""
    lines = (EXAMPLES / f"{variant}.txt").read_text(encoding="utf-8").splitlines()
    return [line.removeprefix("fen ") for line in lines if line.startswith("fen ")]


def thinned_chess960(rng: random.Random) -> str:
    """A random array, some of its pieces removed to make way for castling."""
    board = chess.Board.from_chess960_pos(rng.randrange(960))
    for square in chess.SquareSet(board.queens | board.bishops | board.knights):
        if rng.random() < 0.7:
            board.remove_piece_at(square)
    return board.shredder_fen()


def is_alive(verdict: Verdict) -> bool:
    return "dead-position" not in verdict["claims"]


def starts(referee: Referee, variant: str, rng: random.Random) -> Iterator[Verdict]:
    """The variant's start and one of its examples, by turns."""
    examples = [referee.ask(variant, fen) for fen in example_fens(variant)]
    # Little happens in a dead position, and it would be proved anew after each move.
    examples = [
        verdict for verdict in examples if verdict["legal"] and is_alive(verdict)
    ]
    while True:
        if variant == "fischer-random":
            yield referee.ask(variant, thinned_chess960(rng))
        else:
            yield examples[0] if variant in SHUFFLED else referee.ask(variant)
        yield rng.choice(examples)


def choose(
    legal: list[str], played: list[str], repeats: float, rng: random.Random
) -> str:
    """Any action; with the chance `repeats`, one that goes round in a circle."""
    if len(played) >= 2 and rng.random() < repeats:
        last = played[-2]
        # Written twice, a move holds its reverse: e2e4e2e4.
        back = [move for move in legal if move != last and move in last + last]
        if back:
            return back[0]
    return rng.choice(legal)


def assert_agrees(verdict: Verdict, expected: Verdict) -> None:
    for field, value in expected.items():
        if verdict[field] != value:
            raise DisagreementError(
                f"from {verdict['start_fen']} after {verdict['actions']}:\n"
                f"  {field} is {verdict[field]}\n  the oracle has {value}"
            )


def compare_game(
    referee: Referee, oracle: Oracle, start: Verdict, plies: int, rng: random.Random
) -> Verdict:
    """Gives the verdict on the whole game."""
    variant, verdict = start["variant"], start
    repeats = rng.choice([0.0, 0.0, 0.8])
    played: list[str] = []
    first_seen: dict[str, tuple[int, str]] = {}
    while True:
        # Only a repeated position needs a history, and only since it first arose.
        position = verdict["fen"].rsplit(" ", 2)[0]
        ply, fen = first_seen.setdefault(position, (len(played), verdict["fen"]))
        if ply < len(played):
            verdict = referee.ask(variant, fen, played[ply:])
        assert_agrees(verdict, oracle.expect(verdict))
        if verdict["result"] or len(played) == plies:
            break
        played.append(choose(verdict["legal"], played, repeats, rng))
        san = oracle.play(played[-1])
        verdict = referee.ask(variant, verdict["fen"], [san])
        assert_agrees(verdict, {"actions": played[-1:]})
        if oracle.same_san:
            assert_agrees(verdict, {"notation": [san]})
    whole = referee.ask(variant, start["fen"], played)
    assert_agrees(
        whole, {field: verdict[field] for field in ("fen", "result", "claims")}
    )
    return whole


def compare_variant(
    referee: Referee, name: str, variant: str, options: argparse.Namespace
) -> int:
    """Prints a line about the games, and gives the number that failed."""
    begin, _ = ORACLES[name]
    rng = random.Random(f"{options.seed} {name} {variant}")
    endings: Counter[str] = Counter()
    plies = 0
    for start in islice(starts(referee, variant, rng), options.games):
        oracle = begin(variant, start["fen"])
        try:
            end = compare_game(referee, oracle, start, options.plies, rng)
        except DisagreementError as error:
            print(f"FAILED {variant} against {name}, {error}")
            endings["failed"] += 1
        else:
            endings[end["reason"] or "unfinished"] += 1
            plies += len(end["actions"])
    tally = ", ".join(f"{count} {ending}" for ending, count in endings.most_common())
    print(f"{variant} against {name}: {plies} plies; {tally}", flush=True)
    return endings["failed"]


def compare_apart(name: str, variant: str, options: argparse.Namespace) -> int:
    """With a referee of its own, so that variants can be compared side by side."""
    with closing(Referee(options.binary)) as referee:
        return compare_variant(referee, name, variant, options)


def main() -> int:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("binary", type=Path, help="the slowmate program")
    parser.add_argument("--games", type=int, default=2, help="per variant and oracle")
    parser.add_argument("--plies", type=int, default=100, help="the most in a game")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--variant", choices=fairy_stockfish.VARIANTS, help="only this")
    parser.add_argument("--oracle", choices=ORACLES, help="only this")
    options = parser.parse_args()
    pairs = [
        (name, variant)
        for name, (_, variants) in ORACLES.items()
        for variant in variants
        if options.variant in (None, variant) and options.oracle in (None, name)
    ]
    if not pairs or options.games < 1:
        parser.error("there is nothing to compare")
    with ProcessPoolExecutor() as pool:
        runs = [pool.submit(compare_apart, *pair, options) for pair in pairs]
        failed = sum(run.result() for run in runs)
    print(f"{len(pairs) * options.games - failed} passed, {failed} failed")
    return 1 if failed else 0


if __name__ == "__main__":
    sys.exit(main())
