from django.apps import AppConfig


class HouseConfig(AppConfig):
    name = "trainer.house"
    verbose_name = "The house"
