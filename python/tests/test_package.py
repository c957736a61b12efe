import json
import re
import shutil
import subprocess
import sys
from collections import Counter
from collections.abc import Mapping
from importlib import metadata
from pathlib import Path
from typing import Any

import espalier
import pytest
from conftest import REPOSITORY
from espalier import Folder


def assert_typed(record: Mapping[str, object], kind: Any) -> None:
    assert kind.__required_keys__ <= record.keys() <= kind.__annotations__.keys()


def test_the_summary_counts_the_facts() -> None:
    summary = espalier.grow(Path("notes"), ontology=[Path("garden.ttl")], out="-out", jobs=1)
    assert_typed(summary, espalier.Summary)
    added = Counter(fact["kind"] for fact in Folder("-out").facts(status="added"))
    assert added["subclass"] > 0 and added == Counter(summary["added"])


def test_facts_are_those_of_the_file(folder: Folder) -> None:
    facts = list(folder.facts())
    assert facts == [json.loads(line) for line in Path(folder.path, "facts.jsonl").read_bytes().splitlines()]
    for fact in facts:
        assert_typed(fact, espalier.Fact)
        for evidence in fact["evidence"]:
            assert_typed(evidence, espalier.Evidence)
    assert 0 < len(list(folder.facts(classes="bird", min_probability=0.5))) < len(facts)


def test_texts_keep_their_ids_and_offsets() -> None:
    text = 'Café 🐦 "notes".\r\nBirds such as the dunnock nest in hedges.'
    espalier.grow(texts=[{"id": "diary", "text": text}, "Fruits such as the medlar ripen late."], ontology="garden.ttl")
    terms = {term["term"]: term for term in Folder().terms()}
    assert terms["dunnock"]["parent"] == "bird" and terms["medlar"]["parent"] == "fruit"
    assert_typed(terms["dunnock"], espalier.Term)
    evidence = next(Folder().facts(classes="bird"))["evidence"][0]
    assert evidence["document"] == "diary" and text[evidence["start"] : evidence["end"]] == evidence["sentence"]


def test_one_long_text_is_one_document() -> None:
    assert espalier.grow(texts="Birds such as the dunnock nest in hedges.\n\n" * 3000, ontology="garden.ttl")["documents"] == 1


def test_decide_export_and_undo(folder: Folder) -> None:
    first, second, *_ = (term for term in folder.terms() if term["status"] == "added")
    label = 'hedge "dweller", großer'
    folder.decide([{"id": first["id"], "decision": "accept", "rename": label}, {"id": second["id"], "decision": "reject term"}])
    accepted = [json.loads(line)["subject"] for line in folder.export("jsonl", accepted=True).splitlines()]
    assert label in accepted and second["term"] not in accepted
    assert folder.export("obo", to=Path("new.obo")) == "" and Path("new.obo").read_bytes().decode() == folder.export("obo")
    folder.undo()
    assert not any(fact["decision"] for fact in folder.facts())


def test_what_is_learned_is_used(folder: Folder) -> None:
    folder.learn("members.csv")
    assert [Path(path).name for path in espalier.grow("notes", ontology="garden.ttl")["rules"]] == ["rules.pl"]


def test_place() -> None:
    birds, owl = espalier.place(["birds", {"term": "barn owl", "definition": "A bird, active at night."}], ontology="garden.ttl")
    assert_typed(owl, espalier.Placement)
    assert birds["same_as"] and birds["same_as"]["label"] == "bird"
    assert owl["term"] == "barn owl" and {"owl", "bird"} & {parent["label"] for parent in owl["parents"][:3]}


def test_a_skipped_input_warns_and_a_failure_raises() -> None:
    Path("broken.docx").write_bytes(b"PK\x03\x04 and no more")
    with pytest.warns(espalier.Notice, match="skipped broken.docx"):
        assert espalier.grow("notes", "broken.docx", ontology="garden.ttl")["skipped"][0]["name"] == "broken.docx"
    with pytest.raises(espalier.Error, match="^missing.ttl"):
        espalier.grow("notes", ontology="missing.ttl")
    with pytest.raises(espalier.Error, match="f404"):
        Folder().decide({"id": "f404", "decision": "accept"})
    with pytest.raises(espalier.Error, match="nowhere"):
        next(Folder("nowhere").facts())


def test_the_manual_s_example_runs(capsys: pytest.CaptureFixture[str]) -> None:
    for example in re.findall(r"```python\n(.*?)```", (REPOSITORY / "docs" / "libraries.md").read_text(encoding="utf-8"), re.DOTALL):
        exec(example, {})
    assert "dunnock" in capsys.readouterr().out


def test_the_wheel_holds_the_command() -> None:
    command = shutil.which("espalier", path=Path(sys.executable).parent)
    assert command and subprocess.run([command, "grow"], capture_output=True).returncode == 2


def test_it_installs_from_a_git_url(tmp_path: Path) -> None:
    """This is the last commit, and not the working tree."""
    address = f"git+{REPOSITORY.as_uri()}#subdirectory=python"
    subprocess.run([sys.executable, "-m", "pip", "install", "--quiet", "--target", tmp_path / "site", address], check=True)
    script = "import espalier; print(espalier.__file__, espalier.grow('notes', ontology='garden.ttl')['documents'])"
    printed = subprocess.check_output([sys.executable, "-c", script], env={"PYTHONPATH": str(tmp_path / "site")}, text=True)
    assert printed == f"{tmp_path / 'site' / 'espalier' / '__init__.py'} 3\n"


def test_the_wheel_has_the_licences() -> None:
    wheel = metadata.distribution("espalier")
    for name, words in {
        "LICENSE": ["Apache License"],
        "NOTICE": ["Princeton University", "all-MiniLM-L6-v2"],
        "THIRD-PARTY": ["The PDFium Authors", "FreeType Project LICENSE", "all-MiniLM-L6-v2", "modernc.org/sqlite", "The Go Authors"],
    }.items():
        # Licences are copied byte for byte, and FreeType's is in Latin-1.
        text = next(file for file in wheel.files or [] if file.name == name).read_text(encoding="latin-1")
        assert [word for word in words if word not in text] == []
