from ._assessment import Pinned as Pinned
from ._choosing import pin as pin
from ._choosing import warnings_about as warnings_about
from ._commands import commands as commands
from ._counting import after_grading as after_grading
from ._removal import erase_candidate as erase_candidate
from ._wiring import add_routes as add_routes
from ._wiring import job_kinds as job_kinds
