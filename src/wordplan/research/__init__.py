"""The constructions of models/complexity.md, and experiments on where endgames are hard."""

from wordplan.research.dynamic import best_clearing_score
from wordplan.research.problems import ExactCover, Formula, parse_dimacs, parse_exact_cover
from wordplan.research.reductions import (
    Reduction,
    from_coloured_graph,
    from_exact_cover,
    from_formula,
    from_formula_in_pairs,
)

__all__ = [
    "ExactCover",
    "Formula",
    "Reduction",
    "best_clearing_score",
    "from_coloured_graph",
    "from_exact_cover",
    "from_formula",
    "from_formula_in_pairs",
    "parse_dimacs",
    "parse_exact_cover",
]
