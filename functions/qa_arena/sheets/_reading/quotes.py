"""What is in quotation marks is a value, and no rule of layout applies inside it."""

import re

_QUOTED = re.compile(
    r"""(?<![A-Za-z0-9])"[^"]*+(?:(?<=\S)"(?![A-Za-z0-9])|"(?!\w))"""
    r"""|(?<!\w)'[^'\n]*+'(?![A-Za-z])"""
    r"|“[^“”]*+”|‘[^‘’\n]*+’|「[^「」]*+」|`[^`\n]*+`"
)


def masked(text: str) -> str:
    """Of the same length, so that a place found in the one is the same place in the other."""
    return _QUOTED.sub(lambda found: '"' * len(found[0]), text)
