"""Turns a spreadsheet into the rows that a web problem takes."""

from typing import Annotated

from pydantic import BaseModel, Field

from .. import sheets
from ..backends import Api, Body, Rate, Refusal, Role, from_base64
from ..language import Phrase

_MOST_BYTES = 2 << 20
_READINGS = Rate("case-sheets", 20, 60)
_TOO_LARGE = Phrase("The file is over 2 MB.", "파일이 2 MB를 넘습니다.")
_LEFT_OUT = Phrase(
    "Rows that were not read as cases, or repeat one: {count}.",
    "케이스가 아니거나 중복이어서 제외한 행: {count}개.",
)


class CaseFile(Body):
    name: Annotated[str, Field(min_length=1, max_length=255)]
    base64: Annotated[str, Field(description="XLSX, ODS, CSV or any other sheet, of up to 2 MB")]


class CaseGrid(BaseModel):
    code: Annotated[str, Field(description="CSV, to submit to a web problem")]
    warnings: list[str]


def add_routes(api: Api) -> None:
    @api.on("POST", "/api/v1/case-grids", who=Role.LEARNER)
    def read_case_grid(body: CaseFile) -> CaseGrid:
        """Read a spreadsheet's cases, for a web problem. Nothing is kept."""
        content = from_base64(body.base64, field="base64")
        if len(content) > _MOST_BYTES:
            raise Refusal(413, _TOO_LARGE)
        api.spend((_READINGS, api.caller.id))
        try:
            sheet = sheets.read_cases(content, body.name, api.language)
        except sheets.Unreadable as error:
            raise Refusal(422, error.why, field="base64") from None
        count = sum(one.rows for one in sheet.dropped)
        left_out = [_LEFT_OUT.say(api.language, count=count)] if count else []
        return CaseGrid(code=sheets.as_grid(sheet.cases), warnings=[*sheet.warnings, *left_out])
