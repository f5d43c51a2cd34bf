"""A real server, and its API."""

import json
import os
import subprocess
import tempfile
import urllib.request
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

Json = dict[str, Any]

CLOCK = {"initial": 3600, "increment": 0, "cap": 3600}


class Site:
    """A site with the accounts `white`, `black` and `admin`."""

    def __init__(self, origin: str) -> None:
        self._origin = origin
        self._opener = urllib.request.build_opener(urllib.request.ProxyHandler({}))
        self._tokens: dict[str, str] = {}
        for name in ("white", "black", "admin"):
            account = {"username": name, "password": "a slow game"}
            self._tokens[name] = self.call("", "/accounts", account)["token"]

    def fetch(self, path: str, player: str = "", data: bytes | None = None) -> str:
        headers = {"Authorization": f"Bearer {self._tokens[player]}"} if player else {}
        request = urllib.request.Request(self._origin + path, data, headers)
        with self._opener.open(request) as response:
            return str(response.read().decode())

    def call(self, player: str, path: str, body: Json | None = None) -> Json:
        data = None if body is None else json.dumps(body).encode()
        answer: Json = json.loads(self.fetch(f"/api/v1{path}", player, data))
        return answer


@contextmanager
def serving(binary: Path, *flags: str) -> Iterator[Site]:
    """On a private database, whatever the developer's own settings are."""
    environment = {
        name: value
        for name, value in os.environ.items()
        if name.startswith("SLOWMATE_POSTGRES_")
        or not name.startswith(("SLOWMATE_", "DATABASE_URL"))
    }
    with tempfile.TemporaryDirectory() as folder:
        command = [str(binary.resolve()), "--bind", "127.0.0.1:0", "--data-dir", folder]
        command += ["--rate-limits", "off", *flags]
        with subprocess.Popen(
            command,
            env={**environment, "RUST_LOG": "warn"},
            stdout=subprocess.PIPE,
            text=True,
        ) as server:
            try:
                assert server.stdout
                site = Site(server.stdout.readline().split()[-1])
                promotion = [command[0], "user", "admin", "admin", "--data-dir", folder]
                subprocess.run(
                    promotion, env=environment, check=True, capture_output=True
                )
                yield site
            finally:
                server.terminate()
