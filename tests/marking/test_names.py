import pytest
from hypothesis import given
from hypothesis import strategies as st

from domino_widgets.marking.class_lists.roster import Roster


@pytest.mark.parametrize("typed", ["Zoë Li", " zoë  LI", "Zoe\u0308 Li", "Ｚoë\xa0Li\u200b"])
def test_case_and_what_cannot_be_seen_leave_a_match_exact(typed):
    assert Roster(["Zoe Li", "Zoë Li"]).find(typed) == ("Zoë Li", False, ())


@pytest.mark.parametrize(
    ("sortable", "spoken"),
    [
        ("Ruiz, Ana", "Ana Ruiz"),
        ("RUIZ GIL,Ana María", "ana maría ruiz gil"),
        ("King, Martin, Jr.", "Martin King Jr."),
    ],
)
def test_a_surname_before_a_comma_leaves_a_match_exact(sortable, spoken):
    assert Roster([sortable, "Li, Bo"]).find(spoken) == (sortable, False, ())
    assert Roster([spoken, "Bo Li"]).find(sortable) == (spoken, False, ())


@pytest.mark.parametrize(
    ("listed", "typed"),
    [
        ("Łukasz Żak", "Lukasz Zak"),
        ("Søren Møller", "Soren Moller"),
        ("Đorđe Æsir", "Dorde Aesir"),
        ("İpek Işık", "ipek isik"),
        ("José Gil", "Josè Gil"),
        ("Ọ̀ṣun Adé", "Osun Ade"),
        ("Nguyễn Thị Hà", "Ha Nguyen Thi"),
        ("Nguyễn Hoà", "Nguyễn Hòa"),
        ("Ruiz Ana", "Ana Ruiz"),
        ("Ruiz, Ana", "Ruiz Ana"),
        ("Ana Ruiz", "ruizana"),
        ("Ana María Ruiz-Gil", "ruizgilanamaría"),
        ("Seán O’Neil", "Sean O Neil"),
        ("Seán O'Neil", "O´Neil Sean"),
        ("小明 王", "王小明"),
        ("김 민준", "김민준"),
        ("Пётр Ёлкин", "Петр Елкин"),
        ("Νίκος Παππάς", "ΝΙΚΟΣ ΠΑΠΠΑΣ"),
        ("مُحَمَّد أحمد", "محمد احمد"),
        ("علی کریمی", "علي كريمي"),
        ("דָּוִד כֹּהֵן", "דוד כהן"),
    ],
)
def test_loose_matches(listed, typed):
    assert Roster([listed, "Bo Li"]).find(typed) == (listed, True, ())
    assert Roster([typed, "Bo Li"]).find(listed) == (typed, True, ())


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("राम शर्मा", "मीरा शर्मा"),
        ("मीना", "मोना"),
        ("กิ่ง", "กุ้ง"),
        ("はなこ", "ばなこ"),
        ("Андрей", "Андреи"),
        ("Ѓорѓи", "Горги"),
        ("Иван", "Ivan"),
        ("王小明", "王晓明"),
        ("王小明", "王明小"),
        ("Nguyễn Thị Hà", "Nguyễn Thị Hạ"),
        ("Amy Li", "May Li"),
        ("Pupil 12", "Pupil 21"),
        ("???", "!!!"),
    ],
)
def test_different_people(one, other):
    assert Roster([one]).find(other).name is None
    assert Roster([other]).find(one).name is None
    assert Roster([one, other]).find(other) == (other, False, ())


@pytest.mark.parametrize(
    ("names", "typed"),
    [
        (["Lina", "Li Na"], "Na Li"),
        (["Lê Hà", "Lê Hạ"], "Le Ha"),
        (["ANA GIL", "Ana Gil"], "ana gil"),
        (["Thomas, James", "James, Thomas"], "James Thomas"),
    ],
)
def test_a_name_that_fits_two_goes_to_neither(names, typed):
    roster = Roster([*names, "Bo Wu"])
    assert roster.find(typed) == (None, False, tuple(names))
    assert [roster.find(name) for name in names] == [(name, False, ()) for name in names]


@pytest.mark.parametrize(
    ("typed", "candidates"),
    [
        ("Ana", {"Ana Ruiz", "Ana López"}),
        ("A. Ruiz", {"Ana Ruiz"}),
        ("Ana Ruiz Gil", {"Ana Ruiz"}),
        ("Lopze Ana", {"Ana López"}),
        ("Jan Mueller", {"Jan Müller"}),
        ("小明", {"王小明"}),
        ("Xavier Quinn", set()),
        ("", set()),
    ],
)
def test_a_part_or_a_slip_is_only_suggested(typed, candidates):
    others = [f"Pupil {number}" for number in range(100)]
    finding = Roster([*others, "Ana Ruiz", "Ana López", "Jan Müller", "王小明"]).find(typed)
    assert (finding.name, set(finding.candidates)) == (None, candidates)


NAMES = st.text("abáÁ -王й", min_size=1, max_size=6) | st.text(max_size=6)


@given(st.lists(NAMES, max_size=6), NAMES)
def test_the_order_of_the_list_never_decides_who_is_found(names, typed):
    forwards, backwards = Roster([*names, "Bo"]), Roster(["Bo", *reversed(names)])
    finding = forwards.find(typed)
    assert finding[:2] == backwards.find(typed)[:2]
    assert {finding.name, *finding.candidates} <= {None, *forwards.names}
