from importlib import import_module

from django.apps import AppConfig
from django.utils.translation import gettext_lazy


class ClassesConfig(AppConfig):
    name = "trainer.classes"
    verbose_name = gettext_lazy("Classes")

    def ready(self) -> None:
        import_module("trainer.classes.assignments.changes")
        import_module("trainer.classes.export")
        import_module("trainer.classes.scorecards.export")
        import_module("trainer.classes.certificates.export")
        import_module("trainer.classes.houses")
