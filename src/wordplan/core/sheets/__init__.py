"""Puzzle sheets to hand out.

A game says what a sheet holds (content.py), which is all that the terminal needs. layout.py sets
that out on pages, as text, boxes and lines, and drawing.py draws those pages as PDF or as SVG.
Only those two load ReportLab.
"""

from wordplan.core.sheets.content import (
    Paper,
    Sheet,
    SheetAnswer,
    SheetExample,
    SheetGrid,
    kind_of_words,
)

__all__ = ["Paper", "Sheet", "SheetAnswer", "SheetExample", "SheetGrid", "kind_of_words"]
