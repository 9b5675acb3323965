"""QTI 1.2 in a zip, as Canvas imports it. Canvas strips inline pictures, so they are files."""

import zlib
from collections.abc import Sequence
from fractions import Fraction
from html import escape
from xml.etree.ElementTree import Element

from ...cards.exact import as_decimal
from ...core.languages import ENGLISH, language_in_force, language_tag
from ...core.phrases import Phrasebook, said
from ...storage.files import zipped
from .decimals import canvas_instruction, canvas_span
from .items import Item
from .markup import element, with_language, xml_text

say = Phrasebook(__file__)

_TYPES = {
    "number": "numerical_question",
    "one": "multiple_choice_question",
    "many": "multiple_answers_question",
    "note": "text_only_question",
}


def qti_package(title: str, items: Sequence[Item]) -> bytes:
    # Canvas overwrites what it has already imported under the same identifiers.
    quiz = f"dominoes_{zlib.crc32(ascii((title, [*map(_told_apart, items)])).encode()):08x}"
    named = {f"{quiz}_{number}": item for number, item in enumerate(items, 1)}
    section = element("section", *(_item(*pair) for pair in named.items()), ident="root_section")
    assessment = element("assessment", section, ident=quiz, title=title)
    if language_in_force() != ENGLISH:
        assessment.set("xml:lang", language_tag(language_in_force()))
    questions = element(
        "questestinterop", assessment, xmlns="http://www.imsglobal.org/xsd/ims_qtiasiv1p2"
    )
    pictures = {f"images/{name}.svg": item.picture for name, item in named.items() if item.picture}
    files = {f"{quiz}/{quiz}.xml": xml_text(questions), **pictures}
    return zipped({"imsmanifest.xml": _manifest(quiz, list(files)), **files})


def _told_apart(item: Item) -> object:
    """All that is exported of it, and nothing that changes from run to run."""
    return item._replace(fractions=None), item.fractions and item.fractions.bands


def _manifest(quiz: str, files: list[str]) -> str:
    questions, *pictures = (element("file", href=name) for name in files)
    resources = [element("resource", questions, identifier=quiz, type="imsqti_xmlv1p2")]
    resources += [
        element("resource", file, identifier=f"{quiz}_image{n}", type="webcontent", **file.attrib)
        for n, file in enumerate(pictures, 1)
    ]
    schema = element("schema", "IMS Content"), element("schemaversion", "1.1.3")
    parts = element("metadata", *schema), element("organizations"), element("resources", *resources)
    namespace = "http://www.imsglobal.org/xsd/imsccv1p1/imscp_v1p1"
    return xml_text(element("manifest", *parts, identifier=f"{quiz}_manifest", xmlns=namespace))


def _material(html: str) -> Element:
    return element("material", element("mattext", with_language(html), texttype="text/html"))


def _item(name: str, item: Item) -> Element:
    points = "0" if item.kind == "note" else "1"
    fields = (
        element("qtimetadatafield", element("fieldlabel", label), element("fieldentry", entry))
        for label, entry in (("question_type", _TYPES[item.kind]), ("points_possible", points))
    )
    prompt = item.instructed(canvas_instruction)
    if item.picture:
        source = f"%24IMS-CC-FILEBASE%24/images/{name}.svg"
        prompt += f'<p><img src="{source}" alt="{escape(item.description)}"></p>'
    metadata = element("itemmetadata", element("qtimetadata", *fields))
    if item.kind == "note":
        shown = element("presentation", _material(prompt))
        return element("item", metadata, shown, ident=name, title=item.name)
    labels = [f"{name}_{number}" for number in range(len(item.options))]
    feedback = {"general": item.explanation, "general_incorrect": item.otherwise}
    options = item.options
    if item.kind == "number":
        options, wrong = options[:1], options[1:]
        for each in wrong:
            opening = said(say("If you answered {answer}:", answer=each.answer))
            feedback["general_incorrect"] += f"<p><b>{opening}</b></p>{each.feedback}"
    feedback |= {label: option.feedback for label, option in zip(labels, options, strict=False)}
    return element(
        "item",
        metadata,
        element("presentation", _material(prompt), _response(item, labels)),
        _processing(item, labels),
        *(
            element("itemfeedback", element("flow_mat", _material(html)), ident=f"{label}_fb")
            for label, html in feedback.items()
            if html
        ),
        ident=name,
        title=item.name,
    )


def _response(item: Item, labels: list[str]) -> Element:
    if item.kind == "number":
        box = element("render_fib", element("response_label", ident="answer1"), fibtype="Decimal")
        return element("response_str", box, ident="response1", rcardinality="Single")
    choices = (
        element("response_label", _material(option.answer), ident=label)
        for label, option in zip(labels, item.options, strict=True)
    )
    how_many = "Single" if item.kind == "one" else "Multiple"
    listing = element("render_choice", *choices)
    return element("response_lid", listing, ident="response1", rcardinality=how_many)


def _processing(item: Item, labels: list[str]) -> Element:
    def given(index: int) -> Element:
        return element("varequal", labels[index], respident="response1")

    def compared(test: str, value: Fraction) -> Element:
        return element(test, as_decimal(value), respident="response1")

    def shows(label: str) -> Element:
        return element("displayfeedback", feedbacktype="Response", linkrefid=f"{label}_fb")

    def rule(test: Element, *then: Element, go_on: str = "Yes") -> Element:
        return element("respcondition", element("conditionvar", test), *then, continue_=go_on)

    score = element("decvar", maxvalue="100", minvalue="0", varname="SCORE", vartype="Decimal")
    full_marks = element("setvar", "100", action="Set", varname="SCORE")
    rules = [rule(element("other"), shows("general"))]
    if item.kind == "number":
        # Canvas takes every number that a rule names for a right one, so wrong ones have none.
        span = canvas_span(item.options[0].answer, item.fractions)
        within = element("and", *map(compared, ("vargte", "varlte"), span.ends))
        near = element("or", compared("varequal", span.middle), within)
        rules.append(rule(near, full_marks, shows(labels[0]), go_on="No"))
    else:
        rules += [rule(given(index), shows(label)) for index, label in enumerate(labels)]
        wanted = [
            given(index) if option.correct else element("not", given(index))
            for index, option in enumerate(item.options)
            if option.correct or item.kind == "many"
        ]
        right = element("and", *wanted) if item.kind == "many" else wanted[0]
        rules.append(rule(right, full_marks, go_on="No"))
    if item.otherwise:
        rules.append(rule(element("other"), shows("general_incorrect")))
    return element("resprocessing", element("outcomes", score), *rules)
