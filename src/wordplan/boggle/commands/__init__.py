"""The commands of Boggle and the games like it."""
