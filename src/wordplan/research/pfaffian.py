"""Pfaffians modulo a prime, which tell what perfect matchings a graph has. matching.py uses them.

The *Pfaffian* of a skew-symmetric matrix is a signed sum with a term for each way to pair off its
rows. With random weights on a graph's edges, it is almost surely not 0 if the graph has a perfect
matching. Each edge is in a *class*, and a variable for each class counts a matching's edges in it.
"""

import random
from collections.abc import Iterable
from functools import reduce

import numpy as np

from wordplan.core.arrays import Array

PRIME, GENERATOR = 998_244_353, 3  # 119 * 2**23 + 1, so it has roots of unity for powers of two


def random_weights(size: int, edges: Iterable[tuple[int, int]], seed: int) -> Array:
    """Evaluate a graph's skew-symmetric Tutte matrix at a random point."""
    rng, weights = random.Random(seed), np.zeros((size, size), np.int64)
    for edge in edges:
        weights[edge] = rng.randrange(PRIME)
    skew: Array = (weights - weights.T) % PRIME
    return skew


def coefficients(weights: Array, classes: Array, shape: tuple[int, ...]) -> Array:
    """Find the Pfaffian's coefficients, once each entry of class j is multiplied by a variable.

    There is a variable for each side of `shape`, which is a power of two above its degree. A
    coefficient that is not 0 shows a perfect matching with so many edges of each class. They are
    all scaled by one factor, which does not matter for that.
    """
    # Evaluate the Pfaffian with the variables at every choice of roots of unity, and interpolate.
    roots = [_roots(side) for side in shape]
    points = np.stack([*np.meshgrid(*roots, indexing="ij"), np.ones(shape, np.int64)], axis=-1)
    matrices = points.reshape(-1, len(shape) + 1)[:, classes] * weights % PRIME
    values = pfaffians(matrices).reshape(shape)
    for powers in roots:  # the inverse Fourier transform, an axis at a time
        steps = np.arange(len(powers))
        terms = (x[..., None] * powers[-n * steps % len(powers)] for n, x in enumerate(values))
        values = reduce(lambda total, term: (total + term) % PRIME, terms, np.array(0))
    return values


def _roots(count: int) -> Array:
    """List the roots of unity of one order, modulo the prime."""
    return np.array([pow(GENERATOR, (PRIME - 1) // count * n, PRIME) for n in range(count)])


def pfaffians(matrices: Array) -> Array:
    """Find the Pfaffians of a stack of skew-symmetric matrices, eliminating two rows at a time."""
    each, result = np.arange(len(matrices)), np.ones(len(matrices), np.int64)
    rest = matrices.copy()
    while rest.shape[1]:
        # Swap a row that the first is joined to into second place. A swap changes the sign.
        partner = np.maximum((rest[:, 0] != 0).argmax(axis=1), 1)
        for view in rest, rest.transpose(0, 2, 1):
            view[each, 1], view[each, partner] = view[each, partner], view[each, 1]
        pivot = rest[:, 0, 1]
        result = result * np.where(partner == 1, pivot, -pivot) % PRIME
        inverse = np.array([pow(x, -1, PRIME) if x else 0 for x in pivot.tolist()])
        # Take those two rows and columns out, leaving their Schur complement.
        outer = rest[:, 1, 2:, None] * (rest[:, 0, 2:] * inverse[:, None] % PRIME)[:, None]
        rest = (rest[:, 2:, 2:] + outer - outer.transpose(0, 2, 1)) % PRIME
    return result
