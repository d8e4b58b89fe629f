"""Reading a plain grid of letters, as in Word Hunt or Boggle, from a picture. Start at reading.py.

Here a *mark* is a blob of ink that may be a character. A *strip* is the small picture of some
writing that the network reads. *Odds* give the chance of each text that a strip may show. A *patch*
is a small picture of all of one site. *Small print* is a tile's value and its multiplier's badge.
A *capital* is the height of a capital letter, used as a length.

As in ../__init__.py, a *site* is a row and column of the board's lattice, and the *pitch* is the
distance between two sites. A named number was chosen by trial on the benchmarks' pictures, unless
its comment gives another source.
"""
