"""The form of what clients send. Whether the values make sense is for the services to say."""

from collections.abc import Collection
from typing import Annotated, Any, ClassVar

import msgspec
from django.conf import settings
from django.http import QueryDict
from django.utils.translation import gettext as _
from msgspec import Meta
from rest_framework import serializers

from games.engine import Json
from games.engine.shapes import MoveJson, doc
from games.problems import Problem, bad_request
from games.services import paging

_NO_OTHER_KEYS = Meta(extra_json_schema={"x-closes": True})
_NESTING = (dict, list)


def decode(data: bytes | str) -> object:
    """The value of a JSON text. Raises a `Problem` if it is malformed or nested too deep."""
    try:
        value = msgspec.json.decode(data)
    except (msgspec.DecodeError, UnicodeError) as error:
        raise Problem("bad_json") from error
    except RecursionError as error:
        raise _too_deep() from error
    level = [value]
    for _depth in range(settings.MAX_NESTING + 1):
        nested = [
            each.values() if isinstance(each, dict) else each for each in level if type(each) in _NESTING
        ]
        if not nested:
            return value
        level = [inner for each in nested for inner in each]
    raise _too_deep()


def _too_deep() -> Problem:
    return Problem("bad_json", _("Lists and objects can be nested at most %s deep.") % settings.MAX_NESTING)


def refuse_unknown_parameters(query: QueryDict, known: Collection[str]) -> None:
    """Raises a `Problem` that names the first one, and those that are known."""
    for key in query:
        if key in known:
            continue
        if known:
            text = _("Unknown query parameter “%(name)s”. This address takes: %(known)s.")
        else:
            text = _("Unknown query parameter “%(name)s”. This address takes none.")
        raise bad_request(key[:40], text % {"name": key[:40], "known": ", ".join(known)})


class Input(serializers.Serializer[Any]):
    @classmethod
    def read_query(cls, query: QueryDict) -> Json:
        """`read` for a query string, whose other keys may be another `Input`'s."""
        return cls.read({key: query[key] for key in cls().get_fields() if key in query})

    @classmethod
    def read_whole_query(cls, query: QueryDict) -> Json:
        """`read_query` where no route has refused unknown keys: on a socket."""
        refuse_unknown_parameters(query, cls().get_fields())
        return cls.read_query(query)

    @classmethod
    def read(cls, data: object) -> Json:
        """The checked values, or a `Problem` that names the first key at fault."""
        if not isinstance(data, dict):
            raise Problem("bad_request", _("Send a JSON object."))
        form = cls(data=data)
        if form.is_valid():
            return dict(form.validated_data)
        path: list[str] = []
        errors: Any = form.errors
        while isinstance(errors, dict):
            key, errors = next(iter(errors.items()))
            path += [] if key == "non_field_errors" else [str(key)]
        field = ".".join(path)
        raise bad_request(field, f"{field}: {errors[0]}")

    def to_internal_value(self, data: Any) -> Any:
        """Refuse unknown keys too. Ignoring "privat" would open a public game."""
        for key in data if isinstance(data, dict) else ():
            if key not in self.fields:
                text = _("Unknown key. The keys are: %s.") % ", ".join(self.fields)
                raise serializers.ValidationError({key[:40]: [text]})
        for field in self.fields.values():
            if isinstance(field, serializers.ChoiceField):
                choices = ", ".join(map(str, field.choices))
                field.error_messages["invalid_choice"] = _("Choose one of: %s.") % choices
        return super().to_internal_value(data)


class ShapedField(serializers.DictField):
    """An object whose keys a service checks. The OpenAPI document describes it by `shape`."""

    shape: ClassVar[object]


class PageInput(Input):
    cursor = serializers.CharField(
        required=False, allow_blank=True, max_length=1000, help_text="The `next` of the page before."
    )
    limit = serializers.IntegerField(
        required=False,
        min_value=1,
        max_value=paging.LARGEST_SIZE,
        help_text="The most entries that the page may have.",
    )


class WholeListInput(Input):
    """For a list that always comes whole, so that a client can page through all lists alike."""

    cursor = serializers.CharField(required=False, allow_blank=True, help_text="There is only one page.")
    limit = serializers.IntegerField(required=False, help_text="The one page has all entries all the same.")


class AfterInput(Input):
    after = serializers.IntegerField(
        min_value=0, max_value=2**31 - 1, default=0, help_text="The `seq` of the last move that you have."
    )


class SentMove(MoveJson):
    """A filled offer, and the moment that it answers."""

    at: Annotated[
        str, doc("The `at` of the view whose offer this fills."), Meta(examples=["17"]), _NO_OTHER_KEYS
    ]
