from django.apps import AppConfig
from django.contrib.auth.signals import user_logged_in


class AccountsConfig(AppConfig):
    name = "trainer.accounts"
    verbose_name = "People"

    def ready(self) -> None:
        from trainer.accounts.guests import adopt_guest

        user_logged_in.connect(adopt_guest)
