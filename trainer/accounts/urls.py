from django.contrib.auth import views
from django.urls import path

app_name = "accounts"
urlpatterns = [
    path("", views.PasswordChangeView.as_view(), name="account"),
    path("login/", views.LoginView.as_view(template_name="admin/login.html"), name="login"),
    path("logout/", views.LogoutView.as_view(), name="logout"),
    path("signup/", views.LoginView.as_view(template_name="admin/login.html"), name="signup"),
    path("setup/<str:token>/", views.LoginView.as_view(template_name="admin/login.html"), name="setup"),
]
