from pathlib import Path

import pytest
from drf_spectacular.generators import SchemaGenerator

from games.api.router import Router
from games.api.schema.document import document


def operations(built):
    return {
        f"{method.upper()} {address.removeprefix('/api/v1/')}": operation["operationId"]
        for address, methods in built["paths"].items()
        for method, operation in methods.items()
    }


def document_of(*routes):
    router = Router()
    for number, (method, name) in enumerate(routes):

        def function(call) -> None:
            """Do something."""

        function.__name__ = name
        router(method, f"things/{number}/")(function)
    return SchemaGenerator(patterns=router.urls).get_schema(public=True)


def test_a_route_is_named_after_its_function():
    assert operations(document_of(("GET", "list_old_hats"))) == {"GET things/0/": "listOldHats"}


@pytest.mark.parametrize(
    "route", [("POST", "wear"), ("GET", "old_hats"), ("POST", "get_hat"), ("PUT", "_hat")]
)
def test_a_name_that_says_too_little_fails(route):
    with pytest.raises(TypeError, match=route[1]):
        document_of(route)


def test_a_clash_fails():
    with pytest.raises(TypeError, match="wearHat"):
        document_of(("POST", "wear_hat"), ("PUT", "wear_hat"))


def test_published_names_stay():
    """Generated clients call them, so renaming a route's function would break those."""
    lines = Path(__file__).with_name("operations.txt").read_text().splitlines()
    assert operations(document()) == {
        route: name for name, route in (line.split(maxsplit=1) for line in lines)
    }
