"""Letter Boxed: chain words around a box until every letter is used.

rules.py      the box, which is the trie walk's source, and the referee. Start there
questions.py  `solve_letterboxed`, which the command, the route and the screen all ask
task.py, model.py, search.py   what is to be solved, CP-SAT's model of it, and the app's search
"""
