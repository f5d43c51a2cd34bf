"""python-chess as an oracle."""

import chess
import chess.variant
from referee import Verdict

VARIANTS = ("chess", "fischer-random", "anti")
LONGEST_FORCED_LINE = 30
SMALLEST_WALL = 3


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
        can_win = {
            name: outcome.winner == side
            if outcome
            else self._can_win(side, verdict["can_win"][name])
            for side, name in ((chess.WHITE, "white"), (chess.BLACK, "black"))
        }
        claims = {
            "repetition": board.is_repetition(3),
            "move-limit": board.is_fifty_moves(),
            "dead-position": not any(can_win.values()),
        }
        return {
            "fen": board.fen(shredder=board.chess960),
            "to_act": None if outcome else chess.COLOR_NAMES[board.turn],
            "legal": [] if outcome else sorted(map(board.uci, board.legal_moves)),
            "claims": [] if outcome else [claim for claim in claims if claims[claim]],
            "can_win": can_win,
            "result": outcome.result() if outcome else None,
            "reason": self._reason(),
        }

    def play(self, action: str) -> str:
        move = self._board.parse_uci(action)
        san = self._board.san(move)
        self._board.push(move)
        # python-chess also marks the last move of a game without mate.
        return san if self._board.is_check() else san.removesuffix("#")

    def _can_win(self, side: chess.Color, is_granted: bool) -> bool:
        """A win that the referee denies despite the material is checked by search."""
        if self._board.has_insufficient_material(side):
            return False
        return is_granted or not self._is_hopeless(side, LONGEST_FORCED_LINE)

    def _is_hopeless(self, side: chess.Color, plies: int) -> bool:
        board = self._board
        if outcome := board.outcome():
            return outcome.winner != side
        if board.has_insufficient_material(side) or self._is_beyond_search(side):
            return True
        for move in list(board.legal_moves):
            board.push(move)
            is_hopeless = plies > 0 and self._is_hopeless(side, plies - 1)
            board.pop()
            if not is_hopeless:
                return False
        return True

    def _is_beyond_search(self, side: chess.Color) -> bool:
        """Where a denial may rest on pieces that can never meet, and is believed."""
        board = self._board
        if isinstance(board, chess.variant.AntichessBoard):
            has_only_bishops = not board.occupied_co[not side] & ~board.bishops
            return has_only_bishops and bool(board.pieces(chess.BISHOP, side))
        blocked = board.pawns & board.occupied_co[chess.WHITE] & board.pawns >> 8
        return blocked.bit_count() >= SMALLEST_WALL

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
