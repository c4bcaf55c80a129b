"""The table's words, to be shown beside their English."""

from poker_rules import GAMES
from poker_rules.cards import RANKS, SUITS
from poker_rules.categories import CATEGORIES
from poker_rules.phrases import Text
from poker_rules.words.facts import Rank, Suit

TERMS = (
    (
        Text("all-in", "term"),
        Text("A player who has bet every chip, and can win only as much from each rival."),
    ),
    (Text("ante", "term"), Text("The bet that a player makes before any card is dealt.")),
    (Text("board", "term"), Text("The cards that lie face up for everyone to use.")),
    (Text("bought game", "term"), Text("For a fee, a dealer who does not qualify changes one card.")),
    (Text("box", "term"), Text("One player's place at a casino table, with its spots for bets.")),
    (Text("button", "term"), Text("The disc that marks who acts last. Odd chips go out from its left.")),
    (Text("dealer qualifies", "term"), Text("The dealer's hand is good enough for the bets to be played.")),
    (Text("hole cards", "term"), Text("The cards that belong to one player alone.")),
    (Text("insurance", "term"), Text("A bet by a strong hand that the dealer will not qualify.")),
    (Text("kicker", "term"), Text("A card outside the combination that settles a tie.")),
    (Text("low", "term"), Text("A hand that wins by being the lowest.")),
    (Text("main pot", "term"), Text("The pot that every player still in the hand can win.")),
    (Text("maximum payout", "term"), Text("The most that a table pays on one box.")),
    (Text("no hand", "term"), Text("The dealer's call when the dealer does not qualify.")),
    (Text("odd chip", "term"), Text("What is left when a pot does not divide evenly.")),
    (Text("push", "term"), Text("A bet that neither wins nor loses, and goes back.")),
    (Text("quartered", "term"), Text("Sharing one half of a split pot with another player.")),
    (Text("scoop", "term"), Text("To win both halves of a split pot.")),
    (Text("showdown", "term"), Text("The end of a hand, when the cards are turned up and compared.")),
    (Text("side bet", "term"), Text("An optional bet that is paid by its own table.")),
    (Text("side pot", "term"), Text("Chips bet beyond an all-in player's reach.")),
    (Text("split pot", "term"), Text("A pot that is shared between equal hands, or between two halves.")),
    (Text("the wheel", "term"), Text("A-2-3-4-5: the lowest straight, and the best ace-to-five low.")),
    (Text("uncalled bet", "term"), Text("The part of a bet that nobody matched, which goes back.")),
    (Text("wild card", "term"), Text("A card that plays as whichever card helps most.")),
)
# Under each heading, things that need no explaining, and the form in which they are said.
NAMES = (
    (Text("Hands", "glossary"), CATEGORIES[::-1], "name"),
    (Text("Ranks", "glossary"), tuple(map(Rank, RANKS[::-1])), "capital"),
    (Text("Suits", "glossary"), tuple(map(Suit, SUITS[::-1])), "plural,capital"),
    (Text("Games", "glossary"), tuple(GAMES.values()), "name"),
)
