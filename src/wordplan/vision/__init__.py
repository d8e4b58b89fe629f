"""From a screenshot to a position, and the cells that are in doubt.

Glossary: a *look* is how one game draws its board. A tile has a *face* of one colour, and its
letters and timer in *ink*. The *grid* is the lattice of the faces' centres, a *pitch* apart.
"""

from wordplan.vision.learning import learn
from wordplan.vision.reading import Reading, read_screenshot

__all__ = ["Reading", "learn", "read_screenshot"]
