from importlib import import_module

from django.apps import AppConfig


class ClassesConfig(AppConfig):
    name = "trainer.classes"

    def ready(self) -> None:
        import_module("trainer.classes.assignments.changes")
        import_module("trainer.classes.export")
