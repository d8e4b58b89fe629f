"""Say how uncertain a mean or a proportion from a sample is."""

import math
from collections.abc import Sequence

import numpy as np

Z95 = 1.96  # 95% of a normal distribution lies within so many standard deviations


def standard_error(values: Sequence[float]) -> float | None:
    """Give the standard error of the mean, or None with fewer than two values."""
    # NumPy, because `statistics` takes milliseconds that a short time limit lacks.
    return float(np.std(values, ddof=1)) / math.sqrt(len(values)) if len(values) > 1 else None


def margin(values: Sequence[float]) -> float | None:
    """Give half the width of the 95% confidence interval for the mean."""
    error = standard_error(values)
    # The first correction towards Student's t, which matters below some thirty values.
    return error and error * (Z95 + 2.4 / (len(values) - 1.7))


def wilson_interval(hits: int, trials: int) -> tuple[float, float]:
    """Give the 95% interval for a proportion, which stays sound near 0 and 1."""
    centre = hits + Z95**2 / 2
    spread = Z95 * math.sqrt(hits * (trials - hits) / trials + Z95**2 / 4)
    total = trials + Z95**2
    return max((centre - spread) / total, 0), min((centre + spread) / total, 1)
