"""A run, or its plans, in the forms that other tools and people read."""
