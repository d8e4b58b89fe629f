"""The whole game, with cells still hidden.

Glossary:
    level      a board before its letters are drawn
    deal       one drawing of those letters
    player     picks a turn from what can be seen
    series     many seeded games of one level by one player
    team       the bears that a player takes into a level
    kind       the letters on a tile, such as E or QU; copies of a tile are of one kind
    rollout    a game that the kernel plays to its end on a sampled deal, without looking ahead
    look       the start of a rollout: a word or two, and then the network's appraisal
    merit      a rough rating of a word, by which the kernel shortlists words for the network
    worth      the final score that the network expects, plus a bonus for the chance of clearing
    contender  a turn that is being tried against others
    heat       a round in which all the contenders, or teams, play the same deals and some drop out
"""
