from django import template

from poker_rules.words.money import posted_rows

register = template.Library()
register.filter(posted_rows)
