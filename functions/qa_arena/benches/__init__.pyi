from ._commands.group import commands as commands
from ._inbox import receive as receive
from ._queue import sweep as sweep
from ._routes import add_routes as add_routes
