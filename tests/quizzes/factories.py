import factory

from trainer.quizzes.models import Item, QuizSet, State


class QuizSetFactory(factory.django.DjangoModelFactory):
    """Published, with no items."""

    class Meta:
        model = QuizSet

    title = factory.Sequence(lambda n: f"Set {n}")
    state = State.PUBLISHED


class ItemFactory(factory.django.DjangoModelFactory):
    """A Hold'em split, or with `recipe=True`, three Hold'em showdowns."""

    class Meta:
        model = Item

    class Params:
        recipe = factory.Trait(count=3, board="", hands="")

    quiz_set = factory.SubFactory(QuizSetFactory)
    position = factory.LazyAttribute(lambda item: item.quiz_set.items.count() + 1)
    game = "holdem"
    kind = "winner"
    board = "As Ad 9h 9c Ks"
    hands = "Qh Jd / 4c 3d"
