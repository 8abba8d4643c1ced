from django.urls import path

from games.learn.tutorial import api, pages

urlpatterns = [
    path("api/v1/tutorial/<slug:game>/", api.CourseView.as_view()),
    path("api/v1/tutorial/<slug:game>/<slug:lesson>/", api.LessonView.as_view()),
    path("learn/", pages.choose, name="learn"),
    path("learn/<slug:game>/", pages.tutorial, name="tutorial"),
]
