from django import forms
from django.utils.translation import gettext_lazy

from trainer.classes.certificates.models import Certificate


class IssueForm(forms.ModelForm):  # type: ignore[type-arg]
    class Meta:
        model = Certificate
        fields = ["vouched_by", "school"]
        labels = {"vouched_by": gettext_lazy("Your name"), "school": gettext_lazy("School")}
        help_texts = {
            "vouched_by": gettext_lazy("You vouch for it, so give the name that an employer could ask for."),
            "school": gettext_lazy("Optional."),
        }
