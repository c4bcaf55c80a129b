"""What an author is told of each sort of stake, by a kind's `stake_name`."""

from typing import TYPE_CHECKING, NamedTuple

from django.utils.translation import gettext_lazy

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise


class StakeWords(NamedTuple):
    label: "StrOrPromise"
    amount: "StrOrPromise"
    when_empty: "StrOrPromise"


STAKES = {
    "stake": StakeWords(
        gettext_lazy("Stake"),
        gettext_lazy("stake of %(amount)s"),
        gettext_lazy("It is empty, so the stake is %(amount)s."),
    ),
    "pot": StakeWords(
        gettext_lazy("Pot"),
        gettext_lazy("pot of %(amount)s"),
        gettext_lazy("It is empty, so the pot is %(amount)s."),
    ),
    "ante": StakeWords(
        gettext_lazy("Ante"),
        gettext_lazy("ante of %(amount)s"),
        gettext_lazy("It is empty, so the ante is %(amount)s."),
    ),
}
