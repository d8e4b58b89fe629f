"""How much memory a solve may still take.

Everything that can grow large is counted by an estimate of its size, not by asking the system: a
process may run several solves at once, and a solve that stops for want of memory should repeat.
"""

import weakref

DEFAULT_MB = 700  # for a whole solve, the process included
PROCESS_MB = 200  # Python, the libraries, the word list and the words that the tiles spell
LEAST_MB = 250  # that a user may ask for, which leaves a little over PROCESS_MB
RESERVE = 0.1  # no new work starts once only this fraction of the memory is free


class Memory:
    """One solve's account of memory. `megabytes` is for the whole process; all else is bytes."""

    def __init__(self, megabytes: int = DEFAULT_MB) -> None:
        self.total = (megabytes - PROCESS_MB) << 20
        self.free = self.total

    def hold(self, owner: object, size: int) -> None:
        """Count `size` as taken for as long as `owner` lives."""
        self.free -= size
        weakref.finalize(owner, self._release, size)

    def _release(self, size: int) -> None:
        self.free += size

    def spare(self, reserved: float) -> int:
        """Return how many bytes are free, beyond a fraction of the total kept for other uses."""
        return max(self.free - int(reserved * self.total), 0)

    @property
    def full(self) -> bool:
        """Say whether only the reserve is left."""
        return not self.spare(RESERVE)
