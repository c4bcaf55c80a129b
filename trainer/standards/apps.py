from importlib import import_module

from django.apps import AppConfig


class StandardsConfig(AppConfig):
    name = "trainer.standards"

    def ready(self) -> None:
        import_module("trainer.standards.ownership")
