from importlib import import_module

from django.apps import AppConfig


class LiveConfig(AppConfig):
    name = "trainer.classes.live"

    def ready(self) -> None:
        import_module("trainer.classes.live.export")
