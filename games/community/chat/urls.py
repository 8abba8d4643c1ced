from games.community.chat import api, talk_api

urlpatterns = [*api.route.urls, *talk_api.route.urls]
