"""Fairy-Stockfish as an oracle, through pyffish."""

import re
from collections import Counter
from dataclasses import dataclass
from pathlib import Path

import pyffish
from referee import Verdict

pyffish.load_variant_config(Path(__file__).with_name("variants.ini").read_text())


@dataclass(frozen=True)
class Rules:
    name: str
    chess960: bool = False
    # Where its SAN is not ours, the referee must still read it.
    same_san: bool = True
    # Whether the count of quiet plies has a meaning, and so must agree.
    has_move_limit: bool = True
    # The occurrence of a position, and the quiet ply, that end a game unasked.
    last_occurrence: int = 5
    last_quiet_ply: int | None = 150


def shogi(name: str) -> Rules:
    return Rules(
        name,
        same_san=False,
        has_move_limit=False,
        last_occurrence=4,
        last_quiet_ply=None,
    )


VARIANTS = {
    "chess": Rules("chess"),
    "xiangqi": Rules(
        "slowmate-xiangqi", same_san=False, last_occurrence=3, last_quiet_ply=None
    ),
    "shogi": shogi("shogi"),
    "minishogi": shogi("slowmate-minishogi"),
    "corner": Rules("slowmate-corner"),
    "fortress": Rules("slowmate-corner"),
    "horde": Rules("slowmate-horde"),
    "loop": Rules("slowmate-loop", has_move_limit=False, last_quiet_ply=None),
    "anti": Rules("antichess"),
    "extinction": Rules("extinction"),
    "maharajah": Rules("slowmate-maharajah", same_san=False),
    "three-checks": Rules("3check", same_san=False),
    "atomic": Rules("nocheckatomic"),
    "janus": Rules("janus"),
    "embassy": Rules("slowmate-embassy"),
    "amazon": Rules("amazon"),
    "berolina": Rules("berolina", same_san=False),
    "fischer-random": Rules("fischerandom", chess960=True),
    "legan": Rules("legan", same_san=False),
    "grand": Rules("slowmate-grand"),
    "capablanca-random": Rules("caparandom", chess960=True),
    "los-alamos": Rules("losalamos"),
    "knightmate": Rules("knightmate"),
    "racing-kings": Rules("racingkings"),
}


