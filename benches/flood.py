"""Times moves, and the server's memory, while one client asks for costly addresses.

    cargo build --release
    python3 benches/flood.py target/release/slowmate

The server is a throw-away one with default settings. The players who move share the
client's address, as in a club. Needs Linux, and exits with 1 if a target is missed.
"""

import argparse
import asyncio
import json
import os
import random
import re
import statistics
import subprocess
import sys
import tempfile
import time
from collections import Counter
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

SLOWEST_MOVE_MS = 100
MOST_MEMORY_MB = 150
# This leaves a little of the rate limit to the players.
MOST_REQUESTS_A_SECOND = 180
CLOCK = {"initial": 259_200, "increment": 259_200, "cap": 259_200}
# Behind these walls the pieces can wander for as long as a game may last.
WALLED = "r3k2r/8/8/pppppppp/PPPPPPPP/8/8/R3K2R[] w - - 0 1"


@dataclass
class Flood:
    name: str
    path: str
    body: object = None
    reads: bool = True


def request(path: str, body: object = None, token: str = "") -> bytes:
    content = b"" if body is None else json.dumps(body).encode()
    head = f"{'GET' if body is None else 'POST'} {path} HTTP/1.0\r\nContent-Length: {len(content)}\r\n"
    if token:
        head += f"Authorization: Bearer {token}\r\n"
    return f"{head}\r\n".encode() + content


async def exchange(port: int, sent: bytes, reads: bool = True) -> bytes:
    reader, writer = await asyncio.open_connection("127.0.0.1", port)
    try:
        writer.write(sent)
        return await (reader.read() if reads else asyncio.Future[bytes]())
    finally:
        writer.close()


async def api(port: int, path: str, body: object = None, token: str = "") -> Any:
    answer = await exchange(port, request(f"/api/v1{path}", body, token))
    if answer[9:10] != b"2":
        raise RuntimeError(f"{path}: {answer!r}")
    return json.loads(answer.partition(b"\r\n\r\n")[2])


@dataclass
class Game:
    port: int
    tokens: list[str]
    state: Any

    @classmethod
    async def start(cls, port: int, tokens: list[str]) -> "Game":
        terms = {"variant": "loop", "fen": WALLED, "color": "white", "clock": CLOCK}
        offer = await api(port, "/challenges", terms, tokens[0])
        game = await api(port, f"/challenges/{offer['id']}/accept", {}, tokens[1])
        return cls(
            port, tokens, await api(port, f"/games/{game['id']}", token=tokens[0])
        )

    async def move(self) -> float:
        """Plays a move behind the walls, and gives the milliseconds that it took."""
        path, seq = f"/games/{self.state['id']}", self.state["seq"]
        action = random.choice(
            [move for move in self.state["legal"] if move[1] not in "45"]
        )
        start = time.perf_counter()
        await api(
            self.port,
            f"{path}/actions",
            {"seq": seq, "action": action},
            self.tokens[seq % 2],
        )
        taken = 1000 * (time.perf_counter() - start)
        self.state = await api(self.port, path, token=self.tokens[(seq + 1) % 2])
        return taken


async def prepare(port: int, tokens: list[str], plies: int) -> list[Flood]:
    game = await Game.start(port, tokens)
    for _ in range(plies):
        await game.move()
        await asyncio.sleep(0.005)  # This keeps within the rate limit.
    number, actions = game.state["id"], game.state["actions"]
    board = "/analysis/chess?moves=" + "g1f3+g8f6+f3g1+f6g8+" * 500
    question = {"variant": "loop", "fen": WALLED, "actions": actions}
    return [
        Flood("None", ""),
        Flood("An analysis board of 2,000 plies", board),
        Flood("The same, never read", board, reads=False),
        Flood("The referee, with the long game", "/api/v1/referee", question),
        Flood("The long game's page", f"/games/{number}"),
        Flood("Opening it on the analysis board", f"/analysis/loop?game={number}"),
        Flood("A player's PGN", "/players/white/pgn"),
        Flood("A search", "/api/v1/players/white/games/search"),
        Flood("Statistics", "/stats"),
    ]


async def measure(
    game: Game, flood: Flood, options: argparse.Namespace
) -> tuple[list[float], Counter[str]]:
    statuses: Counter[str] = Counter()

    async def ask() -> None:
        while flood.path:
            due = time.monotonic() + options.connections / MOST_REQUESTS_A_SECOND
            with suppress(ConnectionError):
                answer = await exchange(
                    game.port, request(flood.path, flood.body), flood.reads
                )
                statuses[answer[9:12].decode() or "closed"] += 1
            await asyncio.sleep(due - time.monotonic())

    askers = [asyncio.create_task(ask()) for _ in range(options.connections)]
    times, end = [], time.monotonic() + options.seconds
    while time.monotonic() < end:
        await asyncio.sleep(0.1)
        times.append(await game.move())
    for asker in askers:
        asker.cancel()
    await asyncio.sleep(2)
    return times, statuses


def peak_megabytes(pid: int) -> int:
    status = Path(f"/proc/{pid}/status").read_text()
    return int(re.findall(r"VmHWM:\s*(\d+)", status)[0]) // 1000


async def run(port: int, pid: int, options: argparse.Namespace) -> bool:
    accounts = [
        {"username": name, "password": "a slow game"} for name in ("white", "black")
    ]
    tokens = [(await api(port, "/accounts", account))["token"] for account in accounts]
    floods, is_met = await prepare(port, tokens, options.plies), True
    print(
        "| Flood | Median move | Slowest move | Peak memory so far | Answers |\n|---|--:|--:|--:|---|"
    )
    for flood in floods:
        times, statuses = await measure(await Game.start(port, tokens), flood, options)
        memory, answers = (
            peak_megabytes(pid),
            ", ".join(f"{n} of {status}" for status, n in statuses.items()),
        )
        figures = (
            f"{statistics.median(times):.0f} ms | {max(times):.0f} ms | {memory} MB"
        )
        print(f"| {flood.name} | {figures} | {answers} |", flush=True)
        is_met &= (
            max(times) < SLOWEST_MOVE_MS
            and memory < MOST_MEMORY_MB
            and "503" not in statuses
        )
    return is_met


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program", type=Path)
    parser.add_argument("--connections", type=int, default=200)
    parser.add_argument("--seconds", type=float, default=10, help="of each flood")
    parser.add_argument("--plies", type=int, default=4990, help="of the long game")
    options = parser.parse_args()
    random.seed(1)
    with tempfile.TemporaryDirectory() as folder:
        command = [
            options.program,
            "serve",
            "--bind",
            "127.0.0.1:0",
            "--data-dir",
            folder,
        ]
        # A developer's own settings must not lead to a real database.
        kept = {
            k: v
            for k, v in os.environ.items()
            if not re.match("DATABASE_URL|SLOWMATE_(?!POSTGRES_)", k)
        }
        with subprocess.Popen(
            command, env=kept, stdout=subprocess.PIPE, text=True
        ) as server:
            try:
                assert server.stdout is not None
                port = int(server.stdout.readline().rpartition(":")[2])
                return 0 if asyncio.run(run(port, server.pid, options)) else 1
            finally:
                server.terminate()


if __name__ == "__main__":
    sys.exit(main())
