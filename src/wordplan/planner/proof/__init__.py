"""What the exact engines share: the best plans so far, and the order of the work."""
