"""Plain functions over values. No I/O here."""
