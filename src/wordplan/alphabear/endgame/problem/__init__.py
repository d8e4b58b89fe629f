"""A position in the form that the engines take: arrays, moves, goals and schedules.

kind         the letters on a tile. Tiles of one kind are *copies*
usage        the kinds that a word takes, in no order; anagrams share one
layer        a way for a tile to score: under some multiplier, and perhaps only at timer 1 (*due*)
role         a kind in a layer
move         the roles that one turn fills, with the best word for them
pair         a move on a turn
ticket       a made-up tile that only a required word takes
first words  words that a plan must start with, as in a review
schedule     when and where each of the bears' actions and summons is used
timeline     what a schedule does to one tile

../__init__.py has the planner's general terms, and ../bounds/ has those of prices.
"""
