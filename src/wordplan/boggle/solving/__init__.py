"""Finding every word on a board, which all the other questions begin with.

words     the question itself, `solve_boggle`, which chooses between the two walks. The quick one,
          for plain tiles and rules that score by length, is core/candidates/grid_paths.py
faces     the walk for special tiles, values and multipliers
solution  the result
notes     what the player should know of how the board was read

../__init__.py defines the game's terms, such as *face*, *digram*, *blocker* and *trail*.
"""
