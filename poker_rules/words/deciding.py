"""What decided between two hands, as a sentence with no full stop."""

from poker_rules.cards import ACE, LOW_ACE
from poker_rules.categories import Category
from poker_rules.decisions import Decision, Step
from poker_rules.phrases import Phrase, Text
from poker_rules.rankings import HIGH, Ranking
from poker_rules.rankings.badugi import Length
from poker_rules.rankings.deuce_to_seven import BEST_ACE_HIGH
from poker_rules.rankings.lowball import Unpaired
from poker_rules.words.facts import HandValue, Rank, Spelled


def decided(ranking: Ranking, decision: Decision, hands: int = 2) -> Phrase:
    """As in "Both have kings and sixes; the queen kicker beats the nine". `hands` is how many tie."""
    step, place, better, worse, category, beaten = decision
    sentence = _tie(ranking, hands) if step is Step.TIE else _WORDINGS.get(ranking.slug, _plain)(decision)
    facts: dict[str, object] = {"category": category, "beaten": beaten, "top": Rank(better[0])}
    facts |= {"shared": Spelled(better[:place])}
    if step in (Step.RANK, Step.KICKER):
        facts |= {"better": Rank(better[place]), "worse": Rank(worse[place])}
    if isinstance(category, Category):
        kickers = better[category.size : place]
        # A low's pair is named as a high hand's is.
        named_as = HIGH if ranking.low else ranking
        facts |= {"hand": HandValue(named_as, named_as.pack(category, better))}
        facts |= {"kickers": Rank(*kickers) if len(kickers) == 1 else Spelled(kickers)}
    elif isinstance(category, Length):
        facts |= {"hand": HandValue(ranking, ranking.pack(category, better))}
    return Phrase(sentence, **facts)


def _tie(ranking: Ranking, hands: int) -> Text:
    if _WORDINGS.get(ranking.slug) in (_low, _deuce_to_seven):
        return Text("All lows are {shared}") if hands > 2 else Text("Both lows are {shared}")
    if hands > 2:
        return Text("All play {shared}, and suits never break a tie")
    return Text("Both play {shared}, and suits never break a tie")


def _plain(decision: Decision) -> Text:
    """True of any ranking, though not as a dealer would put it."""
    if decision.step is Step.CATEGORY:
        return Text("{category:capital} beats {beaten}")
    if decision.better_category:
        return Text("Both have {category}; the {better} beats the {worse}")
    return Text("The {better} beats the {worse}")


def _high(decision: Decision) -> Text:
    step, place, _, _, category, _ = decision
    if not isinstance(category, Category) or step is Step.CATEGORY:
        return _plain(decision)
    if step is Step.RANK:
        return _high_rank(decision)
    if category is Category.FLUSH and place == 1:
        return Text("Both have {hand}; next, the {better} beats the {worse}")
    if category is Category.FLUSH:
        return Text("Both flushes start {shared}; next, the {better} beats the {worse}")
    if category is Category.HIGH_CARD:
        return Text("Both have {shared:words} high; next, the {better} beats the {worse}")
    if place == category.size:
        return Text("Both have {hand}; the {better} kicker beats the {worse}")
    if place == category.size + 1:
        return Text("Both have {hand} with {kickers:a}; the {better} kicker beats the {worse}")
    return Text("Both have {hand} with {kickers:words}; the {better} kicker beats the {worse}")


def _high_rank(decision: Decision) -> Text:
    match decision.better_category:
        case Category.HIGH_CARD:
            return Text("Neither has a pair; {better} high beats {worse} high")
        case Category.STRAIGHT | Category.STRAIGHT_FLUSH if decision.worse[-1] == LOW_ACE:
            return Text(
                "Both have {category}; {better} high beats {worse} high, since the ace plays low in the wheel"
            )
        case Category.STRAIGHT | Category.STRAIGHT_FLUSH | Category.FLUSH:
            return Text("Both have {category}; {better} high beats {worse} high")
        case Category.TWO_PAIR if decision.place:
            return Text("Both have {top:plural} up; for the second pair, {better:plural} beat {worse:plural}")
        case Category.TWO_PAIR:
            return Text("Both have two pair; the top pair decides, and {better:plural} beat {worse:plural}")
        case Category.FULL_HOUSE if decision.place:
            return Text(
                "Both have {top:plural} full; the pair decides, and {better:plural} beat {worse:plural}"
            )
        case Category.FULL_HOUSE:
            return Text(
                "Both have a full house; the three of a kind decides, and {better:plural} beat {worse:plural}"
            )
    return Text("Both have {category}; {better:plural} beat {worse:plural}")


