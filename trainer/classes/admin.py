from django import forms
from django.contrib import admin
from django.core.exceptions import ValidationError
from django.db import connection
from django.db.models import Q
from django.http import HttpRequest
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from trainer.accounts.models import User
from trainer.classes.assignments.changes import lock_roster
from trainer.classes.lifecycle import set_archived
from trainer.classes.models import Classroom, Enrolment
from trainer.ui.stale import RefusesStale


class OwnerField(forms.ModelChoiceField):  # type: ignore[type-arg]
    def label_from_instance(self, obj: User) -> str:
        return f"{obj.name} ({obj.username})" if obj.name else obj.username


class HandOverForm(RefusesStale, forms.ModelForm):  # type: ignore[type-arg]
    # Declared here, it also goes without the admin's icons, one of which deletes the chosen user.
    owner = OwnerField(
        User.objects.filter(Q(is_instructor=True) | Q(is_superuser=True)).order_by("username"),
        label=gettext_lazy("Owner"),
        empty_label=None,
        help_text=gettext_lazy(
            "Any instructor or admin. The former owner no longer sees the class, "
            "unless they are a co-instructor."
        ),
    )

    def clean_owner(self) -> User:
        owner: User = self.cleaned_data["owner"]
        if self.instance.enrolments.filter(student=owner, status=Enrolment.Status.ENROLLED).exists():
            raise ValidationError(
                _("%(name)s is a student of this class, and would see its exams' answers.") % {"name": owner}
            )
        return owner


@admin.register(Classroom)
class ClassroomAdmin(admin.ModelAdmin):  # type: ignore[type-arg]
    """For handing a class to another instructor. Everything else is done under /classes/."""

    form = HandOverForm
    list_display = ("name", "owner", "state")
    list_select_related = ("owner",)
    search_fields = ("name", "owner__username", "owner__name")
    fields = ("name", "owner", "archived", "as_opened")
    view_on_site = False

    @admin.display(description=gettext_lazy("State"), ordering="archived")
    def state(self, classroom: Classroom) -> str:
        if classroom.is_demo:
            return _("Archived, demo") if classroom.archived else _("In use, demo")
        return _("Archived") if classroom.archived else _("In use")

    def get_object(
        self, request: HttpRequest, object_id: str, from_field: str | None = None
    ) -> Classroom | None:
        classroom = super().get_object(request, object_id, from_field)
        # The admin checks and saves a form in one transaction.
        saving = request.method == "POST" and connection.in_atomic_block
        return lock_roster(classroom) if classroom and saving else classroom

    def save_model(self, request: HttpRequest, obj: Classroom, form: HandOverForm, change: bool) -> None:
        set_archived(obj, obj.archived)
        obj.save(update_fields=["name", "owner"])
        if "owner" in form.changed_data:
            obj.former_instructors.add(form.initial["owner"])

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: Classroom | None = None) -> bool:
        return False
