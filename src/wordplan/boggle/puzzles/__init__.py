"""Grids made to order, on which the maker's own words can be traced.

shape        which cells of a grid hold a letter
placing      the letters that the maker's own words need, on their cells
"""
