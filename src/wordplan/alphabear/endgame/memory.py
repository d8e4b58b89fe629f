"""How much memory a solve may still take.

Everything that can grow large is counted by an estimate of its size, not by asking the system: a
process may run several solves at once, and a solve that stops for want of memory should repeat.
"""

import weakref

DEFAULT_MB = 700
PROCESS_MB = 200  # Python, the libraries, the word list and the words that the tiles spell
LEAST_MB = 250


class Memory:
    """`megabytes` is for the whole process. All other sizes are in bytes."""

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
        """What is free beyond a fraction of the total, which is left for other uses."""
        return max(self.free - int(reserved * self.total), 0)

    @property
    def full(self) -> bool:
        return not self.spare(0.1)
