from django.urls import path

from games.workshop.api import group_variants
from games.workshop.api import trials as trials_api
from games.workshop.api import variants as variants_api
from games.workshop.pages import card_lines, editing, files, shelves, trials, variant

# A draft can be renamed, so the pages on which one works go by its number.
urlpatterns = [
    *variants_api.route.urls,
    *variants_api.for_anybody.urls,
    *trials_api.route.urls,
    *group_variants.route.urls,
    path("workshop/", shelves.index, name="workshop"),
    path("workshop/new/", editing.add, name="workshop-new"),
    path("workshop/import/", files.import_variant, name="workshop-import"),
    path("workshop/card-lines/", card_lines.card_lines, name="workshop-card-lines"),
    path("workshop/<int:pk>/change/", editing.change, name="workshop-change"),
    path("workshop/<int:pk>/history/", variant.changes, name="workshop-history"),
    path("workshop/<int:pk>/trial/", trials.trial, name="workshop-trial"),
    path("workshop/<int:pk>/progress/", trials.progress, name="workshop-progress"),
    path("workshop/<int:pk>/delete/", variant.delete, name="workshop-delete"),
    path("variants/<slug:name>/", variant.about, name="variant"),
    path("variants/<slug:name>/export/", variant.export, name="variant-export"),
]
