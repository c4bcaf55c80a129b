from django.contrib import admin
from django.http import HttpRequest
from django.template.loader import render_to_string
from django.utils.safestring import SafeString
from django.utils.translation import gettext_lazy

from trainer.drills.kinds import KINDS
from trainer.practice.addresses import skill_name
from trainer.practice.models import Answer
from trainer.ui.language import say


@admin.register(Answer)
class AnswerAdmin(admin.ModelAdmin):  # type: ignore[type-arg]
    """The record can be read and never changed. Answers go only with their learner's account."""

    list_display = ("created", "user", "drill", "said", "right_answer", "correct", "ms")
    list_filter = ("correct", "mode")
    list_select_related = ("user",)
    search_fields = ("user__username", "user__name")
    show_full_result_count = False
    fields = ("user", "created", "mode", "hand", "correct", "ms", "first_try", "misreads")
    readonly_fields = ("hand",)
    # An answer's own page opens only for its learner.
    view_on_site = False

    @admin.display(description=gettext_lazy("Drill"))
    def drill(self, answer: Answer) -> str:
        return skill_name(answer.question.game, KINDS[answer.kind])

    @admin.display(description=gettext_lazy("Said"))
    def said(self, answer: Answer) -> str:
        return say(KINDS[answer.kind].say(answer.question, answer.given))

    @admin.display(description=gettext_lazy("Right answer"))
    def right_answer(self, answer: Answer) -> str:
        return say(KINDS[answer.kind].say(answer.question, answer.expected))

    @admin.display(description=gettext_lazy("Hand"))
    def hand(self, answer: Answer) -> SafeString:
        return render_to_string("practice/recorded.html", {"answer": answer})

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_change_permission(self, request: HttpRequest, obj: Answer | None = None) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: Answer | None = None) -> bool:
        return False