class FairyStockfish:
    def __init__(self, variant: str, fen: str) -> None:
        self._variant = variant
        self._rules = VARIANTS[variant]
        self.same_san = self._rules.same_san
        self._start = self._fen = fen
        self._actions: list[str] = []
        self._occurrences: Counter[str] = Counter()

    def expect(self, verdict: Verdict) -> Verdict:
        legal = self._legal()
        fen = self._in_our_form(verdict["fen"], legal)
        position = fen.rsplit(" ", 2)[0]
        self._occurrences[position] += 1
        occurrences = self._occurrences[position]
        result = self._result(legal, occurrences, verdict["reason"])
        if result:
            return {"fen": fen, "result": result, "legal": [], "claims": []}
        claims = {
            "repetition": self._rules.last_occurrence == 5 and occurrences >= 3,
            "move-limit": self._rules.has_move_limit and self._quiet_plies() >= 100,
            # Fairy-Stockfish has no proofs, so the claim need only match the referee's.
            "dead-position": not any(verdict["can_win"].values()),
        }
        return {
            "fen": fen,
            "result": None,
            "legal": legal,
            "claims": [claim for claim in claims if claims[claim]],
        }

    def play(self, action: str) -> str:
        rules = self._rules
        san: str = pyffish.get_san(rules.name, self._fen, action, rules.chess960)
        self._fen = self._after(action)
        self._actions.append(action)
        # Its plus sign for check would read as a promotion, and it writes one as =G.
        return action if self._variant.endswith("shogi") else san

    def _after(self, action: str) -> str:
        rules = self._rules
        fen: str = pyffish.get_fen(rules.name, self._fen, [action], rules.chess960)
        return fen

    def _listed(self, fen: str) -> list[str]:
        moves = pyffish.legal_moves(self._rules.name, fen, [], self._rules.chess960)
        return sorted(moves)

    def _legal(self) -> list[str]:
        return [move for move in self._listed(self._fen) if not self._is_banned(move)]

    def _is_banned(self, move: str) -> bool:
        """Fairy-Stockfish lists these moves and scores them as a loss."""
        name = self._rules.name
        if self._variant == "atomic":
            king = "K" if self._white_is_to_move() else "k"
            return pyffish.is_capture(name, self._fen, [], move) and (
                king not in self._after(move).split()[0]
            )
        return (
            self._variant.endswith("shogi")
            and move.startswith("P@")
            and pyffish.gives_check(name, self._fen, [move])
            and not self._listed(self._after(move))
        )

    def _result(
        self, legal: list[str], occurrences: int, reason: str | None
    ) -> str | None:
        rules = self._rules
        if not legal:
            return self._score(self._final_value())
        if occurrences >= rules.last_occurrence:
            _, value = pyffish.is_optional_game_end(
                rules.name, self._start, self._actions, rules.chess960
            )
            return self._score(value)
        is_out_of_moves = self._quiet_plies() == rules.last_quiet_ply
        is_dead = reason == "dead-position" and self._may_be_dead()
        return self._score(0) if is_out_of_moves or is_dead else None

    def _may_be_dead(self) -> bool:
        """A bound only, as Fairy-Stockfish gives up on more positions than we do."""
        rules = self._rules
        # It knows no dead position in these two variants.
        kinds = set(filter(str.isalpha, self._fen.split()[0].upper()))
        if (self._variant, kinds) in (("anti", {"B"}), ("atomic", {"K"})):
            return True
        return all(
            pyffish.has_insufficient_material(rules.name, self._fen, [], rules.chess960)
        )

    def _final_value(self) -> int:
        """For the side to move, which has no legal move."""
        board = self._fen.split()[0]
        own_kinds = "KQRBNP" if self._white_is_to_move() else "kqrbnp"
        if self._variant == "extinction" and not set(own_kinds) <= set(board):
            return -1  # Here the mover wins even if a kind of its own is gone too.
        if self._variant == "atomic" and self._listed(self._fen):
            return 0  # Every move is banned, which is stalemate.
        value: int = pyffish.game_result(
            self._rules.name, self._fen, [], self._rules.chess960
        )
        return value

    def _score(self, value: int) -> str:
        if value == 0:
            return "1/2-1/2"
        return "1-0" if (value > 0) == self._white_is_to_move() else "0-1"

    def _white_is_to_move(self) -> bool:
        return self._fen.split()[1] == "w"

    def _quiet_plies(self) -> int:
        return int(self._fen.split()[-2])

    def _in_our_form(self, our_fen: str, legal: list[str]) -> str:
        """The oracle's FEN, with the differences that are only of form removed."""
        fields, ours = self._fen.split(), our_fen.split()
        if with_sorted_hands(fields[0]) == with_sorted_hands(ours[0]):
            fields[0] = ours[0]
        if not self._has_en_passant(fields[3], legal):
            fields[3] = "-"
        if not self._rules.has_move_limit:
            fields[-2] = ours[-2]
        return " ".join(fields)

    def _has_en_passant(self, field: str, legal: list[str]) -> bool:
        """Whether a legal capture ends on the skipped square, which is empty."""
        squares = tuple(re.findall(r"[a-j]\d+", field))
        # Of two squares, the lower is named first.
        skipped = squares[-1:] if self._white_is_to_move() else squares[:1]
        return any(
            pyffish.is_capture(self._rules.name, self._fen, [], move)
            for move in legal
            if move.endswith(skipped)
        )


def with_sorted_hands(board: str) -> tuple[str, list[str]]:
    squares, _, hands = board.partition("[")
    return squares, sorted(hands)
