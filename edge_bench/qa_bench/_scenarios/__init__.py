"""Scenarios: from YAML to the JSON that firmware runs, and back from a device to a verdict."""

from ._bundle import export as export
from ._compiled import compiled as compiled
from ._loading import Checked as Checked
from ._loading import check_file as check_file
from ._loading import compile_scenario as compile_scenario
from ._loading import load as load
from ._model import Finding as Finding
from ._model import Scenario as Scenario
from ._model import Transition as Transition
from ._paths import shortest_game as shortest_game
from ._playing import TIMER_SECONDS as TIMER_SECONDS
from ._playing import play as play
from ._playing import play_on as play_on
from ._simulation import Event as Event
from ._simulation import Run as Run
from ._simulation import simulate as simulate
from ._verdict import Playthrough as Playthrough
