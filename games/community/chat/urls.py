from games.community.chat import api

urlpatterns = api.route.urls
