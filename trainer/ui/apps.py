from django.apps import AppConfig


class UiConfig(AppConfig):
    name = "trainer.ui"
    label = "look"  # English: it is no text.
