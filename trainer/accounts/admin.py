from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from typing import Any

from django import forms
from django.contrib import admin, messages
from django.contrib.auth import admin as auth_admin
from django.contrib.auth.forms import (
    AdminPasswordChangeForm,
    ReadOnlyPasswordHashField,
    SetUnusablePasswordMixin,
    UserChangeForm,
)
from django.contrib.auth.models import Group
from django.core.exceptions import PermissionDenied
from django.db import transaction
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.utils.html import format_html
from django.utils.safestring import SafeString
from django.utils.text import format_lazy
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, gettext_noop

from trainer.accounts.forms import AdminSignInForm, SavesPassword, SignUpForm, UniqueUsername
from trainer.accounts.lifecycle import lock_admins, still_needed
from trainer.accounts.models import User
from trainer.ui.stale import STAMP, RefusesStale

admin.site.login_form = AdminSignInForm
admin.site.index_title = gettext_lazy("What would you like to change?")
# The two roles are all the rights there are.
admin.site.unregister(Group)


class RoleFilter(admin.SimpleListFilter):
    title = gettext_lazy("role")
    parameter_name = "role"
    ROLES = {
        "learners": {"is_guest": False, "is_instructor": False, "is_superuser": False},
        "instructors": {"is_instructor": True},
        "admins": {"is_superuser": True},
        "guests": {"is_guest": True},
    }

    def lookups(self, request: HttpRequest, model_admin: object) -> list[tuple[str, str]]:
        return [
            ("learners", _("Learners")),
            ("instructors", _("Instructors")),
            ("admins", _("Admins")),
            ("guests", _("Guests")),
        ]

    def queryset(self, request: HttpRequest, queryset: QuerySet[User]) -> QuerySet[User]:
        return queryset.filter(**self.ROLES.get(self.value() or "", {"is_guest": False}))


class SetPasswordLink(forms.Widget):
    def render(self, *args: Any, **kwargs: Any) -> SafeString:
        return format_html('<a class="button" href="../password/">{}</a>', _("Set a new password"))

    def id_for_label(self, id_: str) -> str:
        return ""


class UserForm(UniqueUsername, RefusesStale, UserChangeForm):  # type: ignore[type-arg]
    # In place of the stored hash, which tells an admin nothing.
    password = ReadOnlyPasswordHashField(label=gettext_lazy("Password"), widget=SetPasswordLink)

    class Meta(UserChangeForm.Meta):  # type: ignore[name-defined,misc]
        labels = {"is_superuser": gettext_lazy("Admin"), "is_active": gettext_lazy("May sign in")}
        help_texts = {
            "is_superuser": gettext_lazy("Can manage people, every quiz and the house rules."),
            "is_active": gettext_lazy("Untick this to keep someone out without deleting their answers."),
        }


@contextmanager
def keeping_an_admin() -> Iterator[None]:
    """No admin can shut themselves out, but two might shut each other out at the same moment."""
    with transaction.atomic():
        had_one = bool(lock_admins())
        yield
        if had_one and not User.objects.admins().exists():
            raise PermissionDenied(_("That would leave no admin who can sign in, so it was not saved."))


class PasswordForm(SavesPassword, AdminPasswordChangeForm):  # type: ignore[type-arg]
    # Django's own says the same, but in English whatever the language.
    usable_password_help_text = format_lazy(  # type: ignore[assignment]
        '{}<ul id="id_unusable_warning" class="messagelist"><li class="warning">{}</li></ul>',
        SetUnusablePasswordMixin.usable_password_help_text,
        gettext_lazy("If disabled, the current password for this user will be lost."),
    )

    def save(self, commit: bool = True) -> User:
        with nullcontext() if self.cleaned_data["set_usable_password"] else keeping_an_admin():
            return super().save(commit)


