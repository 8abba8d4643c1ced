from django.urls import path

from games.learn.lab import views

urlpatterns = [
    path("lab/", views.lab, name="lab"),
    path("lab/lay/", views.lay, name="lab-lay"),
]
