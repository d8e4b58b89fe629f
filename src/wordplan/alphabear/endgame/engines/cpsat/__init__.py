"""CP-SAT, the complete engine."""
