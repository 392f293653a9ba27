from ._chain import OPERATOR as OPERATOR
from ._chain import SYSTEM as SYSTEM
from ._chain import Values as Values
from ._commands import commands as commands
from ._copies import keep_copy as keep_copy
from ._log import record as record
from ._routes import add_routes as add_routes
from ._verification import verify as verify
