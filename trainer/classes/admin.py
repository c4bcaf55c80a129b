from typing import Any

from django.contrib import admin
from django.db.models import Q
from django.http import HttpRequest

from trainer.accounts.models import User
from trainer.classes.models import Classroom


@admin.register(Classroom)
class ClassroomAdmin(admin.ModelAdmin):  # type: ignore[type-arg]
    """For handing a class to another instructor. Everything else is done under /classes/."""

    list_display = ("name", "owner", "archived", "is_demo")
    list_select_related = ("owner",)
    search_fields = ("name", "owner__username", "owner__name")
    fields = ("name", "owner", "archived")
    view_on_site = False

    def formfield_for_foreignkey(self, db_field: Any, request: HttpRequest, **kwargs: Any) -> Any:
        instructors = User.objects.filter(Q(is_instructor=True) | Q(is_superuser=True))
        return super().formfield_for_foreignkey(db_field, request, queryset=instructors, **kwargs)

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: Classroom | None = None) -> bool:
        return False
