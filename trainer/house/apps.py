from importlib import import_module

from django.apps import AppConfig
from django.utils.translation import gettext_lazy


class HouseConfig(AppConfig):
    name = "trainer.house"
    verbose_name = gettext_lazy("The house")

    def ready(self) -> None:
        import_module("trainer.house.ownership")
