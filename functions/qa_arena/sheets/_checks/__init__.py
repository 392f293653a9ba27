"""The closed set of checks. A new one is a file here, and a name in this list."""

from .address import Address
from .count import Count
from .dialog import Dialog
from .download import Download
from .looks import Looks
from .message import Message
from .new_tab import NewTab
from .options import Options
from .order import Order
from .page import Page
from .session import Session
from .state import State
from .text import Text
from .title import Title
from .value import Value

# The first that reads a clause has it.
AnyCheck = (
    Looks
    | Session
    | Address
    | Title
    | NewTab
    | Download
    | Dialog
    | Message
    | State
    | Options
    | Count
    | Order
    | Page
    | Text
    | Value
)
