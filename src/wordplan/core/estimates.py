"""Means and proportions from samples, with their uncertainty."""

import math
from collections.abc import Sequence
from statistics import stdev

Z95 = 1.96


def standard_error(values: Sequence[float]) -> float | None:
    return stdev(values) / math.sqrt(len(values)) if len(values) > 1 else None


def margin(values: Sequence[float]) -> float | None:
    """Half the width of the 95% confidence interval for the mean."""
    error = standard_error(values)
    # The first correction towards Student's t, which matters below some thirty values.
    return error and error * (Z95 + 2.4 / (len(values) - 1.7))


def wilson_interval(hits: int, trials: int) -> tuple[float, float]:
    """The 95% interval for a proportion, which stays sound near 0 and 1."""
    centre = hits + Z95**2 / 2
    spread = Z95 * math.sqrt(hits * (trials - hits) / trials + Z95**2 / 4)
    return max((centre - spread) / (trials + Z95**2), 0), min(
        (centre + spread) / (trials + Z95**2), 1
    )
