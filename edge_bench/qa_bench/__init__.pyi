from ._device import Device as Device
from ._device import Reply as Reply
from ._device import Response as Response
from ._errors import BenchFault as BenchFault
from ._errors import DeviceCrashed as DeviceCrashed
from ._errors import DeviceSilent as DeviceSilent
from ._scenarios import compile_scenario as compile_scenario
from ._scenarios import play as play
