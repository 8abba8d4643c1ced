from django.urls import path

from games.learn.lab import pages

urlpatterns = [path("lab/", pages.main_page, name="lab"), path("lab/lay/", pages.lay, name="lab-lay")]
