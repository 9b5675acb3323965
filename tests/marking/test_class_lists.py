import pytest
from hypothesis import given
from hypothesis import strategies as st
from support.carriers import workbook, zipped

from domino_widgets.core.errors import SetupError
from domino_widgets.marking.class_lists.roster import Roster

BOTH = ["Ana Ruiz", "Bo Li"]
SORTABLE = ["Ruiz, Ana", "Li, Bo"]
CANVAS = (
    "Student,ID,SIS User ID,SIS Login ID,Section,Week 1 (77)|,,,,,Manual Posting|"
    '"    Points Possible",,,,,8|"Ruiz, Ana",17,S17,aruiz,Maths,|"Li, Bo",18,S18,bli,Maths,|'
    '"Student, Test",19,,4c96f8dbf950,Maths,'
)


@pytest.fixture
def roster(tmp_path):
    def reading(content, **options):
        """In text, | ends a row."""
        data = content.replace("|", "\r\n").encode() if isinstance(content, str) else content
        (tmp_path / "class").write_bytes(data)
        return Roster(tmp_path / "class", **options)

    return reading


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("Ana Ruiz|Bo Li", BOTH),
        ("Class 7B|Ana Ruiz||Bo Li", BOTH),
        ("1,Ana,Ruiz,a@example.org|2,Bo,Li,b@example.org", BOTH),
        ("Nombre,Apellido(s)|Ana,Ruiz|Bo,Li", BOTH),
        ("Surname,Forename(s)|Ruiz,Ana|Li,Bo", BOTH),
        ("Nom;Prénom|Ruiz;Ana|Li;Bo", BOTH),
        ("Фамилия;Имя|Ruiz;Ana|Li;Bo", BOTH),
        ("Legal surname,Legal forename,Preferred name|Ruiz,Ana,Annie|Li,Bo,Bob", BOTH),
        ("Student #,Student Name|17,Ana Ruiz|18,Bo Li", BOTH),
        ("Student,Name|S17,Ana Ruiz|S18,Bo Li", BOTH),
        ("Parent name,Pupil's name|Eva Gil,Ana Ruiz|Al Li,Bo Li", BOTH),
        ("Name,First name|Ana Ruiz,Ana|Bo Li,Bob", BOTH),
        ("Apellido 1;Apellido 2;Nombre|Gil;Gil;Ana|Li;;Bo", ["Ana Gil Gil", "Bo Li"]),
        ("Segundo apellido,Primer apellido,Nombre|Paz,Gil,Ana", ["Ana Gil Paz"]),
        ("Voornaam;Tussenvoegsel;Achternaam|Jan;de;Wit|Bo;;Li", ["Jan de Wit", "Bo Li"]),
        ("Apellidos y nombre;Grupo|Ruiz, Ana;7|Li, Bo;7", SORTABLE),
        ("Name|Ruiz, Ana|Li, Bo", SORTABLE),
        ("学号,姓名|1,王小明|2,李娜", ["王小明", "李娜"]),
        ("Students,|Name:,Ms Gil|,|First name,Last name|Ana,Ruiz|Bo,Li", BOTH),
        ("Name,Quiz|Date,5/1/26|Points,8|Ana Ruiz,|Bo Li,|Class average,0|Total: 2,", BOTH),
        ("No,Name|1,Ana Ruiz|No,Name|2,Bo Li|Total,2", BOTH),
        ("First name,Last name,ID number,Email address|Ana,Ruiz,,a@x.org|Bo,Li,,b@x.org", BOTH),
        ("Identifier,Full name,Status|Participant 1,Ana Ruiz,|Participant 2,Bo Li,", BOTH),
        (CANVAS, SORTABLE),
        ("LastName,FirstName,ID|Points Possible,,|Ruiz,Ana,1|Li,Bo,2|Student,Test,3", BOTH),
        ("Name,Rol,Equipo|Ana Ruiz,Student,Group A|Bo Li,Student,Group B", BOTH),
        ("Ho,Anna|Mark,Gil", ["Ho Anna", "Mark Gil"]),
        ("Adi|Christian|Min", ["Adi", "Christian", "Min"]),
        ("Họ,Tên|Lê,Hà", ["Hà Lê"]),
        ("Name|Ana Ruiz\0\0|Bo Li||2 pupils|Teacher: Ms Gil|Printed 5/1/26", BOTH),
        ("Name|Bo Li|Bo Li 2", ["Bo Li", "Bo Li 2"]),
        ("Name|Bo Li|Bo Li", ["Bo Li", "Bo Li"]),
        ("Student|101|102", ["101", "102"]),
    ],
)
def test_lists_as_schools_have_them(roster, text, names):
    assert roster(text).names == names


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("Name,Email|Ana,a@x.org|Total,t@x.org", "Total"),
        ("Name,ID|Date,1001|Ana,1002", "Date"),
        ("Name|Ana|Max", "Max"),
        ("Name|Ana|Date|Bo", "Date"),
        ("First name,Last name|Masamune,Date|Ana,Ruiz", "Masamune Date"),
        ("Name|Ana|Student", "Student"),
        ("Ana Student|Jo Last", "Ana Student"),
    ],
)
def test_a_pupil_whose_name_reads_like_a_label_is_kept(roster, text, name):
    listed = roster(text)
    assert name in listed.names and len(listed.names) >= 2 and not listed.left_out


