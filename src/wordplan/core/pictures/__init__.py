"""Reading pictures: opening them, their pixels, and any grid of letters that they show."""
