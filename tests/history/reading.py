"""Reads reports from text, with no store."""

import io

import pytest

from qa_arena.backends import Refusal
from qa_arena.history._reading.reports import read_reports
from qa_arena.history._reading.source import Source


def read(*contents, most_bytes=1 << 30):
    files = (text.encode() if isinstance(text, str) else text for text in contents)
    return read_reports(Source("report", io.BytesIO(file), most_bytes) for file in files)


def marks(*contents):
    report = read(*contents)
    return dict(zip(report.names, report.marks, strict=True))


def why_not(*contents, **options):
    with pytest.raises(Refusal) as refusal:
        read(*contents, **options)
    return refusal.value.detail.en
