from ._attempts import after_grading as after_grading
from ._commands import commands as commands
from ._jobs import job_kinds as job_kinds
from ._leaving import erase_member as erase_member
from ._rehearsal import Rehearsal as Rehearsal
from ._rehearsal import rehearse as rehearse
from ._routes import add_routes as add_routes
