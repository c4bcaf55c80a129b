import io
from random import Random

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.core.management import CommandError, call_command
from openpyxl import load_workbook

from tests.practice.steps import soup
from tests.quizzes.factories import ItemFactory, QuizSetFactory
from tests.quizzes.steps import SETS, SPLIT, contents, sheet_of, words
from trainer.drills.house import DEFAULT_HOUSE
from trainer.quizzes.cells import cells_of
from trainer.quizzes.dealing import hands_of
from trainer.quizzes.forms import QuizSetForm
from trainer.quizzes.models import QuizSet
from trainer.quizzes.starters import install_starters

HEADER = "game,question,board,hand 1,hand 2,note,answer\n"
ROW = "holdem,winner,As Ad 9h 9c Ks,Qh Jd,4c 3d,{},{}\n"
CLEAN = HEADER + ROW.format("Très égal", "split")


def upload(client, content):
    data = content.encode() if isinstance(content, str) else content
    return client.post(f"{SETS}import/", {"file": SimpleUploadedFile("Monday.csv", data)})


def confirm(client, preview, **changes):
    fields = {name: soup(preview).find("input", {"name": name})["value"] for name in ("read", "title")}
    return client.post(f"{SETS}import/", fields | changes)


def run(tmp_path, content, *options):
    (path := tmp_path / "set.csv").write_text(content, encoding="utf-8")
    out = io.StringIO()
    call_command("import_quiz_set", str(path), *options, stdout=out, stderr=out)
    return out.getvalue()


@pytest.mark.parametrize(
    "content",
    [
        CLEAN.encode("utf-8-sig"),
        CLEAN.replace(",", ";").encode("cp1252"),
        CLEAN.replace(",", "\t").encode("utf-16"),
        f"Monday's quiz\n\n{CLEAN}\n,,,\n",
        "NOTES,Seat 2,Seat 1,Community cards,Game\nTrès égal,4♣3♦,Q♥ J♦,A♠ A♦ 9♥ 9♣ K♠,Texas Hold’em",
        "Game,Question,Flop,Turn,River,Player,Dealer,Note\n"
        "NLHE,Who wins?,As Ad 9h,9c,Ks,qh jd,4c 3d,Très égal",
    ],
)
def test_files_as_people_save_them_read_the_same(content):
    sheet = sheet_of(content)
    assert (sheet.problems, sheet.doubts) == ([], [])
    assert [cells_of(item) for item in sheet.items] == [SPLIT | {"note": "Très égal"}]


def test_an_answer_is_reported_where_it_differs_or_cannot_be_read():
    sheet = sheet_of(HEADER + "".join(ROW.format("", answer) for answer in ("1 and 2", "Hand 1", "Ann")))
    differs, unread = sheet.doubts
    assert differs.startswith(
        'row 3: answer: The file says "Hand 1", but the cards give "Seats 1 and 2 split'
    )
    assert unread.startswith('row 4: answer: "Ann" could not be checked.')


def test_a_missing_stake_is_filled_in_and_reported():
    sheet = sheet_of("game,question,hand 1\nrussian,bonus,Td 7c 9s Jh 8c")
    assert (sheet.entries[0].answer, sheet.doubts) == (
        "250",
        ["row 2: stake: It is empty, so the stake is 10."],
    )


def test_another_heading_serves_only_where_the_file_lacks_the_column():
    sheet = sheet_of("Game,Type,Cards,Bet,Pot,Note,Remarks\nrussian,bonus,Td 7c 9s Jh 8c,15,,,checked by Ann")
    assert [(item.kind, item.stake, item.note) for item in sheet.items] == [("bonus", 15, "")]
    assert sheet.doubts == ['The column "remarks" was left out, since the file also has "note".']


def test_the_row_that_passes_a_limit_is_named():
    (problem,) = sheet_of("game,question,count\n" + "holdem,winner,90\n" * 5).problems
    assert problem.startswith("row 4: count: A quiz's recipes may deal 200 hands")


def test_bad_settings_are_named():
    text = "game,question,count,set pass mark,set shuffle,set title\n"
    text += "stud,winner,1,120%,maybe,A\nstud,winner,1,,,B"
    assert sorted(problem.split(": ")[:2] for problem in sheet_of(text).problems) == [
        ["row 2", "set pass mark"],
        ["row 2", "set shuffle"],
        ["row 3", "set title"],
    ]


@pytest.mark.slow
@pytest.mark.parametrize("extension", ["csv", "xlsx"])
def test_export_then_import_gives_the_same_set(admin, extension):
    install_starters()
    awkward = QuizSetFactory(title="=1+1", description="-Two\nlines; “quoted”", pass_mark=50)
    for note in ("=SUM(A1)", "@ann", "+1", "-", "'=x", 'a "b", c\nd', "007", "none"):
        ItemFactory(quiz_set=awkward, note=note)
    ItemFactory(quiz_set=awkward, game="ultimate-holdem", kind="settle", stake=1500, raised=3)
    ItemFactory(quiz_set=awkward, recipe=True, seats=5, level=3, trap="sixth-card")
    QuizSetFactory(title="Empty")
    for original in list(QuizSet.objects.all()):
        preview = upload(admin, admin.get(f"{SETS}{original.pk}/export.{extension}").content)
        assert "to check" not in words(preview)
        confirm(admin, preview)
        twin = QuizSet.objects.last()
        assert twin != original
        assert contents(twin) == contents(original)
        assert all(getattr(twin, name) == getattr(original, name) for name in QuizSetForm.Meta.fields)


