"""A SCORM package as a file."""

import zipfile
from xml.etree import ElementTree

import pytest
import xmlschema
from support.packages import scorm_schema

import domino_widgets as dw
from domino_widgets.cli import main

NASTY = "</title><b>&amp; \x01 ]]> \ud800 año"


def quiz(**settings):
    return dw.Quiz([dw.Question("Six and six?", 12)], **settings)


def course(title="Unit 1"):
    return dw.Course(title, [quiz(), dw.Board("draw", seed=1), dw.Note("That is all.")])


def members(path):
    with zipfile.ZipFile(path) as archive:
        return {name: archive.read(name).decode() for name in archive.namelist()}


@pytest.fixture(scope="module")
def schema(tmp_path_factory):
    """Their copy of XML's own schema is not well-formed today, so the library's is used."""
    folder = tmp_path_factory.mktemp("schemas")
    files = [folder / name for name in ("imscp_rootv1p1p2.xsd", "adlcp_rootv1p2.xsd")]
    for file in files:
        text = scorm_schema(file.name)
        file.write_bytes(text.replace(b'schemaLocation="ims_xml.xsd"', b""))
    return xmlschema.XMLSchema(files, allow="local")


@pytest.mark.parametrize("make", [lambda: quiz(title=NASTY * 20), lambda: course(NASTY)])
def test_the_manifest_is_valid_and_lists_every_file(make, schema, tmp_path):
    files = members(make().export(tmp_path / "a.zip", format="scorm"))
    text = files.pop("imsmanifest.xml")
    schema.validate(text)
    assert not schema.is_valid(text.replace('scormtype="sco"', 'scormtype="page"'))
    root = ElementTree.fromstring(text)
    (resource,) = root.iterfind(".//{*}resource")
    assert [each.get("href") for each in resource] == list(files)
    assert resource.get("href") in files
    assert root.find(".//{*}item").get("identifierref") == resource.get("identifier")
    assert root.findtext(".//{*}item/{*}title").startswith("</title><b>&amp; \ufffd ]]> \ufffd año")
    assert not any("</title><b>" in page for page in files.values())


def test_the_same_input_gives_the_same_zip_from_python_and_the_command(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    question = 'format = 1\n[[question]]\nprompt = "Six and six?"\nsolution = 12\n'
    (tmp_path / "sums.toml").write_text(question)
    unit = 'format = 1\ntitle = "Unit"\n[[item]]\nquiz = "sums.toml"\n'
    (tmp_path / "unit.toml").write_text(unit)
    for words, name, item in (
        (["quiz", "sums.toml"], "sums-scorm.zip", dw.Quiz.load("sums.toml")),
        (["lesson", "block"], "block-scorm.zip", dw.Lesson("block")),
        (["unit.toml"], "unit-scorm.zip", dw.Course.load("unit.toml")),
    ):
        assert main(["export", *words, "--format", "scorm"]) == 0
        ours = item.export("ours.zip", format="scorm")
        assert (tmp_path / name).read_bytes() == ours.read_bytes()
    assert main(["export", "unit.toml", "-o", "bare.zip"]) == 0
    assert (tmp_path / "bare.zip").read_bytes() == ours.read_bytes()
    assert main(["export", "board", "draw", "--format", "scorm"]) != 0


def test_a_quizs_zip_is_still_qti_and_ordinary_pages_know_no_lms(tmp_path):
    assert "imsqti" in members(quiz().export(tmp_path / "a.zip"))["imsmanifest.xml"]
    course().save_site(tmp_path / "site")
    for page in [quiz().save_html(tmp_path / "a.html"), *tmp_path.glob("site/*.html")]:
        assert not any(word in page.read_text("utf-8") for word in ("LMSInit", "briefing"))


def test_a_refused_export_leaves_the_file_as_it_was(tmp_path):
    target = quiz().export(tmp_path / "a.zip", format="scorm")
    before = target.read_bytes()
    cards = [dw.Question(f"What is {n} + 1?", n + 1) for n in range(200)]
    long = dw.Course("Long", [dw.Quiz(cards[:100]), dw.Quiz(cards[100:])])
    for item, path, form, why in (
        (long, target, "scorm", "at most 4,096. Split this into 2"),
        (quiz(), target, "scrom", "scorm"),
        (dw.Lesson("block"), target, "qti", "scorm"),
        (course(), target, "moodle", "scorm"),
        (quiz(), tmp_path / "a.html", "scorm", "must end in .zip"),
    ):
        with pytest.raises(dw.SetupError, match=why):
            item.export(path, format=form)
    assert target.read_bytes() == before
    assert list(tmp_path.iterdir()) == [target]
