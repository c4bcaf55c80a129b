from django.apps import AppConfig
from django.utils.translation import gettext_lazy


class HouseConfig(AppConfig):
    name = "trainer.house"
    verbose_name = gettext_lazy("The house")
