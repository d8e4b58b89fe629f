"""The sizes, shares of time and amounts of effort by which a solve chooses what to do next.

All were chosen by trial, on the positions of docs/internals/benchmarks.md. None of them can make
a plan illegal or a bound false. A share is of the time that remains. A unit of effort takes about
ten nanoseconds. A number that only tunes the inside of one algorithm stays beside it.

A *sketch* and a *guess* are quick plans that prove nothing. A *pass* looks for every plan of some
score, among a *pool* of *pairs*, each a move on a turn. A *schedule* is one way to use the bears'
powers. The glossaries in proof/__init__.py and bounds/__init__.py have the other terms.
"""

# Sizes, in open tiles
SKETCH_TILES = range(32, 3001)  # with fewer, a proof comes about as soon as a sketch
QUICK_TILES = 50  # up to here a proof comes about as soon as a guess
SMOOTHED_PRICES_TILES = 70  # from here, first prices from the smoothed problem save time
SCORELESS_TILES = 75  # past here, a search that leaves scores out has too large a pool
PROVABLE_TILES = 110  # past here a proof is unlikely, so guesses get most of the time
LP_TILES = 300  # past here one round of the LP takes seconds

# A plan is sought as a bag of words only in a game this long, with this few moves for each tile.
BAG_TURNS, BAG_MOVES_A_TILE = 6, 30

# Sketches
FEWEST_SKETCHES, MOST_SKETCHES = 2, 5  # the most are tried while none clears
LARGE_SKETCH_SHARE = 0.35  # past PROVABLE_TILES

# The best clearing plan
CLEARING_SHARE = 0.8  # the rest is kept for a plan with stones, in case none clears
CLEARING_SHARE_BEFORE_STONES = 0.6  # where stones are allowed, or the target may need them
CLEARING_HUNT_EFFORT = 8_000_000  # to find a first clearing plan, where stones are allowed

# Tuning one goal's prices
PRICING_SHARE = 0.4  # for one round of tuning
LARGE_PRICING_SHARE = 0.8  # past PROVABLE_TILES, with a plan in hand, the bound needs the time most

# Side constraints that name words: after this much, the search takes turns with CP-SAT
STALLED_EFFORT, EFFORT_A_SECOND = 60_000_000, 100_000_000

# The search for one goal
FIRST_PASS_EFFORT = 4_000_000
FIRST_GUESS_EFFORT = 1_500_000  # for each turn; every guess gets twice as much as the last
GUESS_GAIN = 1.03  # a guess precedes the first pass only if the bound is this many times the best
# Up to QUICK_TILES it is a brief one, with this effort for each turn, and for a wider gap only.
BRIEF_GUESS_EFFORT, BRIEF_GUESS_GAIN = 100_000, 1.06
FAR_GAIN = 1.12  # so far ahead, a goal has its guess before any other's pass, and a second try
GLANCE_EFFORT = 200_000  # to try a schedule at prices that were made for another
TIE_EFFORT = 1_500_000  # to find more familiar words for the proved score
BARREN_PASS_EFFORT = 30_000_000  # a pass this dear, with no plan known, suggests there is none
LARGE_GUESSES = 3  # past PROVABLE_TILES, each pass is followed by a guess until there are so many
GUESSES_WITHOUT_A_PROOF = 5  # once a pass does not fit in memory
# An unfinished pass is followed by a guess once it has had this many times a guess's effort.
PATIENCE, PATIENCE_NEAR_A_PROOF = 4, 60

# Pools for CP-SAT and SAT, in pairs
GLANCE_PAIRS = 200  # a schedule with no more than this is solved without prices
SMALL_POOL, SLOW_PATH_SMALL_POOL = 150, 3000  # solved sooner than it could be priced again
CHEAP_POOL, DEAR_POOL = 500, 2000  # under the first, levels fall faster; over the second, slower
STEADY_POOL_GROWTH = 1.25  # levels fall faster, too, while a pool grows by less than this factor
TIE_PAIRS, TIE_SECONDS = 5000, 0.5  # for CP-SAT to find more familiar words for the proved score

# Which rectangle to work on: that of the highest bound, less a cost for the work done on it
DOUBLING_COST = 0.01  # of the best score, for each doubling of that work
LEAST_COSTED_SCORE = 100  # a lower best score counts as this, so that work always costs something
UNOPENED_DOUBLINGS = 2  # what a rectangle that has not been priced counts as
SUBSETS_SHARE = 0.5  # to list the goals under Alphabear 1

# Under `optimal`: CP-SAT's proof of what the search has proved
SECOND_PROOF_PAIRS = 12_000  # in all its pools together
SECOND_PROOF_MODEL_PAIRS = 400  # making a model counts as so many more
SECOND_PROOF_OPENINGS = 500  # first words in one pool, after each of which it is priced again
SECOND_PROOF_STEPS = 150  # pricing a goal is a step
SECOND_PROOF_SECONDS = 0.6  # in CP-SAT's deterministic time

# After a clearing plan is proved best: how much more would stones make?
STONES_LOOK_EFFORT = 3_000_000  # for the usual short look
LONG_STONES_LOOK_EFFORT = 120_000_000  # while their bound is STONES_GAIN times the answer
STONES_GAIN = 1.08

# After a plan with rare words: the look for one without
FAMILIAR_SECONDS = 0.25

# The search for an obstacle
EXPLAIN_SECONDS = 1.0
SHORT_EXPLAIN_SECONDS = 0.2  # where stones are allowed, or past QUICK_TILES: more seldom helps
SUSPECTS_SHARE = 0.5  # to decide whether one set of tiles can be saved

# Summons, for the engines that cannot schedule them
UNSUMMONED_SHARE, SUMMONED_SHARE = 0.3, 0.5  # for the plan without any; for each timing tried
