"""A running `slowmate referee`."""

import json
import subprocess
from collections.abc import Sequence
from pathlib import Path
from typing import Any

Verdict = dict[str, Any]


class DisagreementError(Exception):
    """The referee and an oracle judge a game differently."""


class Referee:
    def __init__(self, binary: Path) -> None:
        self._process = subprocess.Popen(
            [binary.resolve(), "referee"],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            encoding="utf-8",
        )

    def ask(
        self, variant: str, fen: str | None = None, actions: Sequence[str] = ()
    ) -> Verdict:
        assert self._process.stdin and self._process.stdout
        question = json.dumps({"variant": variant, "fen": fen, "actions": actions})
        print(question, file=self._process.stdin, flush=True)
        verdict: Verdict = json.loads(self._process.stdout.readline())
        if "error" in verdict:
            raise DisagreementError(f"{question} is refused: {verdict['error']}")
        return verdict

    def close(self) -> None:
        self._process.communicate()
