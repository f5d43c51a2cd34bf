"""python-chess as an oracle."""

import chess
import chess.variant
from referee import Verdict

VARIANTS = ("chess", "fischer-random", "anti")


class PythonChess:
    same_san = True

    def __init__(self, variant: str, fen: str) -> None:
        self._board: chess.Board = (
            chess.variant.AntichessBoard(fen)
            if variant == "anti"
            else chess.Board(fen, chess960=variant == "fischer-random")
        )

    def expect(self, verdict: Verdict) -> Verdict:
        board = self._board
        outcome = board.outcome()
        claims = {
            "repetition": board.is_repetition(3),
            "move-limit": board.is_fifty_moves(),
        }
        return {
            "fen": board.fen(shredder=board.chess960),
            "to_act": None if outcome else chess.COLOR_NAMES[board.turn],
            "legal": [] if outcome else sorted(map(board.uci, board.legal_moves)),
            "claims": [] if outcome else [claim for claim in claims if claims[claim]],
            "can_win": {
                chess.COLOR_NAMES[side]: not board.has_insufficient_material(side)
                for side in chess.COLORS
            },
            "result": outcome.result() if outcome else None,
            "reason": self._reason(),
        }

    def play(self, action: str) -> str:
        move = self._board.parse_uci(action)
        san = self._board.san(move)
        self._board.push(move)
        # python-chess also marks the last move of a game without mate.
        return san if self._board.is_check() else san.removesuffix("#")

    def _reason(self) -> str | None:
        """The first ending that holds; python-chess ranks them otherwise."""
        board = self._board
        endings = {
            "no-pieces": not board.occupied_co[board.turn],
            "checkmate": board.is_checkmate(),
            "stalemate": not any(board.legal_moves),
            "repetition": board.is_fivefold_repetition(),
            "move-limit": board.is_seventyfive_moves(),
            "dead-position": board.is_insufficient_material(),
        }
        return next((reason for reason in endings if endings[reason]), None)
