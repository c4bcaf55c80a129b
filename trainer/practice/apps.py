from importlib import import_module

from django.apps import AppConfig
from django.utils.translation import gettext_lazy


class PracticeConfig(AppConfig):
    name = "trainer.practice"
    verbose_name = gettext_lazy("Practice")

    def ready(self) -> None:
        import_module("trainer.practice.record.ownership")
        import_module("trainer.practice.offline.owners")
