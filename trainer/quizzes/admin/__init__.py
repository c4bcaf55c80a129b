"""Writing sets in the Django admin."""

from django.contrib import admin

from trainer.quizzes.admin.sets import QuizSetAdmin
from trainer.quizzes.models import QuizSet

admin.site.register(QuizSet, QuizSetAdmin)
