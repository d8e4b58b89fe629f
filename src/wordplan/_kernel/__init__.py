"""The compiled hot loops. Each has a Python twin, used where no compiler was at hand."""

import os
from importlib.util import find_spec


def available() -> bool:
    """Say whether to use the kernel. Setting WORDPLAN_NO_KERNEL forces the slow path."""
    return _BUILT and not os.environ.get("WORDPLAN_NO_KERNEL")


_BUILT = find_spec(f"{__name__}._native") is not None