@pytest.mark.parametrize(
    ("heading", "pupil", "staff"),
    [
        ("Role", "Student", "Instructor"),
        ("Role", "Guest Student", "Teaching Assistant"),
        ("Roles", '"Student, Teacher"', '"Non-editing teacher, Manager"'),
        ("Course role", "StudentEnrollment", "TaEnrollment"),
        ("Rol", "Estudiante", "Profesor sin permiso de edición"),
        ("Role", "Scribe", "Observer"),
    ],
)
def test_staff_are_passed_over(roster, heading, pupil, staff):
    listed = roster(f"Name,{heading},Email|Ana Ruiz,{pupil},|Gil,{staff},g@x.org|Bo Li,,")
    assert (listed.names, listed.left_out) == (BOTH, ("Gil",))


def test_what_is_left_out_is_told(roster):
    assert roster(CANVAS).left_out == ("Points Possible", "Student, Test")


@pytest.mark.parametrize(
    ("text", "named", "columns"),
    [
        ("Kutsumanimi,Suku,Luokka|Ana,Ruiz,7|Bo,Li,7", "'Suku'", ["kutsumanimi", "Suku"]),
        ("Nombre,Ap. Pat.|Ana,Ruiz|Bo,Li", "'Ap. Pat.'", ["Nombre", "Ap. Pat."]),
        ("Surname,Preferred name|Ruiz,Ana|Li,Bo", "'Surname'", ["Preferred name", "Surname"]),
        ("Student,Who|S1,Ana Ruiz|S2,Bo Li", "'Who'", "Who"),
        ("Teacher,Child in class|Ms Gil,Ana Ruiz|Ms Gil,Bo Li", "'Teacher'", [2]),
        ("Name,Name|Eva Gil,Ana Ruiz|Al Li,Bo Li", "'Name', 'Name'", 2),
        ("Ana Ruiz,Eva Gil|Bo Li,Al Li", "'Eva Gil'", ["1"]),
        ("Ana Ruiz,F|Bo Li,M", "'F'", [1]),
        ("Ana,Ruiz,Blue|Bo,Li,Red", "'Blue'", (1, 2)),
    ],
)
def test_a_list_in_doubt_is_refused_until_its_columns_are_given(roster, text, named, columns):
    with pytest.raises(SetupError, match="name_columns=") as refusal:
        roster(text)
    assert named in str(refusal.value)
    assert roster(text, name_columns=columns).names == BOTH


