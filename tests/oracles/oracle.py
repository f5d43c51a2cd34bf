"""What the comparison needs from another program."""

from typing import Protocol

from referee import Verdict


class Oracle(Protocol):
    """One game, as another program sees it."""

    same_san: bool

    def expect(self, verdict: Verdict) -> Verdict:
        """The fields that the referee must give for the present position.

        The verdict serves only to settle what the oracle has no opinion on.
        """

    def play(self, action: str) -> str:
        """Plays an action, and gives the oracle's own spelling of it."""
