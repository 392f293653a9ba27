from hypothesis.internal import charmap

from qa_arena.judge._inside.warm_up import _tell_hypothesis_about_utf8


def test_hypothesis_is_told_about_utf8_what_it_would_find(monkeypatch):
    search = charmap.intervals_from_codec
    monkeypatch.setattr(charmap, "intervals_from_codec", search)  # to have it put back

    _tell_hypothesis_about_utf8()

    assert charmap.intervals_from_codec is not search
    assert charmap.intervals_from_codec("utf-8") == search("utf-8")
