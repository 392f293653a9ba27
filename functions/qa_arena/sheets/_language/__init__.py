"""What every rule of phrasing shares: quotes, clauses, slots and test data."""
