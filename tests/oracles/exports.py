"""Plays seeded random games on a real site, downloads a player's PGN, and has
python-chess and pgn-extract read it. Any complaint of theirs is a failure. Then imports
seeded random trees with annotations, and has python-chess compare what comes back.

    pip install -r tests/oracles/requirements.txt
    python tests/oracles/exports.py target/debug/slowmate
"""

import argparse
import io
import json
import random
import re
import shutil
import subprocess
import sys
import time
from collections.abc import Iterator
from pathlib import Path

import chess.pgn
from live_site import CLOCK, Json, Site, serving

# A challenge's terms, the moves to begin with, and the most random ones to add.
GAMES: list[tuple[Json, str, int]] = [
    ({}, "", 0),
    ({}, "f3 e5 g4 Qh4", 0),
    ({}, "e4 d5 e5 f5 exf6 Nc6 fxg7 Be6 gxh8=N Qd7 Nf3 O-O-O Be2 a6 O-O", 40),
    ({"fen": "4k3/p7/8/8/8/8/P6R/4K3 b - - 3 40"}, "", 30),
    ({"fen": "7k/8/8/8/Q6Q/8/8/K6Q b - - 0 1"}, "Kg7 Qh4e4", 4),
    ({"fen": "7k/8/6K1/8/8/8/8/5Q2 w - - 0 1"}, "Qf7", 0),
    *[({}, "", 150)] * 4,
    *[({"variant": "fischer-random"}, "", 80)] * 2,
]
TREES = 20
COMMENTS = ["Good", "Příliš (a) ostré; 1-0 $1", "Two\nlines", "50 % [sic]\n\n1. e4?"]


def play(site: Site, terms: Json, opening: str, plies: int, rng: random.Random) -> Json:
    """Leaves the game running or ends it, and gives it as the API does."""
    terms = {"variant": "chess", "color": "white", "clock": CLOCK, **terms}
    challenge = site.call("white", "/challenges", terms)
    game = site.call("black", f"/challenges/{challenge['id']}/accept", {})
    path = f"/games/{game['id']}"
    for action in [*opening.split(), *[None] * plies]:
        player = game["to_act"]
        if player:
            action = action or rng.choice(site.call(player, path)["legal"])
            move = {"seq": game["seq"], "action": action}
            game = site.call(player, f"{path}/actions", move)
    if game["to_act"] and rng.random() < 0.7:
        game = site.call(game["to_act"], f"{path}/resign", {})
    return game


def differences(pgn: str, games: list[Json]) -> Iterator[str]:
    """Between the games and what python-chess makes of their PGN."""
    source = io.StringIO(pgn)
    read = list(iter(lambda: chess.pgn.read_game(source), None))
    if len(read) != len(games):
        yield f"{len(read)} games instead of {len(games)}"
    for game, copy in zip(games, read, strict=False):
        assert copy
        found = {
            "notation": [node.san() for node in copy.mainline()],
            "result": copy.headers["Result"],
            "fen": copy.end().board().board_fen(),
        }
        expected = {
            "notation": game["notation"],
            "result": game["result"] or "*",
            "fen": game["fen"].split()[0],
        }
        if copy.errors or found != expected:
            yield f"game {game['id']}: {copy.errors} {found} instead of {expected}"


def complaints_of_pgn_extract(pgn: str, games: list[Json]) -> Iterator[str]:
    program = shutil.which("pgn-extract") or "/usr/games/pgn-extract"
    run = subprocess.run(
        [program, "-s", "--quiet"],
        input=pgn,
        capture_output=True,
        text=True,
        check=True,
    )
    yield from run.stderr.splitlines()
    yield from differences(run.stdout, games)


def random_tree(number: int, rng: random.Random) -> chess.pgn.Game:
    game = chess.pgn.Game({"Round": str(number), "Result": "*", "Annotator": "Ada"})
    if number % 3 == 0:
        game.setup(chess.Board.from_chess960_pos(rng.randrange(960)))
    nodes: list[chess.pgn.GameNode] = [game]
    for _ in range(10):
        node = rng.choice(nodes)
        board = node.board()
        for _ in range(rng.randint(1, 15)):
            if moves := [it for it in board.legal_moves if not node.has_variation(it)]:
                board.push(rng.choice(moves))
                node = node.add_variation(board.peek())
                nodes.append(node)
    for node in rng.sample(nodes, len(nodes) // 3):
        node.comments = rng.sample(COMMENTS, rng.randint(0, 1))
        node.set_clock(rng.choice([None, rng.randrange(10_000)]))
        colors = rng.sample(["green", "red", "yellow", "blue"], rng.randint(0, 3))
        for_arrows = [(it, rng.randrange(64), rng.choice([0, 63])) for it in colors]
        arrows = [chess.pgn.Arrow(a, b, color=it) for it, a, b in for_arrows]
        node.set_arrows([*arrows, chess.pgn.Arrow(27, 27, color="red")])
        if isinstance(node, chess.pgn.ChildNode):
            node.nags = set(rng.sample(range(1, 256), rng.randint(0, 2)))
            if node.starts_variation():
                node.starting_comments = [rng.choice(COMMENTS)]
    return game


def content(node: chess.pgn.GameNode) -> Iterator[object]:
    """All that a tree holds, whichever order its commands are written in."""
    arrows = sorted(arrow.pgn() for arrow in node.arrows())
    prose = re.sub(r"\[%.*?\]", "", " ".join(node.comments)).strip()
    yield len(node.variations), arrows, node.clock(), prose
    if isinstance(node, chess.pgn.ChildNode):
        yield node.move, node.nags, node.starting_comments
    for child in node.variations:
        yield from content(child)


def changes_to_trees(site: Site, trees: list[chess.pgn.Game]) -> Iterator[str]:
    """Between the trees and what python-chess reads after their import and export."""
    file = "\n\n".join(map(str, trees)).encode()
    upload = json.loads(site.fetch("/api/v1/admin/uploads", "admin", file))
    path = f"/admin/uploads/{upload['id']}"
    site.call("admin", f"{path}/import", {})
    while (upload := site.call("admin", path))["status"] != "done":
        if upload["delayed"]:
            raise RuntimeError("the import's job has failed")
        time.sleep(0.1)
    yield from map(str, upload["problems"])
    for number, tree in enumerate(trees, start=1):
        pgn = site.call("", f"/archive/{number}")["pgn"]
        copy = chess.pgn.read_game(io.StringIO(pgn))
        assert copy
        if copy.errors or list(content(copy)) != list(content(tree)):
            yield f"{copy.errors} {pgn} instead of {tree}"


def main() -> int:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("binary", type=Path, help="the slowmate program")
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    rng = random.Random(options.seed)
    with serving(options.binary) as site:
        games = [play(site, *game, rng) for game in GAMES]
        pgn = site.fetch("/players/white/pgn?times=1")
        trees = [random_tree(number, rng) for number in range(TREES)]
        failures = [f"tree: {it}" for it in changes_to_trees(site, trees)]
    failures += [f"python-chess: {it}" for it in differences(pgn, games)]
    failures += [f"pgn-extract: {it}" for it in complaints_of_pgn_extract(pgn, games)]
    for failure in failures:
        print(f"FAILED {failure}")
    print(f"{len(games)} games and {TREES} trees exported, {len(failures)} complaints")
    return 1 if failures else 0


if __name__ == "__main__":
    sys.exit(main())
