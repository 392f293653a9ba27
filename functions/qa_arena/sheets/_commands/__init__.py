"""`qa-arena sheet ...`, a file for each command."""
