from django.apps import AppConfig
from django.utils.translation import gettext_lazy


class QuizzesConfig(AppConfig):
    name = "trainer.quizzes"
    verbose_name = gettext_lazy("Quizzes")

    def ready(self) -> None:
        from trainer.accounts.pruning import pruning
        from trainer.quizzes.editing import clear_abandoned

        pruning.connect(clear_abandoned)
