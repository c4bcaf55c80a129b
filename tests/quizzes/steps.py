from tests.practice.steps import soup
from trainer.drills.house import DEFAULT_HOUSE
from trainer.quizzes.cells import cells_of
from trainer.quizzes.sheets import read_file

SETS = "/admin/quizzes/quizset/"
SPLIT = {
    "game": "holdem",
    "question": "winner",
    "board": "As Ad 9h 9c Ks",
    "hand 1": "Qh Jd",
    "hand 2": "4c 3d",
}


def words(response):
    return " ".join(soup(response).select_one("main").get_text(" ").split())


def sheet_of(content):
    data = content.encode() if isinstance(content, str) else content
    return read_file("set", data, "", DEFAULT_HOUSE)[1]


def contents(quiz_set):
    return [cells_of(item) for item in quiz_set.items.all()]


def start(client, quiz_set):
    """The address of the try."""
    return client.post(quiz_set.get_absolute_url()).url
