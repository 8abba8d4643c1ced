from django.urls import include, path

from accounts import guest_views, views

urlpatterns = [
    path("signup/", views.sign_up, name="account_signup"),
    path("complete/", guest_views.complete, name="account_complete"),
    path("guest/", guest_views.come_back, name="account_guest"),
    path("email/", views.own_address, name="account_email"),
    path("confirm-email/", views.confirmation_sent, name="account_email_verification_sent"),
    path("password/reset/", views.forgotten_password, name="account_reset_password"),
    path("password/reset/done/", views.reset_sent, name="account_reset_password_done"),
    path("", include("allauth.urls")),
]
