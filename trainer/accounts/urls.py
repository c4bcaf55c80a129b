from django.contrib.auth.views import LogoutView
from django.urls import path

from trainer.accounts import password_reset, views

app_name = "accounts"
urlpatterns = [
    path("", views.account, name="account"),
    path("login/", views.sign_in, name="login"),
    path("logout/", LogoutView.as_view(), name="logout"),
    path("signup/", views.sign_up, name="signup"),
    path("setup/<str:token>/", views.set_up, name="setup"),
    path("password/", views.change_password, name="change_password"),
    path("download/", views.download, name="download"),
    path("delete/", views.delete, name="delete"),
    path("reset/", password_reset.ask, name="reset"),
    path("reset/sent/", password_reset.sent, name="reset_sent"),
    path("reset/<uidb64>/<token>/", password_reset.ChooseNew.as_view(), name="reset_choose"),
]
