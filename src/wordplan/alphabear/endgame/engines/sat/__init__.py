"""An endgame as clauses, for python-sat."""
