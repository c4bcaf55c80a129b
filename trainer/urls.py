from django.contrib import admin
from django.urls import include, path

handler400 = "trainer.ops.errors.bad_request"
handler500 = "trainer.ops.errors.server_error"

urlpatterns = [
    path("", include("trainer.practice.urls")),
    path("", include("trainer.practice.standards.urls")),
    path("", include("trainer.learn.urls")),
    path("", include("trainer.ui.urls")),
    path("", include("trainer.ops.urls")),
    path("progress/", include("trainer.progress.urls")),
    path("houses/", include("trainer.house.urls")),
    path("sets/", include("trainer.quizzes.urls")),
    path("classes/", include("trainer.classes.urls")),
    path("classes/", include("trainer.classes.courses.urls")),
    path("", include("trainer.classes.live.urls")),
    path("certificates/", include("trainer.classes.certificates.urls")),
    path("accounts/", include("trainer.accounts.urls")),
    path("admin/", admin.site.urls),
]
