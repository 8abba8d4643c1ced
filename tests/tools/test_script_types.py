from games.api.schema.document import document
from tools import script_types


def test_the_file_is_up_to_date():
    assert script_types.FILE.read_text() == script_types.script(document()), "Run `make types`."


def test_a_union_has_the_keys_of_all_its_kinds():
    def kind(**keys):
        return {"type": "object", "properties": keys, "required": list(keys)}

    number, text = {"type": "integer"}, {"type": "string"}
    union = {"discriminator": {}, "oneOf": [kind(seq=number, card=text), kind(seq=text)]}
    assert script_types.Types({}).spelt(union) == "{seq: number | string, card?: string}"
