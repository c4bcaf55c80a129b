from django.core.management import BaseCommand
from django.template.defaultfilters import pluralize

from trainer.accounts.pruning import prune


class Command(BaseCommand):
    help = "Delete stale guests, questions that were never answered and expired sessions."

    def handle(self, *args: str, **options: object) -> None:
        count = prune()
        self.stdout.write(f"Deleted {count} stale guest{pluralize(count)}.")