def test_an_exported_note_is_never_a_formula(admin):
    export = f"{SETS}{ItemFactory(note='=1+1').quiz_set_id}/export"
    assert b",'=1+1," in admin.get(f"{export}.csv").content
    note = load_workbook(io.BytesIO(admin.get(f"{export}.xlsx").content)).active["F2"]
    assert (note.value, note.data_type) == ("=1+1", "s")
    assert admin.get(f"{export}.pdf").status_code == 404


@pytest.mark.parametrize("extension", ["csv", "xlsx"])
def test_the_template_imports_as_it_is(instructor, extension):
    preview = upload(instructor, instructor.get(f"{SETS}template.{extension}").content)
    assert "to check" not in words(preview)
    confirm(instructor, preview)
    assert len(hands_of(instructor.user.quiz_sets.get(), DEFAULT_HOUSE, Random(0))) == 15


def test_nothing_is_saved_until_the_preview_is_confirmed_and_then_only_once(admin):
    preview = upload(admin, CLEAN)
    assert "Très égal" in words(preview)
    assert "is required" in words(confirm(admin, preview, title=" "))
    assert confirm(admin, preview, read="stale").url == f"{SETS}import/"
    assert not QuizSet.objects.exists()
    assert confirm(admin, preview).url == confirm(admin, preview).url
    assert QuizSet.objects.values_list("title", "state", "author").get() == ("Monday", "draft", admin.user.pk)


@pytest.mark.parametrize(
    ("content", "said"),
    [
        (CLEAN + "canasta,winner\n", "row 3: game:"),
        (b"%PDF-1.4", "is a PDF"),
        (b"", "empty"),
        (HEADER + ROW.format("", "") * 2001, "more than 2,000 rows"),
    ],
    ids=["row", "pdf", "empty", "long"],
)
def test_a_bad_file_gets_its_reason_and_no_preview(admin, content, said):
    response = upload(admin, content)
    assert said in words(response)
    assert not soup(response).find("input", {"name": "read"})


@pytest.mark.slow
def test_the_longest_set_imports_opens_and_saves(admin, django_assert_max_num_queries):
    url = confirm(admin, upload(admin, HEADER + ROW.format("", "") * 2000)).url
    with django_assert_max_num_queries(15):
        assert "2,000 items" in words(admin.get(f"{url}?page=80"))
    admin.post(url, {"title": "Long", "feedback": "each", "then": "published"})
    quiz_set = QuizSet.objects.published().get(title="Long")
    refusal = admin.post(
        f"{SETS}{quiz_set.pk}/items/{quiz_set.items.first().pk}/arrange/", {"then": "duplicate"}
    )
    assert "may have 2,000 hands" in words(admin.get(refusal.url))
    assert quiz_set.items.count() == 2000


def test_a_dry_run_prints_each_item_and_saves_nothing(db, tmp_path):
    assert run(tmp_path, CLEAN, "--title", "T", "--dry-run").splitlines() == [
        "1. game: holdem; question: winner; board: As Ad 9h 9c Ks; hand 1: Qh Jd; hand 2: 4c 3d",
        "   answer: Seats 1 and 2 split",
        "   note: Très égal",
        'Read "T": 1 item, 1 hand. This was a dry run, so nothing was saved.',
    ]
    assert not QuizSet.objects.exists()


def test_the_command_imports_a_draft_unless_told_to_publish(db, tmp_path):
    run(tmp_path, CLEAN, "--title", "T")
    run(tmp_path, CLEAN, "--publish")
    assert list(QuizSet.objects.values_list("title", "state")) == [("T", "draft"), ("set", "published")]


def test_the_command_lists_every_problem_and_imports_nothing(db, tmp_path):
    with pytest.raises(CommandError) as caught:
        run(tmp_path, CLEAN + "\nholdem,winner,As,Qh Jd,4c Qh\ncanasta,winner\n", "--title", "T")
    places = [line.split(": ")[:2] for line in str(caught.value).splitlines()[1:]]
    assert places == [["row 4", "board"], ["row 4", "hand 2"], ["row 5", "game"]]
    with pytest.raises(CommandError, match="at most 120 characters"):
        run(tmp_path, CLEAN, "--title", "T" * 121)
    with pytest.raises(CommandError, match="cannot be read: No such file"):
        call_command("import_quiz_set", str(tmp_path / "absent.csv"))
    assert not QuizSet.objects.exists()
