"""`make bench`: each figure is a ratio of two things timed in turns, on the same cores."""

import os
import platform
import sys

from qa_arena.judge import Guards

from . import (
    bench_figures,
    cold_start,
    competition_speed,
    hint_rate,
    history_figures,
    judge_speed,
    own_rules,
    repository_speed,
    service_speed,
    sheet_figures,
    sheet_reading,
    soak,
    studio_scrolling,
    studio_speed,
)

BENCHMARKS = {
    "pytest": judge_speed.against_fresh_pytest,
    "mutmut": judge_speed.against_mutmut,
    "trusted": repository_speed.against_pytest_and_mutmut,
    "own-rules": own_rules.caught,
    "scaling": judge_speed.scaling,
    "memory": judge_speed.memory,
    "latency": service_speed.latency,
    "burst": service_speed.burst,
    "reads": service_speed.reads,
    "javascript": service_speed.javascript,
    "import": cold_start.intake_import,
    "hints": hint_rate.with_reference,
    "blind-hints": hint_rate.without_reference,
    "flaky": history_figures.flaky,
    "junit": history_figures.importing,
    "dashboard": history_figures.dashboard,
    "writes": history_figures.writes,
    "sheet-verdicts": sheet_figures.verdicts,
    "sheet-admin": sheet_figures.admin,
    "sheet-speed": sheet_figures.speed,
    "sheet-reading": sheet_reading.scaling,
    "studio-browsers": studio_speed.two_browsers,
    "studio-cores": studio_speed.a_core_each,
    "studio-scrolling": studio_scrolling.scrolling,
    "bridge": bench_figures.bridge,
    "daemon": bench_figures.daemon_memory,
    "scenario": bench_figures.scenario,
    "assignment": competition_speed.assignment,
    "larger-assignment": competition_speed.larger_assignment,
    "tally": competition_speed.tally,
    "documents": competition_speed.documents,
    "intakes": competition_speed.intakes,
    "votes": competition_speed.votes,
    "soak": soak.soak,
}


def main(names):
    if unknown := set(names) - BENCHMARKS.keys():
        sys.exit(f"No such benchmark: {', '.join(unknown)}. There are: {', '.join(BENCHMARKS)}.")
    cores = len(os.sched_getaffinity(0))
    print(f"Python {platform.python_version()}, {cores} cores, {Guards.available()}\n")
    are_met = []
    for name in names or BENCHMARKS:
        for figure in BENCHMARKS[name]():
            print(figure, flush=True)
            are_met.append(figure.is_met)
    sys.exit(0 if all(are_met) else 1)


main(sys.argv[1:])
