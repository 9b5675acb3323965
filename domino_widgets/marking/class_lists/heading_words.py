"""What the words of a table's headings and labels mean, in the languages that are known."""

import re
from enum import Enum, auto
from functools import cache, lru_cache

from .spelling import loose_words


class Holds(Enum):
    WHOLE_NAME = auto()
    FIRST_NAME = auto()
    SURNAME = auto()
    SECOND_SURNAME = auto()
    # "van" or "de", which Dutch lists keep apart.
    PREFIX = auto()
    # A whole name or, beside a column for one part, the other part.
    NAME = auto()
    # A name or a number.
    PUPIL = auto()
    IDENTIFIER = auto()
    # "Student" or "Instructor".
    ROLE = auto()
    SOMETHING_ELSE = auto()


_WORDS = {
    "whole": """full fullname completo complet vollständiger фио піб ονοματεπώνυμο 姓名 学生姓名
        學生姓名 氏名 성명 الكامل מלא""",
    "first name": """firstname givenname forename forenames prénom prénoms vorname vornamen voornaam
        roepnaam förnamn fornavn etunimi imię imiona""",
    "surname": """lastname familyname surname surnames nachname familienname apellido apellidos
        cognom cognoms cognome sobrenome apelido achternaam efternamn efternavn etternavn sukunimi
        nazwisko příjmení soyadı họ фамилия прізвище επώνυμο 姓 姓氏 성""",
    "first": "first given פרטי الأول",
    "last": "last second family famille משפחה العائلة الأخير",
    "later": "2 segundo materno",
    "prefix": "tussenvoegsel",
    "name": """name names nom noms nombre nombres nome naam namn navn nama jméno adı tên имя
        імя όνομα 名 名字 名前 이름 الاسم اسم שם नाम""",
    "pupil": """student students learner learners pupil pupils child childs participant alumno
        alumna alumnos alumnado estudiante estudiantes aluno élève élèves lélève étudiant schüler
        schülerin leerling elev uczeń studente alunno ученик ученика учень 学生 學生 生徒 학생
        الطالب תלמיד התלמיד""",
    "filler": """of the and your what is legal de del du des do y e et i und in a và đệm 1 primer
        paterno christian pila""",
    "identifier": "id number no nr num email mail login username userid matrícula upn",
    "role": "role roles rol rolle rollen ruolo роль",
    "other": """class group section form year grade house gender sex age date birth dob notes note
        comment comments teacher tutor parent guardian phone address status score marks points
        total middle preferred time timestamp clase grupo curso classe groupe klasse gruppe""",
    "summary": """total totals subtotal sum count average mean median maximum minimum date score
        points weight promedio media fecha puntos moyenne gesamt summe durchschnitt datum punkte
        итого всего 合计 合計 平均""",
    "with summary": "possible class grand due max overall range of number students pupils",
    "title": "class list roster register year grade period group form room term clase lista klasse",
}

_STAFF = """instructor teacher editingteacher lecturer professor faculty tutor ta assistant grader
    marker designer builder creator manager administrator admin staff observer auditor guest parent
    profesor profesora docente maestro maestra ayudante asistente gestor administrador observador
    diseñador invitado enseignant enseignante professeur lehrer lehrerin trainer dozent docent"""

# Turkish and Vietnamese headings that, without their marks, are people's names.
_ALSO_PEOPLE = {"adi", "ho", "ten"}


@cache
def words_for(meaning: str) -> frozenset[str]:
    return frozenset(loose_words(_WORDS[meaning]))


@lru_cache(maxsize=4096)
def holds(heading: str) -> Holds | None:
    """What a column with this heading holds. None if the words are not known."""
    # "Apellido(s)" is a name, and "Student #" is not.
    spelled = re.sub(
        r"\(\w{1,2}\)|(?<=[a-z])(?=[A-Z\d])", " ", re.sub("[#№]", " no ", heading[:200])
    )
    words = set(loose_words(spelled))
    if heading.isascii() and words <= _ALSO_PEOPLE:
        return None
    meant = {meaning for meaning in _WORDS if words & words_for(meaning)}
    if "identifier" in meant:
        return Holds.IDENTIFIER
    if "role" in meant:
        return Holds.ROLE
    if "other" in meant:
        return Holds.SOMETHING_ELSE
    # "Ana Student" or "Jo Last" is a person: a heading has no other words.
    if words.difference(*map(words_for, meant - {"summary", "with summary", "title"})):
        return None
    first, last = meant & {"first name", "first"}, meant & {"surname", "last"}
    # "Nom et prénom" is both parts, where "First name" is one.
    both = (first and last) or ("name" in meant and meant & {"first name", "surname"})
    if both or "whole" in meant:
        return Holds.WHOLE_NAME
    if last:
        return Holds.SECOND_SURNAME if "later" in meant else Holds.SURNAME
    if first:
        return Holds.FIRST_NAME
    if "prefix" in meant:
        return Holds.PREFIX
    if "name" in meant:
        return Holds.NAME
    return Holds.PUPIL if "pupil" in meant and not any(map(str.isdigit, words)) else None


def is_staff(role: str) -> bool:
    """Whether a role is known to be that of someone who is not marked."""
    # Canvas has "TeacherEnrollment", and Moodle lists all of a person's roles in one cell.
    words = set(loose_words(role[:200].replace("Enrollment", " ")))
    return not words.isdisjoint(loose_words(_STAFF)) and words.isdisjoint(words_for("pupil"))


def is_summary(text: str) -> bool:
    """Whether it reads like "Total", "Points Possible" or "Class average: 7"."""
    words = {word for word in loose_words(text) if not word.isdigit()}
    return bool(words & words_for("summary")) and not words.difference(
        words_for("summary"), words_for("with summary")
    )


def is_title(text: str) -> bool:
    """Whether it reads like "Class 7B" or "Class list"."""
    words = loose_words(text)
    titling = words_for("title").intersection(words)
    return len(titling) > 1 or (bool(titling) and any(map(str.isdigit, text)))
