"""`results` and `export`."""

import base64
from pathlib import Path
from typing import Annotated

import typer

from ...language import Phrase
from .documents import write_file
from .visit import Visit
from .words import STANDING_HEADS, standing_cells

_AWARD = Phrase("{award}: #{id} {title} ({team})", "{award}: #{id} {title} ({team})")
_NOT_FINAL = Phrase(
    "There are no winners until the last round has closed.",
    "마지막 라운드가 끝나야 수상작이 정해집니다.",
)
_WHICH_FORMAT = Phrase("Name a .csv or an .xlsx file.", ".csv 또는 .xlsx 파일을 지정하세요.")
_WROTE = Phrase("Wrote {file}.", "{file}에 저장했습니다.")


def results(visit: Visit) -> None:
    """Show the winners of each category and of each award."""
    found = visit.call("GET", "/results")
    notes = [visit.say(_AWARD, award=one["title"], **one["entry"]) for one in found["awards"]]
    notes += [] if found["is_final"] else [visit.say(_NOT_FINAL)]
    visit.show(found, STANDING_HEADS, map(standing_cells, found["winners"]), *notes)


def export(
    visit: Visit,
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A .csv or an .xlsx file.")],
    reviews: Annotated[
        bool, typer.Option("--reviews", help="Every review instead. A workbook has both.")
    ] = False,
) -> None:
    """Write every entry's ranks and scores to a spreadsheet."""
    if (format := file.suffix.lower()[1:]) not in ("csv", "xlsx"):
        raise visit.mistake(_WHICH_FORMAT)
    table = "reviews" if reviews else "results"
    made = visit.call("GET", "/results/export", format=format, table=table)
    write_file(visit, file, base64.b64decode(made["base64"]))
    visit.tell({"file": str(file)}, _WROTE, file=file)
