import factory

from trainer.accounts.models import User

PASSWORD = "a long test password"


class UserFactory(factory.django.DjangoModelFactory):
    class Meta:
        model = User

    class Params:
        instructor = factory.Trait(is_instructor=True, is_staff=True)
        admin = factory.Trait(is_superuser=True, is_staff=True)

    username = factory.Sequence(lambda n: f"learner{n}")
    password = factory.django.Password(PASSWORD)
