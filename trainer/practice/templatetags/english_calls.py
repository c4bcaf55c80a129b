from django import template
from django.utils.html import format_html_join

from poker_rules.phrases import Phrase
from trainer.drills.kinds import KINDS
from trainer.drills.question import Question
from trainer.ui.language import english_call, reads_english, say

register = template.Library()


@register.simple_tag
def english_calls(question: Question) -> str:
    """The calls that a dealer would make of the winning hands, each beside its English."""
    if reads_english():
        return ""
    shown = [KINDS[question.kind].show(question, seat) for seat in question.live]
    leading = [each for each in shown if each.wins] or shown
    calls = dict.fromkeys(Phrase("{hand:name}", hand=hand) for each in leading for hand in each.calls)
    pairs = dict.fromkeys((say(call), english_call(call)) for call in calls)
    return format_html_join("", '<p class="with-english-call">{} {}</p>', pairs)
