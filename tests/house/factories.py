import factory

from tests.factories import UserFactory
from trainer.house.models import NamedHouse
from trainer.house.rules import set_values


class HouseFactory(factory.django.DjangoModelFactory):
    class Meta:
        model = NamedHouse
        skip_postgeneration_save = True

    name = factory.Sequence(lambda n: f"Casino {n}")
    owner = factory.SubFactory(UserFactory)

    @factory.post_generation
    def rules(house, create, sections):
        for section, values in (sections or {}).items():
            set_values(section, values, house.slug)
