"""What competitions may touch."""

from .function import BELONGINGS, CALLERS, CATALOGUE, JOBS, RATES, REPEATS, Function, Ground

_OWN = ("competition#*", "competition-invitation#*", "seats#*", "pass#*", "assessment#*")
_ADVICE = "competition-advice#*"
_FOLDERS = ["competitions"]


def allow_routes(function: Function, ground: Ground) -> None:
    """It takes an arena's suites in, and can neither change a problem nor reach a leaderboard."""
    function.may_use_table(
        read=[*CALLERS, *CATALOGUE, "model"],
        write=[*_OWN, _ADVICE, "competitions", "submission#*", BELONGINGS, RATES, REPEATS, JOBS],
    )
    function.may_append_to_audit_log()
    own = [*_FOLDERS, "users", "trials"]
    function.may_use_bucket(
        ground.storage.blobs, get=[*_FOLDERS, "users", "problems"], put=own, delete=own
    )
    function.may_send_mail()


def allow_steps(function: Function, ground: Ground) -> None:
    """To count a grading, mail reminders, erase a member, and clear a competition away."""
    function.may_use_table(write=_OWN, delete=[_ADVICE])
    function.may_use_bucket(ground.storage.blobs, delete=_FOLDERS)


def allow_advising(function: Function, ground: Ground) -> None:
    """What a model says has a partition of its own, so this can change no mark and no ballot."""
    function.may_use_table(read=["competition#*"], write=[_ADVICE])
    function.may_use_bucket(ground.storage.blobs, get=_FOLDERS)