@admin.register(User)
class UserAdmin(auth_admin.UserAdmin):  # type: ignore[type-arg]
    form = UserForm
    add_form = SignUpForm
    change_password_form = PasswordForm
    list_display = ["username", "name", "role", "is_active", "last_login"]
    list_filter = [RoleFilter, "is_active"]
    search_fields = ["username", "name", "email"]
    actions = ["make_instructors", "revoke_instructors"]
    show_full_result_count = False
    show_facets = admin.ShowFacets.NEVER
    filter_horizontal = []
    fieldsets = [
        (None, {"fields": ["username", "password", "name", "email", STAMP]}),
        (gettext_lazy("Roles"), {"fields": ["is_instructor", "is_superuser", "is_active"]}),
        (gettext_lazy("Dates"), {"fields": ["date_joined", "last_login"]}),
    ]
    add_fieldsets = [
        (None, {"fields": ["username", "password1", "password2", "name", "email", "is_instructor"]})
    ]

    @admin.display(description=gettext_lazy("role"))
    def role(self, user: User) -> str:
        roles = {
            _("Admin"): user.is_superuser,
            _("Instructor"): user.is_instructor,
            _("Guest"): user.is_guest,
        }
        return next((role for role, held in roles.items() if held), _("Learner"))

    def get_readonly_fields(self, request: HttpRequest, obj: User | None = None) -> list[str]:
        # Admins cannot shut themselves out, so there is always one left.
        own = ["is_superuser", "is_active"] if obj == request.user else []
        return ["date_joined", "last_login", *own]

    def has_change_permission(self, request: HttpRequest, obj: User | None = None) -> bool:
        return super().has_change_permission(request, obj) and not (obj and obj.is_guest)

    def change_view(self, request: HttpRequest, object_id: str, *args: Any, **kwargs: Any) -> HttpResponse:
        if request.method != "POST":
            return super().change_view(request, object_id, *args, **kwargs)
        with keeping_an_admin():
            if user := self.get_object(request, object_id):
                # So that no other save comes between the check for a stale page and this one.
                list(User.objects.filter(pk=user.pk).select_for_update(no_key=True))
            return super().change_view(request, object_id, *args, **kwargs)

    def user_change_password(self, request: HttpRequest, id: str, form_url: str = "") -> HttpResponse:
        if request.POST.get("usable_password") == "false" and self.get_object(request, id) == request.user:
            messages.error(request, _("You cannot disable your own password: you could not sign in again."))
            return HttpResponseRedirect(request.path)
        return super().user_change_password(request, id, form_url)

    def delete_model(self, request: HttpRequest, obj: User) -> None:
        self.delete_queryset(request, User.objects.filter(pk=obj.pk))

    def delete_queryset(self, request: HttpRequest, queryset: QuerySet[User]) -> None:
        with keeping_an_admin():
            queryset.delete()

    def save_model(self, request: HttpRequest, obj: User, form: Any, change: bool) -> None:
        # Staff status only opens the admin's door. It carries no permissions.
        obj.is_staff = obj.can_teach
        obj.save()

    def get_search_results(
        self, request: HttpRequest, queryset: QuerySet[User], search_term: str
    ) -> tuple[QuerySet[User], bool]:
        if "field_name" in request.GET:  # another form's autocomplete box
            queryset = queryset.filter(is_guest=False)
        return super().get_search_results(request, queryset, search_term)

    def get_deleted_objects(
        self, objs: Any, request: HttpRequest
    ) -> tuple[list[str], dict[str, int], set[str], list[str]]:
        """Django would list every answer, then refuse because answers are read-only."""
        users = list(objs)
        obstacles = still_needed(users)
        if request.user in users:
            obstacles.append(_("your own account, which you can delete on your account page"))
        going = [
            _("%(username)s, with every answer and result") % {"username": user.username} for user in users
        ]
        return going, {_("users"): len(users)}, set(), obstacles

    @admin.action(description=gettext_lazy("Make the selected users instructors"), permissions=["change"])
    def make_instructors(self, request: HttpRequest, queryset: QuerySet[User]) -> None:
        self._set_instructor(request, queryset, True)

    @admin.action(
        description=gettext_lazy("Take the instructor role from the selected users"), permissions=["change"]
    )
    def revoke_instructors(self, request: HttpRequest, queryset: QuerySet[User]) -> None:
        self._set_instructor(request, queryset, False)

    def _set_instructor(self, request: HttpRequest, users: QuerySet[User], granted: bool) -> None:
        changed = list(users.filter(is_guest=False, is_instructor=not granted))
        for user in changed:
            user.is_instructor = granted
            user.is_staff = user.can_teach
            user.save(update_fields=["is_instructor", "is_staff"])
            self.log_change(request, user, [{"changed": {"fields": [gettext_noop("Instructor")]}}])
        self.message_user(request, _("Roles changed: %(count)s.") % {"count": len(changed)})
