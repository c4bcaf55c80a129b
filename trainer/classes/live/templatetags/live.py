from django import template

from trainer.accounts.models import User
from trainer.classes.live.attending import running_for
from trainer.classes.live.models import LiveRound

register = template.Library()


@register.simple_tag(takes_context=True)
def live_rounds(context: template.Context) -> list[LiveRound]:
    """Those that are running in the signed-in student's classes."""
    user = context["request"].user
    return running_for(user) if isinstance(user, User) else []
