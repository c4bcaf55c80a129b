from django import template
from django.utils.safestring import SafeString

from trainer.ui import cards, chips
from trainer.ui.display import display_in

register = template.Library()
register.simple_tag(cards.card)
register.simple_tag(cards.cards)
register.simple_tag(cards.marked)
register.simple_tag(cards.apart)
register.filter(cards.contest_class)
register.simple_tag(chips.chip)
register.simple_tag(chips.chips)
register.simple_tag(chips.stacks)
register.simple_tag(cards.sample, name="deck_sample")


@register.simple_tag(takes_context=True)
def card_sprite(context: template.Context) -> SafeString:
    return cards.sprite(display_in(context).deck)
