from django.apps import AppConfig


class UiConfig(AppConfig):
    name = "trainer.ui"
    label = "look"
