"""Exported pages: each in its own languages, and alike in all that is stored."""

import base64
import io
import json
import re
import zipfile
import zlib

import pytest
from support.pseudo import english_in

import domino_widgets as dw
from domino_widgets.cli import main

BOTH = ["en", "es"]
START = dw.position("draw", line="5-4 4-4", hands=["1-5", "1-2 6-6"], seed=1)
WIDGETS = {
    "lesson": lambda **more: dw.Lesson("draw", **more),
    "test": lambda **more: dw.Quiz(
        "draw", 6, seed=1, mode="test", hand_in=True, variants=1, **more
    ),
    "replay": lambda **more: dw.Replay(START.after("1-5"), guess=[1], **more),
    "board": lambda **more: dw.Board("draw", seed=1, **more),
    "practice": lambda **more: dw.Practice("draw/blocked-score", seed=1, **more),
}
# What a page holds for its script, and nobody reads.
MACHINERY = {
    *("address", "asked", "body", "cardKeys", "cardsKey", "engine", "envelope", "faces"),
    *("format1Key", "gameLink", "home", "ink", "key", "module", "number", "plain", "runtime"),
    *("headStart", "setup", "solved", "titleKey", "worker"),
}
STORED = ("answer", "asked", "cardKeys", "cardsKey", "envelope", "format1Key", "key", "setup")


def data_in(html):
    tags = re.findall(r'<script type="application/json" id="(dw-\w+)">(.*?)</script>', html)
    data = {name: json.loads(text) for name, text in tags}
    if isinstance(packed := data.get("dw-data", {}).get("packed"), str):
        data["replay"] = [*map(json.loads, zlib.decompress(base64.b64decode(packed)).splitlines())]
        del data["dw-data"]["packed"]
    return data


def readable(value):
    if isinstance(value, dict):
        return {key: readable(each) for key, each in value.items() if key not in MACHINERY}
    return [*map(readable, value)] if isinstance(value, list) else value


def found_under(value, names):
    """Every value with one of these names, however deep, that is not a word on show."""
    if isinstance(value, dict):
        for key, each in value.items():
            if key != "words":
                yield from [each] if key in names else found_under(each, names)
    elif isinstance(value, list):
        for each in value:
            yield from found_under(each, names)


def left_in_english(html):
    """Scripts fill in what is in braces."""
    data = re.sub(r"\{\w+\}", "", json.dumps(readable(data_in(html))))
    return english_in(html) | english_in(json.loads(data))


def page_of(widget, folder, **languages):
    return widget.save_html(folder / "page.html", **languages).read_text("utf-8")


def files_in(package):
    with zipfile.ZipFile(package) as archive:
        return {name: archive.read(name).decode() for name in archive.namelist()}


def course(**more):
    items = [WIDGETS[kind]() for kind in ("replay", "board", "practice")]
    return dw.Course("1", [dw.Lesson("draw", 2), dw.Quiz("draw", 1, seed=1), *items], **more)


@pytest.mark.parametrize("kind", WIDGETS)
def test_a_page_is_wholly_in_its_widgets_language_and_stores_the_same(kind, pseudo, tmp_path):
    widget = WIDGETS[kind](language=pseudo)
    html, english = page_of(widget, tmp_path), page_of(widget, tmp_path, language="en")
    assert f'<html lang="{pseudo}"' in html
    assert left_in_english(html) == set()
    assert len(left_in_english(english)) > 20
    assert english == page_of(WIDGETS[kind](), tmp_path)
    assert [*found_under(data_in(html), STORED)] == [*found_under(data_in(english), STORED)]


def test_a_course_and_its_package_are_wholly_in_its_language(pseudo, tmp_path):
    ours = course(language=pseudo)
    ours.save_site(tmp_path / "site")
    site = {file.name: file.read_text("utf-8") for file in (tmp_path / "site").glob("*.html")}
    package = files_in(ours.export(tmp_path / "a.zip"))
    english = files_in(ours.export(tmp_path / "b.zip", language="en"))
    assert site.keys() | {"imsmanifest.xml"} == package.keys() == english.keys()
    for name, html in site.items():
        assert left_in_english(html) | left_in_english(package[name]) == set()
        stored = [[*found_under(data_in(each[name]), STORED)] for each in (package, english)]
        assert stored[0] == stored[1]


@pytest.mark.slow
def test_the_site_of_all_games_is_wholly_in_its_language(pseudo, tmp_path):
    assert main(["export", "site", "-o", str(tmp_path), "--language", pseudo]) == 0
    pages = [file.read_text("utf-8") for file in tmp_path.glob("*.html")]
    covers = re.findall('base64,([^"]*)', (tmp_path / "index.html").read_text("utf-8"))
    assert len(covers) == 6 and len(pages) > 20
    assert english_in([base64.b64decode(cover).decode() for cover in covers]) == set()
    assert set().union(*map(left_in_english, pages)) == set()


