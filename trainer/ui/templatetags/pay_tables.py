from django import template

from poker_rules.money_words import table_rows

register = template.Library()
register.filter(table_rows)
