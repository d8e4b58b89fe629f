"""A game in progress, for any front end: nothing here prints, asks or serves.

A front end hands a `Session` a *move*, and gets back the game's *view*, or its *advice*, as the
plain data of shapes.py. `Games` does the same for the games in a *store*, by their names.

Glossary: a game's *history* is its *steps*, each of which is something that the player did. A
*draft* is a board that is still being entered. A *revision* names one state of a game. The board's
*points* are what the game shows during play; a *total* or a *worth* has the bears' percents in it,
and so is in the target's unit. In *practice* we deal the letters, from the game's *deal*. A
*verdict* says what one word cost, and its *reasons* are the parts of that cost.

From ../rules/: a *place* is a cell's number in reading order, and *loose* tiles have no board.
"""
