"""A standard, and how a test measured up to it."""

from typing import Any

from django import template

from poker_rules import GAMES
from trainer.drills.coach.standards import Requirement
from trainer.drills.kinds import KINDS
from trainer.practice.addresses import skill_name
from trainer.practice.models import Round
from trainer.practice.rounds.verdicts import assessment_of
from trainer.standards.shipped import title_of
from trainer.ui.language import say

register = template.Library()


@register.inclusion_tag("practice/assessment.html")
def assessment(round: Round) -> dict[str, Any]:
    found = assessment_of(round)
    return {"assessment": found, "title": title_of(found.standard)}


@register.filter
def skill_of(requirement: Requirement) -> str:
    return say(skill_name(GAMES[requirement.game], KINDS[requirement.kind]))