def _short_deck(decision: Decision) -> Text:
    match decision.better_category, decision.worse_category:
        case Category.FLUSH, Category.FULL_HOUSE:
            return Text("In short deck a flush is the rarer hand, and beats a full house")
        case (Category.STRAIGHT, Category.THREE_OF_A_KIND) | (Category.THREE_OF_A_KIND, Category.STRAIGHT):
            return Text("In this house, {category} beats {beaten}")
    if decision.step is Step.RANK and decision.worse[-1] == LOW_ACE:
        return Text("Both have {category}; {better} high beats A-6-7-8-9, which is only nine high")
    return _high(decision)


def _low(decision: Decision) -> Text:
    step, place, _, _, category, _ = decision
    if category is not None:
        return _paired_low(decision)
    if step is Step.RANK:
        return Text("Lows compare from the top card, and the {better} is lower than the {worse}")
    if place == 1:
        return Text("Both lows start with the {top}; next, the {better} is lower than the {worse}")
    return Text("Both lows start {shared}; next, the {better} is lower than the {worse}")


def _paired_low(decision: Decision) -> Text:
    if decision.step is Step.RANK:
        return Text("Both have {category}; {better:plural} are lower than {worse:plural}")
    if decision.step is Step.KICKER:
        return Text(
            "Both have {hand}; at the first card that differs, the {better} is lower than the {worse}"
        )
    if isinstance(decision.better_category, Category):
        return Text("In a low, {category} beats {beaten}")
    return Text("In a low, any unpaired hand beats {beaten}")


def _deuce_to_seven(decision: Decision) -> Text:
    step, _, better, worse, category, beaten = decision
    if category is Unpaired.ACE and better == BEST_ACE_HIGH:
        return Text(
            "The ace is always high, so A-5-4-3-2 is no straight but an ace high, which beats {beaten}"
        )
    if step is Step.RANK and category is None and worse == BEST_ACE_HIGH:
        return Text("The ace is always high, so A-5-4-3-2 is only an ace high, and the {better} is lower")
    if step is Step.RANK and category is None and worse[0] == ACE:
        return Text("The ace is always high, so the {better} is lower")
    straight_or_flush = beaten is not None and len(set(worse)) == len(worse)
    if straight_or_flush and step is Step.CATEGORY:
        return Text("Straights and flushes count against a hand, so {category} beats {beaten}")
    if straight_or_flush and step is Step.RANK:
        return Text("Both have {category}; {better} high is lower than {worse} high")
    return _low(decision)


def _badugi(decision: Decision) -> Text:
    if decision.step is Step.CATEGORY:
        return Text("More cards always win, so {category} beats {beaten}")
    if decision.step is Step.RANK and decision.worse[0] == ACE:
        return Text("Both have {category}; the ace is high here, so the {better} is lower")
    if decision.step is Step.RANK:
        return Text("Both have {category}; the top card decides, and the {better} is lower than the {worse}")
    if decision.place == 1:
        return Text("Both have {hand}; next, the {better} is lower than the {worse}")
    return Text("Both hands start {shared}; next, the {better} is lower than the {worse}")


# By the ranking's slug. Each chooses a sentence, which may name any of the facts that `decided` gives.
_WORDINGS = {
    "high": _high,
    "short-deck": _short_deck,
    "ace-to-five": _low,
    "eight-or-better": _low,
    "deuce-to-seven": _deuce_to_seven,
    "badugi": _badugi,
    "badugi-ace-high": _badugi,
}
