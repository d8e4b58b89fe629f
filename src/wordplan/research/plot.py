"""Draw a sweep: the share of endgames that clear, and the effort, against the slack.

A *sweep* solves many random endgames (sweep.py). Their timers run from 1 to the *slack* plus 1.
"""

import io
from collections.abc import Sequence
from importlib.util import find_spec
from pathlib import Path
from statistics import fmean
from typing import Any

from wordplan.core.errors import InputError
from wordplan.core.files import check_output
from wordplan.research.sweep import SweepRow, cleared, curves


def check_plot(path: Path) -> None:
    """Refuse now, and not after the sweep, a plot that could not be written."""
    if not find_spec("matplotlib"):
        raise InputError(
            "a plot needs the 'plot' extra: in the wordplan folder, run pip install \".[plot]\""
        )
    if path.suffix.lower() not in (".png", ".svg", ".pdf"):
        raise InputError(f"{path}: a plot's name ends in .png, .svg or .pdf")
    if path.exists():
        from matplotlib.figure import Figure

        check_output(path, _saved(Figure(), path))


def plot(rows: Sequence[SweepRow], path: Path) -> bytes:
    """Draw a sweep in the format that `path` names, and return the file's content.

    Each vocabulary has a column, with the chance of clearing above and the solving effort below.
    """
    from matplotlib.figure import Figure

    vocabularies: list[str] = list(dict.fromkeys(row.vocabulary for row in rows))
    figure = Figure(figsize=(1 + 4 * len(vocabularies), 6), layout="constrained")
    axes = figure.subplots(2, len(vocabularies), sharex=True, sharey="row", squeeze=False)
    for (vocabulary, tiles), by_slack in curves(rows).items():
        chance, effort = axes.T[vocabularies.index(vocabulary)]
        groups = by_slack.values()
        percents = [100 * cleared(group) for group in groups]
        chance.plot([*by_slack], percents, marker="o", label=f"{tiles} tiles")
        effort.plot([*by_slack], [fmean(row.effort for row in g) for g in groups], marker="o")
        chance.set_title(f"vocabulary: {vocabulary}")
        effort.set(xlabel="slack (timers run from 1 to slack + 1)")
        # The scale is logarithmic, but linear near 0, since some endgames need no search.
        effort.set_yscale("symlog", linthresh=100)
    axes[0, 0].set_ylabel("shown to clear (%)")
    axes[1, 0].set_ylabel("mean search effort (units of work)")
    axes[0, 0].legend()
    return _saved(figure, path)


def _saved(figure: Any, path: Path) -> bytes:
    """Render a figure in the format that a path's suffix names."""
    figure.savefig(data := io.BytesIO(), format=path.suffix[1:].lower(), dpi=100)
    return data.getvalue()
