"""The tests use an installed wheel, from a folder outside the checkout. .ci/run installs it."""

import shutil
from pathlib import Path

import espalier
import pytest

REPOSITORY = Path(__file__).resolve().parents[2]


@pytest.fixture(autouse=True)
def garden(tmp_path: Path, monkeypatch: pytest.MonkeyPatch) -> None:
    shutil.copytree(REPOSITORY / "examples" / "garden", tmp_path / "a garden")
    monkeypatch.chdir(tmp_path / "a garden")


@pytest.fixture
def folder(garden: None) -> espalier.Folder:
    return espalier.Folder(espalier.grow("notes", ontology="garden.ttl")["folder"])
