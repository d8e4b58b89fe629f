"""What more can be said of a solved position."""
