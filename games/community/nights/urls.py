from django.urls import path

from games.community.nights import api, buttons, evening_api, link_page, pages
from games.community.nights.api import NIGHT, NIGHTS
from games.community.nights.evening_api import DATE

urlpatterns = [
    *api.route.urls,
    *api.for_visitors.urls,
    *evening_api.route.urls,
    path(f"{NIGHTS}new/", pages.new, name="new-night"),
    path(NIGHT, pages.night, name="night"),
    path(f"{NIGHT}change/", pages.change, name="change-night"),
    path(f"{NIGHT}calendar.ics", pages.calendar, name="night-calendar"),
    path(f"{NIGHT}end/", buttons.end, name="end-night"),
    path(f"{NIGHT}link/", buttons.renew_link, name="renew-night-link"),
    path(f"{NIGHT}remove/", buttons.remove_visitor, name="remove-night-visitor"),
    path(f"{NIGHT}readmit/", buttons.readmit_visitor, name="readmit-night-visitor"),
    path(f"{NIGHT}presence/", buttons.presence, name="night-presence"),
    path(f"{NIGHT}deal/", buttons.deal, name="deal-night"),
    path(f"{NIGHT}tables/<int:game_id>/", buttons.take_seat, name="take-night-seat"),
    path(f"{DATE}answer/", buttons.answer, name="answer-night"),
    path(f"{DATE}skip/", buttons.skip, name="skip-night"),
    path("nights/invite/<slug:code>/", link_page.page, name="night-link"),
    path("nights/invite/<slug:code>/calendar.ics", link_page.calendar, name="night-link-calendar"),
    path("nights/invite/<slug:code>/qr.svg", link_page.qr_code, name="night-link-qr"),
]
