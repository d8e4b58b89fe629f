"""Reading boards as people type and save them, and as they correct them."""
