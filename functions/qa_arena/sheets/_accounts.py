"""The accounts that cases sign in with."""

import csv
import io
import os
import re
from collections.abc import Sequence
from typing import Annotated, Any

from pydantic import AliasChoices, BaseModel, ConfigDict, Field, SecretStr

from ..backends import likely_separator, marked_encoding
from ..judge import BadInput, parse_toml
from ._text import squashed
from ._yaml import MOST_BYTES, read_yaml, validated

DEFAULT = "account"

_COLUMNS = "role username user email id password password_variable name default".split()  # noqa: SIM905
_SAME_ROLE = (
    {"admin", "administrator", "superuser", "관리자"},
    {"user", "member", "사용자", "일반사용자", "회원"},
)


class Account(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, defer_build=True)

    role: str = ""
    username: Annotated[
        str, Field(min_length=1, validation_alias=AliasChoices("username", "user", "email", "id"))
    ]
    password: SecretStr
    name: str = ""
    default: bool = False


def account_for(accounts: Sequence[Account], who: str) -> Account | None:
    """By its role or its name. A role never gets another's account."""
    if who == DEFAULT:
        return next((one for one in accounts if one.default), accounts[0] if accounts else None)
    key = squashed(who)
    for keys in ({key}, next((same for same in _SAME_ROLE if key in same), set())):
        for one in accounts:
            if keys & {squashed(name) for name in (one.role, one.username, one.name) if name}:
                return one
    return None


def read_accounts(name: str, content: bytes) -> list[Account]:
    given = _parsed(name, content)
    if isinstance(given, dict):
        given = given.get("accounts", given)
    if isinstance(given, dict) and all(isinstance(one, dict) for one in given.values()):
        given = [{"role": role, **one} for role, one in given.items()]
    rows = given if isinstance(given, list) else [given]
    if not rows or not all(isinstance(row, dict) for row in rows):
        raise BadInput(f"{name} should list accounts, each with a role, a username and a password.")
    return [_account(f"{name}, account {n}", row) for n, row in enumerate(rows, 1)]


def _parsed(name: str, content: bytes) -> Any:
    if len(content) > MOST_BYTES or not re.search(r"\.(toml|csv|tsv)$", name, re.IGNORECASE):
        return read_yaml(name, content)
    try:
        text = content.decode(marked_encoding(content) or "utf-8")
        if name.lower().endswith("toml"):
            return parse_toml(text)
        return _rows_of(text)
    except (ValueError, csv.Error):
        raise BadInput(f"{name} is not {name.rpartition('.')[2].upper()} in UTF-8.") from None


def _rows_of(text: str) -> list[dict[str, str]]:
    lines = io.StringIO(text, newline=None)
    rows = csv.reader(lines, delimiter=likely_separator(text), skipinitialspace=True)
    heads: list[str] = []
    while not {"password", "password_variable"} & {*heads}:  # a title may come first
        if (row := next(rows, None)) is None:
            return []
        heads = [cell.strip().lower() for cell in row]
    cells = (zip(heads, row, strict=False) for row in rows if "".join(row).strip())
    kept = ({head: cell for head, cell in row if cell and head in _COLUMNS} for row in cells)
    # A space may be part of a password.
    return [{k: v if k == "password" else v.strip() for k, v in row.items()} for row in kept]


def _account(where: str, row: dict[Any, Any]) -> Account:
    row = {str(key).strip().lower(): value for key, value in row.items()}
    if variable := row.pop("password_variable", None):
        if not (password := os.environ.get(str(variable))):
            raise BadInput(f"{where}: the variable {variable} is not set.")
        row["password"] = password
    return validated(Account, where, row)
