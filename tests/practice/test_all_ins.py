"""An all-in on the question screen, as a program or a browser with no script meets it."""

from tests.drills.test_all_ins import LAYERS, SHORT_WINS
from tests.practice.steps import soup, verdict
from trainer.practice.models import OpenQuestion


def opened(client, question):
    path = f"/practice/holdem/{question.kind}/"
    client.get(path)
    OpenQuestion.objects.update(deal=question.to_json())
    return path, OpenQuestion.objects.get().token, soup(client.get(path))


def test_the_page_has_the_bets_and_the_plain_fields_take_the_answer(client, learner):
    path, token, page = opened(client, SHORT_WINS)
    assert page.select_one("#question")["data-chip"] == "5"
    seats = page.select("[data-seat]")
    assert [seat["data-put-in"] for seat in seats] == ["100", "250", "600", "400", "50"]
    assert page.select("[data-folded]") == page.select("[data-button]") == seats[-1:]
    assert [field["name"] for field in page.select(".takings input")] == [
        f"chips_{seat}" for seat in range(5)
    ]
    assert not page.select(".layers")
    assert "450" not in str(page.select_one(".dock"))

    taken = {"chips_0": 450, "chips_1": 450, "chips_2": 200, "chips_3": 300}
    assert verdict(client.post(path, {"token": token, **taken})) == "correct"


def test_the_verdict_draws_each_seats_part_of_each_pot(client, learner):
    path, token, _ = opened(client, LAYERS)
    page = soup(
        client.post(path, {"token": token, "returned": 200, "pot_0": 400, "pot_1": 450, "pot_2": 300})
    )
    assert page.select_one("#verdict")["data-misread"] == "folded-chips-left-out"
    rows = [
        [cell.text for cell in row.select("th, td")] for row in page.select(".layers :is(tbody, tfoot) tr")
    ]
    assert rows == [
        ["Goes back 200", "", "", "200", "", ""],
        ["Side pot 2 300", "", "", "150", "150", ""],
        ["Side pot 1 450", "", "150", "150", "150", ""],
        ["Main pot 450", "100", "100", "100", "100", "50"],
        ["Put in", "100", "250", "600", "400", "50 Folded"],
    ]
    assert [each.text for each in page.select(".layers .partial")] == ["50"]
