"""Finding every word on a board, which all the other questions begin with."""
