from django.db import models


class Submission(models.Model):
    """A form that is being acted on, or has just been. It is kept for minutes."""

    # Keyed digests, since a form may hold a password: of all that was posted, and of the CSRF cookie.
    digest = models.CharField(max_length=64, primary_key=True)
    browser = models.CharField(max_length=64)
    expires = models.DateTimeField()
    # The redirect that answered it, and its Set-Cookie lines. Empty while the view is at work.
    location = models.TextField(blank=True)
    cookies = models.TextField(blank=True)

    def __str__(self) -> str:
        return f"Submission, kept until {self.expires}"  # English: no page shows one.
