"""What runs in the simulated chip's own process, with nothing but the standard library."""
