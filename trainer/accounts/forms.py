from typing import Any

from django import forms
from django.contrib.admin.forms import AdminAuthenticationForm
from django.contrib.auth import forms as auth
from django.core.exceptions import ValidationError
from django.core.validators import MaxLengthValidator
from django.utils.translation import gettext_lazy as _
from django.utils.translation import ngettext

from trainer.accounts import limits
from trainer.accounts.addresses import client_address
from trainer.accounts.models import User
from trainer.ui.stale import RefusesStale

TAKEN = _("That username is taken. Choose another, or sign in if it is yours.")


class PasswordFields(forms.BaseForm):
    """Gives Django's password fields a limit, and a line of help that fits a phone."""

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        for name, field in self.fields.items():
            if isinstance(field.widget, forms.PasswordInput):
                field.validators = [*field.validators, MaxLengthValidator(limits.LONGEST_PASSWORD)]
            if name.endswith("password1"):
                field.help_text = ngettext(
                    "8 to %(most)s character. A few unrelated words work well.",
                    "8 to %(most)s characters. A few unrelated words work well.",
                    limits.LONGEST_PASSWORD,
                ) % {"most": limits.LONGEST_PASSWORD}
            elif name.endswith("password2"):
                field.label, field.help_text = _("The same password again"), ""

    def validate_password_for_user(self, user: User, password_field_name: str = "password2") -> None:
        """Say what is wrong with a new password under its own field, not under its repeat."""
        super().validate_password_for_user(user, password_field_name.replace("2", "1"))  # type: ignore[misc]


class SignInForm(PasswordFields, auth.AuthenticationForm):
    error_messages = {
        **auth.AuthenticationForm.error_messages,
        "invalid_login": _("That username and password do not match. Capitals matter in the password."),
    }

    def clean(self) -> dict[str, Any]:
        if self.errors or self.request is None:
            return super().clean()
        username, address = self.cleaned_data["username"], client_address(self.request)
        # The stored password is part of the key, so that being given a new one ends the wait.
        stored = User.objects.named(username).values_list("password", flat=True).first()
        who = (username.lower(), address, stored)
        limits.WRONG_PASSWORDS.check(*who)
        limits.WRONG_PASSWORDS_BY_ADDRESS.check(address)
        try:
            cleaned = super().clean()
        except ValidationError:
            limits.WRONG_PASSWORDS.record(*who)
            limits.WRONG_PASSWORDS_BY_ADDRESS.record(address)
            raise
        limits.WRONG_PASSWORDS.clear(*who)
        return cleaned


class AdminSignInForm(SignInForm, AdminAuthenticationForm):
    error_messages = AdminAuthenticationForm.error_messages


class UniqueUsername(forms.BaseForm):
    instance: User

    def clean_username(self) -> str:
        username: str = self.cleaned_data["username"]
        others = User.objects.named(username).exclude(pk=self.instance.pk)
        if "username" in self.changed_data and others.exists():
            raise ValidationError(TAKEN, "unique")
        return username


class SignUpForm(PasswordFields, UniqueUsername, auth.BaseUserCreationForm):  # type: ignore[type-arg]
    class Meta:
        model = User
        fields = ["username"]
        field_classes = {"username": auth.UsernameField}
        error_messages = {
            "username": {"invalid": _("That username has a space or a sign that is not allowed.")}
        }
        help_texts = {"username": _("Up to 150 letters, digits and @ . + - _, with no spaces.")}


def confirm_password(user: User, password: str) -> None:
    """For steps that someone at a computer left signed in must not be able to take."""
    limits.WRONG_PASSWORDS.check(user.pk)
    if not user.check_password(password):
        limits.WRONG_PASSWORDS.record(user.pk)
        raise ValidationError(_("That is not your password."), "password_incorrect")


def _own_password(**options: Any) -> forms.CharField:
    widget = forms.PasswordInput({"autocomplete": "current-password"})
    return forms.CharField(label=_("Your password"), strip=False, widget=widget, **options)


class DetailsForm(PasswordFields, RefusesStale, forms.ModelForm):  # type: ignore[type-arg]
    own_password = _own_password(required=False, help_text=_("Needed only to change the email address."))

    class Meta:
        model = User
        fields = ["name", "email"]
        help_texts = {
            "name": _("Optional, up to 100 characters. Your instructors see it."),
            "email": _("Optional, up to 254 characters. Used only to reset your password."),
        }

    def full_clean(self) -> None:
        super().full_clean()
        if "email" in self.refreshed:
            # It was changed elsewhere and not on this page, so no password is needed.
            self.errors.pop("own_password", None)

    def clean_own_password(self) -> None:
        if "email" not in self.changed_data:
            return
        if not self.cleaned_data["own_password"]:
            raise ValidationError(_("Type your password to change the email address."), "required")
        confirm_password(self.instance, self.cleaned_data["own_password"])


class SavesPassword(forms.BaseForm):
    """Django saves the whole user, which would undo a bar, or a deletion, made while it was hashing."""

    user: User

    def save(self, commit: bool = True) -> User:
        super().save(commit=False)  # type: ignore[misc]
        User.objects.filter(pk=self.user.pk).update(password=self.user.password)
        return self.user


class ChangePasswordForm(PasswordFields, SavesPassword, auth.PasswordChangeForm):
    def clean_old_password(self) -> str:
        password: str = self.cleaned_data["old_password"]
        confirm_password(self.user, password)
        return password


class NewPasswordForm(PasswordFields, SavesPassword, auth.SetPasswordForm):  # type: ignore[type-arg]
    pass


class DeleteAccountForm(PasswordFields, forms.Form):
    password = _own_password()

    def __init__(self, user: User, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.user = user

    def clean_password(self) -> None:
        confirm_password(self.user, self.cleaned_data["password"])
