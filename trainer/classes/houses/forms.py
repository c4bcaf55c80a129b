from django import forms
from django.db.models import Q
from django.http import QueryDict
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from trainer.accounts.models import User
from trainer.classes.models import Classroom
from trainer.house.models import SITE, NamedHouse
from trainer.ui.stale import RefusesStale


class HouseForm(RefusesStale):
    house = forms.ChoiceField(
        label=gettext_lazy("House"),
        widget=forms.RadioSelect,
        error_messages={"invalid_choice": gettext_lazy("That house is no longer on offer. Choose another.")},
    )

    def __init__(self, classroom: Classroom, instructor: User, data: QueryDict | None = None) -> None:
        super().__init__(data, initial={"house": classroom.house_id or SITE})
        # Its owner decides what the class is marked by, so a learner's house has to be copied first.
        of_a_colleague = Q(choices__user=instructor) & (
            Q(owner__is_instructor=True) | Q(owner__is_superuser=True)
        )
        houses = NamedHouse.objects.filter(
            Q(owner__in=classroom.instructors) | Q(classes=classroom) | of_a_colleague
        )
        field = self.fields["house"]
        assert isinstance(field, forms.ChoiceField)
        field.choices = [
            (SITE, str(NamedHouse(SITE))),
            *((house.slug, _label(house, instructor)) for house in houses.select_related("owner").distinct()),
        ]


def _label(house: NamedHouse, reader: User) -> str:
    if house.owner == reader:
        return house.name
    return _("%(house)s, owned by %(owner)s") % {"house": house, "owner": house.owner}
