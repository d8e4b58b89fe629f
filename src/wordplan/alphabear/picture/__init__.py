"""From a screenshot to a position, and the cells and edges that are in doubt.

Glossary: a *look* is how one game draws its board. A tile's *top* has one colour, and its letters
and timer are in *ink*. The *grid* runs through the tops' centres, which are one *pitch* apart.
A *patch* is a small picture of a cell. The *page* is what lies behind the board. A *lesson* is
what one correction, or one taught screenshot, added to a look.
"""
