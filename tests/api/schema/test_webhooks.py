from drf_spectacular.generators import SchemaGenerator
from drf_spectacular.validation import validate_schema
from msgspec import defstruct

from games.api.schema.webhooks import WEBHOOKS, Webhook


def test_a_registered_webhook_is_in_the_document(monkeypatch):
    payload = defstruct("HatLost", [("hat", str)], forbid_unknown_fields=True)
    monkeypatch.setitem(WEBHOOKS, "hat.lost", Webhook(payload, "A hat is lost.\n\nLook for it."))
    built = SchemaGenerator(patterns=[]).get_schema(public=True)
    validate_schema(built)
    post = built["webhooks"]["hat.lost"]["post"]
    assert (post["operationId"], post["summary"]) == ("onHatLost", "A hat is lost")
    assert post["requestBody"]["content"]["application/json"]["schema"]["$ref"].endswith("/HatLost")
    assert "additionalProperties" not in built["components"]["schemas"]["HatLost"], "It can gain keys."
