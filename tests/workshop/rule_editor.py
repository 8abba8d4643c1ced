"""People at the workshop's pages, who send a form as a browser would: all that it shows, with changes."""

import copy
import html
import re
from html.parser import HTMLParser

from django.contrib.auth.models import Group
from django.test import Client

from accounts.models import User
from games.models import Home, Variant
from tests.support.local import ok

LIST = "/admin/games/variant/"
NEW, IMPORT = "/workshop/new/?for=site", "/workshop/import/?for=site"
VOLLEY = {
    "name_en": "Volley",
    "name_de": "Salve",
    "text_en": "Everyone but me draws 2.",
    "text_de": "Alle außer mir ziehen 2.",
    "emblem": "bomb",
    "effect": "draw",
    "amount": 2,
    "hits": "others",
    "blitz": True,
    "defend": True,
    "copies": 2,
}


def new_cards(*cards):
    fields = {f"cards-{at}-{key}": value for at, card in enumerate(cards) for key, value in card.items()}
    return fields | {"cards-TOTAL_FORMS": len(cards)}


class Form(HTMLParser):
    """The editor on a page: where it goes, and the values that it would send."""

    def __init__(self, response):
        super().__init__()
        self.response, self.values, self.action, self._open = response, {}, None, None
        self.client = response.client
        self.feed(re.sub(r"<template.*?</template>", "", response.text, flags=re.S))

    def handle_starttag(self, tag, attrs):
        attrs = dict(attrs)
        name = None if "disabled" in attrs else attrs.get("name")
        if attrs.get("id") == "editor":
            self.action = attrs["action"]
        elif tag == "input" and name and attrs["type"] in ("checkbox", "radio"):
            self.values.setdefault(name, []).extend([attrs.get("value", "on")] * ("checked" in attrs))
        elif tag == "input" and name:
            self.values[name] = attrs.get("value", "")
        elif tag in ("select", "textarea"):
            self._open = name
        elif tag == "option" and "selected" in attrs and self._open:
            self.values[self._open] = attrs["value"]

    def handle_data(self, data):
        if self._open and self.lasttag == "textarea":
            self.values[self._open] = data.removeprefix("\n")

    def handle_endtag(self, tag):
        if tag in ("select", "textarea"):
            self._open = None

    def send(self, changes=None, step="save", *, follow=True):
        """The editor on the page that comes of it. False unticks a box."""
        values = self.values | (changes or {}) | {"step": step}
        sent = {name: value for name, value in values.items() if value is not False}
        return Form(self.client.post(self.action, sent, follow=follow))

    @property
    def errors(self):
        """What is said beside each field, by the field's name."""
        found = re.findall(r'<ul class="errorlist" id="id_([^"]+)_error">(.*?)</ul>', self.response.text)
        return {name: words(text) for name, text in found}

    @property
    def saved(self):
        return self.response.status_code == 302 or bool(getattr(self.response, "redirect_chain", ()))

    @property
    def text(self):
        return words(self.response.text)


def words(markup):
    return " ".join(html.unescape(re.sub(r"<[^>]*>", " ", markup)).split())


def of_site():
    return Variant.objects.filter(home=Home.SITE)


class Author:
    """A player with no rights, at the pages and at the API."""

    def __init__(self, player):
        self.api, self.user, self.client = player, player.user, Client()
        self.client.force_login(self.user)

    def copy(self, source="shithead"):
        return Form(self.client.get(f"/workshop/new/?from={source}"))

    def make(self, source="shithead", **changes):
        """Make a variant through the API, whose file has these changes."""
        file = ok(self.api.get(f"variants/{source}/file/"))["file"] | {"title": {"en": "Kitchen"}} | changes
        return Variant.objects.get(name=ok(self.api.post("me/variants/", {"file": file}))["name"])

    def read(self, path):
        response = self.client.get(path)
        assert response.status_code == 200
        return words(response.text)


class RuleEditor:
    _blank_forms = {}  # noqa: RUF012

    def __init__(self, name, **fields):
        self.user = User.objects.create(username=name, **fields)
        self.user.groups.add(Group.objects.get(name="rule editors"))
        self.client = Client()
        self.client.force_login(self.user)

    def url(self, name, page):
        if page == "export":
            return f"/variants/{name}/export/"
        return f"/workshop/{Variant.objects.get(name=name).pk}/{page}/"

    def read(self, name, page):
        response = self.client.get(self.url(name, page))
        assert response.status_code == 200
        return words(response.text)

    def copy(self, preset):
        """Drawing this form is most of a test's time, and it is the same for each."""
        key = preset, self.user.language
        if key not in self._blank_forms:
            self._blank_forms[key] = Form(self.client.get(f"{NEW}&from={preset}"))
        form = copy.copy(self._blank_forms[key])
        form.client = self.client
        return form

    def open(self, name):
        return Form(self.client.get(self.url(name, "change")))

    def make(self, source="mad", changes=None, step="save", name="ours"):
        form = self.copy(source).send({"name": name} | (changes or {}), step, follow=False)
        assert form.saved, form.errors
        return Variant.objects.get(name=name)

    def edit(self, name, changes=None, step="save"):
        form = self.open(name).send(changes, step, follow=False)
        assert form.saved, form.errors
