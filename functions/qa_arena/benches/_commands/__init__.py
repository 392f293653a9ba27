"""The commands of benches."""
