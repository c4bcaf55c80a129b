"""Russian Poker tables whose settlements are known."""

from dataclasses import replace

from poker_rules import GAMES, Rules, parse_cards
from trainer.drills.question import Question, Seat


def _seat(cards, **chips):
    return Seat(parse_cards(cards), **chips)


_FULL_HOUSE, _TENS = _seat("9c 9d 9h 4s 4d"), _seat("Tc Td Ah 7s 3c")

# The Ante pushes and Play wins 350.
ONE_BOX = Question(GAMES["russian"], "settle", (_FULL_HOUSE, _TENS), stake=25, raised=2)
# The first box wins, the second loses, the third ties and the fourth wins 60.
FOUR_BOXES = replace(
    ONE_BOX,
    seats=(
        _FULL_HOUSE._replace(side=5, insurance=100),
        _TENS,
        _seat("6c 6d Kh 8s 2d 5c", ante=135, raised=2, side=5),
        _seat("Th Ts Ad 7c 3d", ante=10, raised=2),
        _seat("Jc Jd 5h 5s 2c", ante=15, raised=2, side=10),
    ),
    button=4,
    rules=Rules(maximum_payout=5000, house="<b>Olympic</b>"),
    level=3,
)
# Insurance is paid, the ace gives way to a queen, and the maximum cuts 350 to 300.
BOUGHT = replace(
    ONE_BOX,
    kind="bought-game",
    seats=(_FULL_HOUSE._replace(insurance=100), _seat("Qd Jh 8s 3c Qh")),
    discards=parse_cards("Ac"),
    rules=Rules(maximum_payout=300),
)