@pytest.mark.parametrize(
    ("content", "options", "message"),
    [
        ("Ana|Student|Bo", {}, "Row 2 may be the headings or a pupil"),
        ('Name,Notes|Ana,"new|Bo,', {}, 'Row 2 has a " that is never closed'),
        ("Full name,Class|Ruiz, Ana,7|Li, Bo,7", {}, "Part of each name may be missing"),
        ("Name,Group", {}, "no names"),
        ("", {}, "no names"),
        (b"\xd0\xcf\x11\xe0", {}, "Save it as .xlsx"),
        (zipped({"content.xml": ""}), {}, "Save it as .xlsx"),
        ("Name|Ana", {"name_columns": ["Nmae"]}, "no column 'Nmae'. Row 1 has 'Name'"),
        ("Name|Ana", {"name_columns": [2]}, "no column '2'"),
        ("Name,Name|Ana,Bo", {"name_columns": ["Name"]}, "give numbers"),
        (b"Name\nZo\xeb", {"encoding": "ascii"}, "not ascii text"),
        *(
            ("Name|Ana", {"name_columns": bad}, "name_columns is a list")
            for bad in ([], [""], [0], [True], [None], ["a", "A"], {"Name"})
        ),
        *(("Name|Ana", {"encoding": bad}, "encoding is a name") for bad in ("x", "hex", "", 1251)),
    ],
    ids=lambda value: "file" if isinstance(value, bytes) else None,
)
def test_refusals_name_the_cause(roster, content, options, message):
    with pytest.raises(SetupError, match=message):
        roster(content, **options)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252", "mac-roman"])
def test_excels_own_encodings_need_no_option(roster, encoding):
    text = "Name\rZoë Muñoz\r" if encoding == "mac-roman" else "Name\r\nZoë Muñoz\r\n"
    assert roster(text.encode(encoding)).names == ["Zoë Muñoz"]


def test_the_advice_names_the_columns_and_any_doubtful_encoding(roster):
    text = "Last name;First name\nПетров;Иван"
    advice = roster(text.encode("cp1251")).advice
    assert all(part in advice for part in ("'First name' and 'Last", "name_columns=", "encoding="))
    assert "encoding=" not in roster(text).advice
    for encoding in ("cp1251", "utf-8"):
        assert roster(text.encode(encoding), encoding="cp1251").names == ["Иван Петров"]


def test_a_workbooks_sheets(roster):
    first = [["Class 7A"], [], [None, "Name", "Mark"], [None, "Ana Ruiz", 3], [], [None, "Bo Li"]]
    second = [["Name", "Mark"], ["Bo Li"], ["Cy Wu"], ["Di Ng"]]
    staff = [["Staff no", "Name"], [1, "Eva Gil"]]
    assert roster(workbook(Notes=[["Bring dominoes"]], A=first)).names == BOTH
    assert roster(workbook(A=first, Staff=staff, hidden=["Staff"])).names == BOTH
    assert roster(workbook(Autumn=first, Spring=[*first, [None, "Cy"]])).names == [*BOTH, "Cy"]
    assert roster(workbook(A=first, B=second)).names == [*BOTH, "Bo Li", "Cy Wu", "Di Ng"]
    with pytest.raises(SetupError, match="'A' and 'Staff' list different people"):
        roster(workbook(A=first, Staff=staff))


def test_a_list_in_python_is_taken_as_it_is():
    assert Roster(iter([" Total ", "", "Bo  Li", "Bo Li"])).names == ["Total", "Bo Li", "Bo Li"]
    for bad, options in [(7, {}), ([7], {}), ([" "], {}), (["Bo"], {"name_columns": ["Name"]})]:
        with pytest.raises(SetupError, match=r"roster|class list"):
            Roster(bad, **options)


CELLS = st.sampled_from(["", "Name", "Surname", "First", "Student", "ID", "Total", "Ana", "7", '"'])


@given(
    st.lists(st.lists(CELLS | st.text(max_size=4), max_size=4), max_size=5),
    st.sampled_from([None, [1], ["Name"], [2, 1]]),
)
def test_any_table_gives_names_or_a_refusal(tmp_path_factory, rows, columns):
    file = tmp_path_factory.getbasetemp() / "any.csv"
    file.write_bytes("\n".join(map(",".join, rows)).encode())
    try:
        listed = Roster(file, name_columns=columns)
    except SetupError as error:
        assert "any.csv" in str(error) or "no names" in str(error)
    else:
        assert [listed.find(name).name for name in listed.names] == listed.names
