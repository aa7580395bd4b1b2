import pytest

from tools import cache
from tools.cache import cached, fingerprint


@pytest.fixture(autouse=True)
def _own_cache(tmp_path, monkeypatch):
    monkeypatch.setattr(cache, "CACHE", tmp_path / "cache")


def test_a_fingerprint_follows_sources_but_not_their_place_or_what_is_built_from_them(tmp_path):
    here, there = tmp_path / "here" / "tavla", tmp_path / "there" / "tavla"
    for folder in (here, there):
        folder.mkdir(parents=True)
        (folder / "dice.py").write_text("six")
    (there / "libkernel.so").write_text("built")
    assert fingerprint(here) == fingerprint(there)
    (there / "dice.py").write_text("five")
    assert fingerprint(here) != fingerprint(there)


def test_a_step_that_fails_is_tried_again_and_one_that_succeeds_is_not():
    def fail(folder):
        (folder / "half").touch()
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        cached("step", "key", fail)
    cached("step", "key", lambda folder: (folder / "whole").touch())
    assert [path.name for path in cached("step", "key", fail).iterdir()] == ["whole"]
