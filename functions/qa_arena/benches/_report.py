"""A run's result, laid out for a page: a line for each test, and what can be plotted."""

from typing import Annotated

from pydantic import BaseModel, Field

from ..bench_messages import Outcome, RunResult, Walk


class CaseLine(BaseModel):
    number: int
    name: str
    ids: list[str]
    priority: str | None
    outcome: Outcome
    seconds: float
    message: str


class Series(BaseModel):
    device: str
    name: str
    unit: str
    seconds: Annotated[list[float], Field(description="Since the run's first figure")]
    values: list[float]


class BenchReport(BaseModel):
    cases: list[CaseLine]
    series: list[Series]
    walks: list[Walk]

    @classmethod
    def of(cls, result: RunResult) -> "BenchReport":
        samples = sorted((s for case in result.cases for s in case.samples), key=lambda s: s.at)
        series: dict[tuple[str, str, str], Series] = {}
        for sample in samples:
            if (key := (sample.device, sample.name, sample.unit)) not in series:
                series[key] = Series(device=key[0], name=key[1], unit=key[2], seconds=[], values=[])
            series[key].seconds.append(round(sample.at - samples[0].at, 3))
            series[key].values.append(sample.value)
        return cls(
            cases=[CaseLine(number=n, **dict(case)) for n, case in enumerate(result.cases, 1)],
            series=[*series.values()],
            walks=[walk for case in result.cases for walk in case.walks],
        )
