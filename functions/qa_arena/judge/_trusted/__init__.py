"""Grades a team's own repository: no black box, and the project's own pytest."""
