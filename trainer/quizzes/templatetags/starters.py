from django import template
from django.utils.safestring import mark_safe

from trainer.quizzes.starters import starter_texts

register = template.Library()


@register.filter
def starter_lang(text: object) -> str:
    """The attribute for an element that holds a starter set's own words: `<h1{{ title|starter_lang }}>`.

    It goes by the text, so it follows a note into a copy or a try, and ends when someone rewrites it.
    """
    return mark_safe(' lang="en"') if str(text) in starter_texts() else ""
