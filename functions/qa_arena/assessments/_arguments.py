"""The arguments that the commands of assessments share."""

from typing import Annotated

import typer

MANAGED = "/api/admin/assessments"

AssessmentId = Annotated[str, typer.Argument(metavar="ASSESSMENT", help="Its id.")]
CandidateId = Annotated[str, typer.Argument(metavar="CANDIDATE", help="An id from the report.")]
