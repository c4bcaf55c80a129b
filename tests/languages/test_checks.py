"""The checks must see what they are for, or a pass would prove nothing."""

import pytest

from tests.languages.made_up import translated
from tests.languages.unmarked import in_python, in_script, in_style_sheet, in_template


@pytest.mark.parametrize(
    ("check", "source"),
    [
        (in_template, "<p>{{ seconds }} s</p>"),
        (in_template, '<html lang="en"><p>Deal</p></html>'),
        (in_template, '<p lang="en"><br>Fold</p>Deal'),
        (in_template, '<img alt="A chip">'),
        (in_template, '<input type="submit" value="Deal">'),
        (in_template, '<p data-text-failed="Try again"></p>'),
        (in_template, '{{ mine|yesno:"your,the" }}'),
        (in_template, "{{ count|pluralize }}"),
        (in_template, '{% nav_link "/learn/" "Learn" %}'),
        (in_python, 'label = "Deal"'),
        (in_python, 'text = f"{count} hands"'),
        (in_python, 'text = _(f"Seat {seat} wins")'),
        (in_python, 'Field(verbose_name="seat")'),
        (in_script, 'toast("Copied.");'),
        (in_style_sheet, 'p::after { content: "won"; }'),
    ],
)
def test_unmarked_english_is_found(check, source):
    assert len(list(check(source))) == 1


@pytest.mark.parametrize(
    ("check", "source"),
    [
        (in_template, '<a class="{{ on|yesno:"good,bad" }}" title="{% translate "Deal" %}">Ah Kd</a>'),
        (in_template, "{% blocktranslate %}Seat {{ seat }} wins{% endblocktranslate %}{# A note #}"),
        (in_template, '{% nav_link "/learn/" _("Learn") %}<p lang="en">Two <b>pair</b></p>'),
        (in_python, 'text = language.ngettext("%(count)s hand", "%(count)s hands", count)'),
        (in_python, 'logger.error("It failed"); render("practice/play.html")'),
        (in_python, '# English: a heading that files have.\nnames = [\n"Full name"]'),
        (in_script, '// Deal again\nif (event.key === "Enter") form.querySelector("main form");'),
        (in_style_sheet, 'p::after { content: "· "; justify-content: center; }'),
    ],
)
def test_what_is_marked_or_is_no_text_passes(check, source):
    assert list(check(source)) == []


def test_the_made_up_language_keeps_placeholders_and_markup():
    assert translated('<a href="%(url)s">Bad</a> {n}&nbsp;%%') == '<a href="%(url)s">Бад</a> {n}&nbsp;%%'
