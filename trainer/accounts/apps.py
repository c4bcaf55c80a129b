from django.apps import AppConfig
from django.contrib.auth.signals import user_logged_in
from django.utils.translation import gettext_lazy as _


class AccountsConfig(AppConfig):
    name = "trainer.accounts"
    verbose_name = _("People")

    def ready(self) -> None:
        from trainer.accounts.expiry import mark_renewed
        from trainer.accounts.guests import adopt_guest
        from trainer.accounts.lifecycle import forget_names
        from trainer.accounts.models import users_leaving

        user_logged_in.connect(adopt_guest)
        user_logged_in.connect(mark_renewed)
        users_leaving.connect(forget_names)
