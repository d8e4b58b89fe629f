"""The constructions of models/complexity.md, and experiments on where endgames are hard."""

from typing import TYPE_CHECKING

from wordplan.core.public import on_first_use

if TYPE_CHECKING:
    from wordplan.research.boards import clear_known_deal, from_three_partition
    from wordplan.research.dynamic import best_clearing_score
    from wordplan.research.layers import in_three_letters, in_two_letters
    from wordplan.research.matching import clear_in_pairs, from_exact_matching
    from wordplan.research.problems import (
        ColouredGraph,
        Edge,
        ExactCover,
        Formula,
        parse_coloured_graph,
        parse_dimacs,
        parse_exact_cover,
        parse_numbers,
        parse_red_blue_graph,
    )
    from wordplan.research.reductions import (
        Reduction,
        from_coloured_graph,
        from_exact_cover,
        from_formula,
        from_formula_in_pairs,
    )

__all__ = [
    "ColouredGraph",
    "Edge",
    "ExactCover",
    "Formula",
    "Reduction",
    "best_clearing_score",
    "clear_in_pairs",
    "clear_known_deal",
    "from_coloured_graph",
    "from_exact_cover",
    "from_exact_matching",
    "from_formula",
    "from_formula_in_pairs",
    "from_three_partition",
    "in_three_letters",
    "in_two_letters",
    "parse_coloured_graph",
    "parse_dimacs",
    "parse_exact_cover",
    "parse_numbers",
    "parse_red_blue_graph",
]

_HOMES = {
    "boards": "clear_known_deal from_three_partition",
    "dynamic": "best_clearing_score",
    "layers": "in_three_letters in_two_letters",
    "matching": "clear_in_pairs from_exact_matching",
    "problems": "ExactCover Formula parse_dimacs parse_exact_cover "
    "ColouredGraph Edge parse_coloured_graph parse_numbers parse_red_blue_graph",
    "reductions": "Reduction from_coloured_graph from_exact_cover "
    "from_formula from_formula_in_pairs",
}
__getattr__ = on_first_use(__name__, _HOMES)
