from django import template

from poker_rules import DEFAULT_RULES, PayTable, Rules
from poker_rules.phrases import Words
from poker_rules.words.money import posted_notes, posted_rows

register = template.Library()
register.filter(posted_rows)


@register.filter
def notes_under(table: PayTable, rules: Rules | None) -> list[Words]:
    """With no rules, only the notes that hold in every house."""
    return posted_notes(table, rules or DEFAULT_RULES)
