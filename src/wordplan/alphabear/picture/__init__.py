"""Reading a position from a screenshot, with the cells and edges in doubt. Start at reading.py.

A *look* is how one game draws its board. A tile's *top* has one colour, and its letters and timer
are in *ink*. The *grid* runs through the tops' centres, which are one *pitch* apart. A *patch* is a
small picture of a cell. The *page* is what lies behind the board. A *lesson* is what one
correction, or one taught screenshot, added to a look.

core/pictures/ has the other words, and the steps that this reader shares with others. A named
number was chosen by trial on the benchmarks' screenshots, unless its comment gives another source.
"""
