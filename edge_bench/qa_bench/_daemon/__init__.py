"""The program that stays on a bench, between its devices and the service."""
