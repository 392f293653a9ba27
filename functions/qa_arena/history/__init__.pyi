from ._commands.defects import defect_commands as defect_commands
from ._commands.gate import gate_command as gate_command
from ._commands.group import commands as commands
from ._commands.sending import Sender as Sender
from ._routes import add_routes as add_routes
from ._tallies import FlakyTestDetector as FlakyTestDetector
from ._tallies import TestResultAggregator as TestResultAggregator
