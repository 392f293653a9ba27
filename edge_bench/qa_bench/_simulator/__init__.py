"""The reference firmware behind a real pty and a real port, with faults to switch on."""

from .faults import FAULTS
from .simulation import Simulation, simulated

__all__ = ["FAULTS", "Simulation", "simulated"]
