from django.apps import AppConfig
from django.core.signals import got_request_exception
from django.db.backends.signals import connection_created

from trainer.ops.checkpoints import take_over_checkpoints
from trainer.ops.damage import note_damage


class OpsConfig(AppConfig):
    name = "trainer.ops"

    def ready(self) -> None:
        connection_created.connect(take_over_checkpoints)
        got_request_exception.connect(note_damage)
