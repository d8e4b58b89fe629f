"""Grids made to order, on which the maker's own words can be traced.

shape        which cells of a grid hold a letter
placing      the letters that the maker's own words need, on their cells
unsuitable   an offensive word, which no grid has, or a sensitive one, which is avoided if it can be
dead         a tile that lies in no common word, nor in one of the maker's. Squaredle has none

orders.py reads what the maker asks for. A placing comes from placing.py, which can also prove that
there is none, or from routing.py. filling.py chooses the other cells' letters. search.py repeats
those steps, and tries sizes. grids.py gives the answer, and sheets.py words it.
"""
