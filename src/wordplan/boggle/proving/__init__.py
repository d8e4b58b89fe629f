"""The proof that no board of a size scores more (models/best-board.md). Start with proof.py.

letters  a board as one string, row after row, in which `q` stands for the tile QU
class    a string of letters for each cell. It stands for all the boards that those can make
blank    a letter that is in no word. They all score alike, so the search tries only one of them
ledger   which classes have been searched, and the boards that were found in them

../kernel/ searches one class.
"""