def test_a_lone_package_has_its_title_in_its_language(tmp_path):
    quiz = dw.Quiz([dw.Question("2 + 2", 4)], title={"en": "Sums", "es": "Sumas"}, language="es")
    files = files_in(quiz.export(tmp_path / "a.zip", "scorm"))
    for name in ("imsmanifest.xml", "index.html", "quiz.html"):
        assert "<title>Sumas</title>" in files[name]


def test_a_page_carries_only_its_own_languages(tmp_path):
    def catalogues(**languages):
        engine = data_in(page_of(dw.Board("fives"), tmp_path, **languages))["dw-data"]["engine"]
        names = zipfile.ZipFile(io.BytesIO(base64.b64decode(engine))).namelist()
        return [name.removesuffix("/LC_MESSAGES/messages.mo") for name in names if "locale" in name]

    assert catalogues() == []
    assert catalogues(languages=BOTH) == [
        "domino_widgets/games/fives/locale/es",
        "domino_widgets/locale/es",
    ]
    lesson = dw.Lesson("draw")
    english, both = page_of(lesson, tmp_path), page_of(lesson, tmp_path, languages=BOTH)
    assert "Siguiente" in both and "Siguiente" not in english and "dw-languages" not in english
    assert len(both.encode()) < 300_000


def test_a_courses_items_keep_their_languages_unless_it_has_one(tmp_path):
    def spoken(course, **languages):
        course.save_site(tmp_path, **languages)
        pages = [(tmp_path / f"{name}.html").read_text("utf-8") for name in ("index", "a", "b")]
        return " ".join(re.search('<html lang="(.*?)"', page)[1] for page in pages)

    spanish, card = {"item": dw.Lesson("draw", 1, language="es"), "id": "a"}, dw.Note("1")
    mixed = [spanish, {"item": dw.Lesson("draw", 2), "id": "b"}]
    assert spoken(dw.Course("1", mixed)) == "en es en"
    assert spoken(dw.Course("1", mixed, language="en")) == "en en en"
    assert spoken(dw.Course("1", mixed, language="en"), languages=["es", "en"]) == "es es es"
    assert spoken(dw.Course("1", [spanish, {"item": card, "id": "b"}])) == "es es es"


def test_a_courses_file_and_the_command_line_take_languages(tmp_path):
    file, site = tmp_path / "unit.toml", tmp_path / "site"
    file.write_text(
        'format = 1\nlanguage = "es"\ntitle = {en = "Sums <i>", es = "Sumas <i>"}\n'
        '[[item]]\nnote = "1"\ndescription = {en = "*Read*", es = "*Lee*"}\n'
    )
    assert main(["export", str(file), "-o", str(site)]) == 0
    contents = (site / "index.html").read_text("utf-8")
    assert "<title>Sumas &lt;i&gt;</title>" in contents and "<em>Lee</em>" in contents
    assert "Sums" not in contents
    assert main(["export", str(file), "-o", str(site), "--languages", "en,es"]) == 0
    contents = (site / "index.html").read_text("utf-8")
    offered = data_in(contents)["dw-languages"]["offered"]
    assert [each["name"] for each in offered] == ["English", "Español"]
    assert "<i>" not in contents
    page = tmp_path / "page.html"
    assert main(["export", "board", "draw", "-o", str(page), "--language", "es"]) == 0
    assert "<title>Con robo</title>" in page.read_text("utf-8")


def test_repeats_are_dropped_and_language_goes_first(tmp_path):
    lesson = dw.Lesson("draw", 1)
    tidy = page_of(lesson, tmp_path, languages=["es", "en"])
    assert page_of(lesson, tmp_path, languages=["ES", "en", "es-MX"]) == tidy
    assert page_of(lesson, tmp_path, language="es", languages=BOTH) == tidy


@pytest.mark.parametrize(
    ("given", "cause"),
    [(["en", "xx"], "xx.*en, es"), ([], "as a list"), ("en,es", "as a list"), ([None], "None")],
)
def test_bad_languages_are_refused_before_any_file_is_touched(given, cause, tmp_path):
    quiz = dw.Quiz([dw.Question("2 + 2", 4)])
    ours = dw.Course("1", [quiz])
    exports = (quiz.save_html, quiz.export, dw.Board().save_html, ours.save_site, ours.export)
    for export in exports:
        with pytest.raises(dw.DominoError, match=cause):
            export(tmp_path / "new" / "a.zip", languages=given)
    with pytest.raises(dw.DominoError, match="Export a file for each"):
        quiz.export(tmp_path / "a.xml", languages=BOTH)
    assert not [*tmp_path.iterdir()]
