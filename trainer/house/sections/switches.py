"""The rules of play on which houses differ."""

from functools import partial

from django.utils.translation import gettext_lazy

from poker_rules.rankings.short_deck import TRIPS_BEAT_STRAIGHTS
from trainer.house.sections.base import Section, Setting, switch, whole
from trainer.house.values import ROUND, SHORT_DECK, WILDS

_LARGEST_MAXIMUM = 1_000_000_000

RUSSIAN_ROUND = Section(
    ROUND,
    gettext_lazy("Russian Poker options"),
    gettext_lazy("Houses differ on the bonus, on insurance, on a bought game and on the most that they pay."),
    (
        Setting(
            "bonus_on_five",
            gettext_lazy("Pay the bonus before a sixth card is bought"),
            switch,
            gettext_lazy(
                "Ticked, the bonus is read on the first five cards only. Unticked, a sixth card counts."
            ),
        ),
        Setting(
            "full_insurance",
            gettext_lazy("Insure for the whole win"),
            switch,
            gettext_lazy("Ticked, a hand may be insured for all that it could win. Unticked, for half."),
        ),
        Setting(
            "replace_same_rank",
            gettext_lazy("Replace a bought card of the same rank"),
            switch,
            gettext_lazy(
                "Ticked, the dealer draws again if the new card has the old one’s rank. Unticked, it stands."
            ),
        ),
        Setting(
            "maximum_payout",
            gettext_lazy("Maximum payout"),
            partial(whole(1, _LARGEST_MAXIMUM), required=False),
            gettext_lazy("The most that one box’s Play bet wins. Leave it empty for no maximum."),
        ),
    ),
)
WILD_CARDS = Section(
    WILDS,
    gettext_lazy("Wild cards"),
    gettext_lazy(
        "Houses differ on a wild card in a flush that already has its ace. "
        "The bug is never a second ace there."
    ),
    (
        Setting(
            "double_ace_flush",
            gettext_lazy("Allow the double-ace flush"),
            switch,
            gettext_lazy(
                "Ticked, a joker with A-9-6-3 of hearts makes A-A-9-6-3. Unticked, it makes A-K-9-6-3."
            ),
        ),
    ),
)
SHORT_DECK_ORDER = Section(
    SHORT_DECK,
    gettext_lazy("Short deck"),
    gettext_lazy("Houses differ on three of a kind and a straight. A flush always beats a full house."),
    (
        Setting(
            TRIPS_BEAT_STRAIGHTS,
            gettext_lazy("Trips beat a straight"),
            switch,
            gettext_lazy("Ticked, three sixes beat an ace-high straight. Unticked, the straight wins."),
        ),
    ),
)
