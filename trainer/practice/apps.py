from importlib import import_module

from django.apps import AppConfig


class PracticeConfig(AppConfig):
    name = "trainer.practice"

    def ready(self) -> None:
        import_module("trainer.practice.record.ownership")
