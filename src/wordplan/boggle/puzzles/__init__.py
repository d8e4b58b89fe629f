"""Grids made to order, on which the maker's own words can be traced.

shape        which cells of a grid hold a letter
placing      the letters that the maker's own words need, on their cells

placing.py finds a placing, or proves that there is none. filling.py chooses the other cells'
letters, and grids.py repeats the two until it has a board with no offensive word.
"""
