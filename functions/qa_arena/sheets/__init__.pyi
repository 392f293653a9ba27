from ._commands.group import commands as commands
