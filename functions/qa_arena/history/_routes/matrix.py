"""The matrix: sending one, and seeing how far a commit meets it."""

from typing import Annotated

from aws_lambda_powertools.event_handler.openapi.params import Query
from pydantic import BaseModel, Field

from ... import accounts
from ...backends import Api, Body, Rate, SentFile, delete, digest, overwrite
from ...projects import ProjectRole, ProjectRoutes
from .._commits import as_commit
from .._judging import candidate_of, progress_against
from .._matrix import CurrentMatrix, matrix_key
from .._progress import MatrixProgress
from .._reading.matrix import read_matrix

CommitQuery = Annotated[
    str, Query(max_length=100, description="By default, the main branch's latest")
]

_IMPORTS = Rate("matrices", 300, 3600)


class MatrixFiles(Body):
    files: Annotated[list[SentFile], Field(min_length=1, max_length=50)]


class MatrixReceipt(BaseModel):
    tests: int
    p0: int
    without_priority: int
    components: int


def add_routes(api: Api) -> None:
    home, store, routes = api.home, api.home.store, ProjectRoutes(api)

    @routes.on("GET", "/matrix", ProjectRole.VIEWER)
    def read_matrix_progress(project: str, commit: CommitQuery = "") -> MatrixProgress:
        """Planned against present against passing, and coverage against its targets"""
        candidate = candidate_of(home, routes.project, as_commit(commit))
        return progress_against(home, routes.project, candidate)

    @routes.on("PUT", "/matrix", ProjectRole.OWNER)
    def import_matrix(project: str, body: MatrixFiles) -> MatrixReceipt:
        """Replace the matrix with what these YAML, CSV or Markdown files list"""
        api.spend((_IMPORTS, api.caller.id))
        files = [
            (file.name, file.content_to_read(home, routes.project, "files")) for file in body.files
        ]
        matrix, key = read_matrix(files), matrix_key(routes.project)
        priorities = [test.priority for test in matrix.tests]
        receipt = MatrixReceipt(
            tests=len(priorities),
            p0=priorities.count("P0"),
            without_priority=priorities.count(None),
            components=len(matrix.components),
        )
        version = digest(matrix.model_dump_json())
        blob, before = f"{routes.project.folder}/matrices/{version}", store.get(CurrentMatrix, key)
        if not before or before.blob != blob:
            home.blobs.put(blob, matrix.packed())
            writes, new = [overwrite(key, CurrentMatrix(blob=blob))], {"version": version}
            store.commit(routes.audited(writes, "matrix.import", new=vars(receipt) | new))
        for file in body.files:
            file.drop_pieces(home, routes.project)
        return receipt

    @routes.on("DELETE", "/matrix", ProjectRole.OWNER)
    def remove_matrix(project: str) -> accounts.Done:
        """Have no matrix"""
        store.commit(routes.audited([delete(matrix_key(routes.project))], "matrix.remove"))
        return accounts.Done()
