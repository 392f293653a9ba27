"""The closed set of actions. A new one is a file here, and a name in this list."""

from .answer import Answer
from .click import Click
from .fill import Fill
from .go import Go
from .open import Open
from .press import Press
from .select import Select
from .sign_in import SignIn
from .switch import Switch
from .tick import Tick
from .travel import Travel
from .upload import Upload
from .wait import Wait

# The first that reads a clause has it.
AnyAction = (
    Travel
    | Switch
    | Answer
    | Wait
    | Press
    | SignIn
    | Go
    | Upload
    | Tick
    | Fill
    | Select
    | Click
    | Open
)
