from importlib import import_module

from django.apps import AppConfig


class CoursesConfig(AppConfig):
    name = "trainer.classes.courses"

    def ready(self) -> None:
        import_module("trainer.classes.courses.export")
