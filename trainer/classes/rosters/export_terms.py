"""What the exports of Canvas, Moodle, Google Classroom and Teams call things, in the common languages."""

# English throughout: these words are looked for in uploaded files, whatever the language of the page.

from trainer.spreadsheets import Column


def _words(text: str) -> tuple[str, ...]:
    return tuple(text.split(", "))


_NAME = _words(
    "names, full name, real name, display name, student, students, student name, trainee, learner name, "
    "participant name, name and surname, nom complet, nom et prénom, prénom nom, nom prénom, "
    "vollständiger name, vorname nachname, nombre completo, nombre y apellidos, apellidos y nombre, "
    "nombre apellidos, nome completo, nome e cognome, cognome e nome, naam, volledige naam, imię i nazwisko, "
    "nazwisko i imię, celé jméno, név, teljes név, namn, navn, nimi, ad soyad, adı soyadı, tam ad, фио, "
    "полное имя, фамилия имя, имя фамилия, фамилия имя отчество, піб, повне ім'я, ονοματεπώνυμο, "
    "الاسم الكامل, שם מלא, họ và tên, nama, nama lengkap, 姓名, 全名, 氏名, 名前, フルネーム, 성명, 전체 이름"
)
_FIRST = _words(
    "first, given name, given names, forename, prénom, vorname, nombre, nombres, nome, primeiro nome, "
    "nome próprio, voornaam, imię, jméno, křestní jméno, keresztnév, förnamn, fornavn, etunimi, prenume, "
    "adı, имя, ім'я, όνομα, الاسم, الاسم الأول, שם פרטי, tên, nama depan, 名, 名字, 이름"
)
_MIDDLE = _words("middle, middle names, tussenvoegsel, отчество, по батькові")
_LAST = _words(
    "last, surname, family name, nom, nom de famille, nachname, familienname, apellido, apellidos, "
    "primer apellido, apellido paterno, sobrenome, apelido, último nome, cognome, achternaam, nazwisko, "
    "příjmení, vezetéknév, efternamn, efternavn, etternavn, sukunimi, nume, soyad, soyadı, фамилия, "
    "прізвище, επώνυμο, επίθετο, اسم العائلة, الاسم الأخير, שם משפחה, họ, nama belakang, 姓, 姓氏, 성"
)
_EMAIL = _words(
    "email address, mail, courriel, adresse de courriel, adresse e-mail, adresse de messagerie, "
    "e-mail-adresse, correo, correo electrónico, dirección de correo, dirección de correo electrónico, "
    "endereço de e-mail, indirizzo email, posta elettronica, e-mailadres, adres e-mail, e-post, "
    "e-postadress, e-posta, e-posta adresi, почта, электронная почта, адрес электронной почты, "
    "електронна пошта, البريد الإلكتروني, 电子邮件, 电子邮件地址, 電子郵件, メール, "
    "メールアドレス, 이메일, 이메일 주소"
)
_NUMBER = _words(
    "id number, student id, student no, student id number, sis user id, sis id, registration number, "
    "matriculation number, employee number, employee id, staff number, numéro d'identification, "
    "numéro d'étudiant, numéro étudiant, id-nummer, matrikelnummer, número de id, número de identificação, "
    "matrícula, codice identificativo, matricola, studentnummer, numer indeksu, индивидуальный номер, "
    "номер студента, номер студенческого билета, табельный номер, 学号, 学籍番号, 학번"
)
_ROLE = _words("roles, rolle, rol, função, ruolo, rola, роль, 角色, 役割, ロール, 역할")
_EVENT = _words(
    "timestamp, join time, horodatage, heure d'arrivée, zeitstempel, beitrittszeit, marca de tiempo, "
    "hora de unión, data e hora, data e ora, tijdstempel, znacznik czasu, метка времени, "
    "时间戳, タイムスタンプ"
)

NAME_COLUMNS = [
    Column("name", _NAME, surnames=("student",)),
    Column("first name", _FIRST, surnames=("first", "nome", "adı")),
    Column("middle name", _MIDDLE, surnames=("middle",)),
    Column("last name", _LAST, surnames=("last", "nom", "họ", "성")),
    Column("second last name", ("segundo apellido", "apellido materno")),
]
COLUMNS = [
    *NAME_COLUMNS,
    # These five tell a repeat from a namesake.
    Column("email", _EMAIL, aside=True),
    Column("student number", _NUMBER, aside=True),
    Column("id", aside=True),
    Column("username", ("participant id",), aside=True),
    Column("sis login id", aside=True),
    Column("role", _ROLE, aside=True),
    # An attendance list with this column has a row for each time that someone came or went.
    Column("event", _EVENT, aside=True),
]

# Rows that a gradebook has beside its students. The order of the words does not matter.
NOT_STUDENTS = _words(
    "points possible, points, date, due date, total, totals, average, class average, overall average, "
    "group average, test student, étudiant test, élève test, moyenne, moyenne générale, "
    "moyenne de la classe, datum, punkte, durchschnitt, "
    "gesamtdurchschnitt, testteilnehmer, teststudent, fecha, puntos, promedio, "
    "promedio general, estudiante de prueba, alumno de prueba, data, pontos, média, média geral, "
    "aluno de teste, aluno teste, punti, studente di prova, дата, баллы, общее среднее, тестовый студент"
)
TEACHING_ROLES = _words(
    "organizer, organiser, co-organizer, co-organiser, teacher, non-editing teacher, instructor, ta, "
    "organisateur, enseignant, organisator, trainer/in, organizador, profesor, professor, organizzatore, "
    "docente, organizator, организатор, преподаватель, 组织者, 召集人, 開催者, 이끌이"
)
# Teams puts one in brackets after a name.
TAGS = _words(
    "guest, external, unverified, invité, externe, non vérifié, gast, extern, nicht überprüft, invitado, "
    "externo, no comprobado, convidado, não verificado, ospite, esterno, gość, гость, 来宾, ゲスト, 外部"
)
