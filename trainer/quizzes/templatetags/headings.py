from django import template

from trainer.quizzes.languages import heading

register = template.Library()


@register.simple_tag
def headings(columns: str) -> str:
    """A list of a spreadsheet's columns, in the reader's language."""
    return ", ".join(map(heading, columns.split(", ")))
