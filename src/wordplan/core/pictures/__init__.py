"""Reading pictures of games. Nothing here knows any one game.

readers.py asks each game's reader whose picture it is. opening.py turns a file into pixels. Every
reader then finds its board in the same three steps, and supplies the judgement that each needs:

1. blobs.py lists the connected areas of a picture, from which the reader picks its *marks*: the
   areas that may each show where a cell is, such as a letter or the top of a tile.
2. lattice.py grows a *lattice* through the marks that lie in even rows and columns. A *site* is a
   row and column of it, with or without a mark, and the *pitch* is the distance between two sites.
3. extent.py settles which of the lattice's rows and columns are the board: its *extent*.

letter_grid/ is the reader for any plain grid of letters.

A named number in the readers was chosen by trial on the benchmarks' pictures, unless its comment
gives another source. A distance between colours is in levels out of 255: see `pixels.apart`.
"""
