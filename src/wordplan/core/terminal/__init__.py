"""What the commands share: their options, their word list, and talking to the terminal.

A *question* is a function that users call, such as `solve`. Its *settings* are the parameters that
every front end offers as options: see ../questions.py.
"""
