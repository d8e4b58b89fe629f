"""The HTTP routes of Boggle and the games like it."""
