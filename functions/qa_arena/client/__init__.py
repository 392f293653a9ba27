"""How a command or a browser's outing talks to a server. `__init__.pyi` lists what it has."""

import lazy_loader

__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
