"""Reading the board of a grid game, such as Word Hunt or Boggle, from a picture.

Glossary: a *mark* is a patch of ink that may be a character. A *lattice* is evenly spaced marks of
one size, one *pitch* apart, and a *site* is a place on it, with or without a mark. A *strip* is the
small picture of some writing that the network reads. *Odds* give the chance of each text that a
strip may show. *Small print* is a tile's value and its multiplier's badge.
"""
