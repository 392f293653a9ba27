"""A commit is any short text. Where it is a hash, its beginning stands for it."""

import re

_SHORTEST_HASH = 7
_HASH = re.compile(rf"[0-9a-fA-F]{{{_SHORTEST_HASH},64}}")


def is_hash(text: str) -> bool:
    return bool(_HASH.fullmatch(text))


def as_commit(text: str) -> str:
    text = text.strip()
    return text.lower() if is_hash(text) else text


def is_same_commit(one: str, other: str) -> bool:
    shorter, longer = sorted([one, other], key=len)
    are_hashes = is_hash(one) and is_hash(other)
    return one == other or (are_hashes and longer.startswith(shorter))


def stem(commit: str) -> str:
    """What all ways to write it have in common."""
    return commit[:_SHORTEST_HASH] if is_hash(commit) else commit


def short(commit: str) -> str:
    return commit[:8] if is_hash(commit) else commit
