import random
from pathlib import Path

import pytest
from django.utils import translation
from msgspec.structs import replace

from games.engine import GAMES, PRESETS, NewCard
from games.formats.toml import BadFile
from games.formats.variant_files import doubts, read, write
from tests.support.random_variants import variant_with_new_cards

SALVE = NewCard(
    name={"en": "Volley", "de": "Salve für alle"},
    text={"en": 'All but you draw "2". # true', "de": "Alle außer dir ziehen 2."},
    emblem="bomb",
    effect="draw",
    amount=2,
    hits="others",
    blitz=True,
)
KITCHEN = replace(
    PRESETS["mad-starter"],
    name="kitchen",
    based_on="mad-starter",
    title={"en": "Kitchen", "de": "Küche"},
    deck=PRESETS["mad-starter"].deck | {"salve": 2},
    new_cards={"salve": SALVE},
    options={"ends_at": "first"},
)
CLOCKS = {"live": {"guard": 0.5, "turn": 60}}
TEXT = write(KITCHEN, CLOCKS)


def meaning(variant):
    return replace(variant, options={}), variant.read_options(GAMES[variant.game].options_type)


@pytest.mark.parametrize(
    "variant", [*PRESETS.values(), KITCHEN, *(variant_with_new_cards(random.Random(n))[0] for n in range(10))]
)
def test_a_variant_comes_back_from_its_file(variant):
    found, clocks = read(write(variant, CLOCKS).encode())
    assert (meaning(found), clocks) == (meaning(variant), CLOCKS)
    assert list(found.deck) == list(variant.deck)


@pytest.mark.parametrize(
    "data",
    [
        TEXT.encode("utf-8-sig"),
        TEXT.replace("\n", "\r\n").encode("utf-16"),
        TEXT.encode("utf-16-le"),
        TEXT.encode("utf-32-be"),
        TEXT.replace("\n", "  \r").encode(),
        TEXT.replace("ü", "u\u0308").encode(),
        TEXT.replace("hand_size =", "\tHand-Size\xa0=").replace("[deck]", "[ DECK ]").encode(),
        TEXT.replace("salve", "Salve").replace('"draw"', '" Draw "').replace('"first"', '"FIRST"').encode(),
        TEXT.replace("= true", "= True").replace("amount = 2", 'amount = "2"').encode(),
        TEXT.replace("[deck]", "[deck]\nmib = 0").encode(),
    ],
    ids=range(10),
)
def test_a_file_is_read_as_people_save_it(data):
    assert read(data) == read(TEXT.encode())


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        (TEXT, "", "holds no variant"),
        (TEXT, "#" * 100_001, "larger than 100,000 bytes"),
        (TEXT, "a = " + "[" * 5000, "nested too deeply"),
        (TEXT, "a" + '. "a"' * 5000 + " = 1", "nested too deeply"),
        (TEXT, 'a = "' + '\\"' * 49_000, "never closed"),
        (TEXT, "a = [\n  red,\n]", '["red", "blue"]'),
        (TEXT, 'title = "Kitchen"', 'title = { en = "…" }'),
        ("format = 1", "format = 2\nnews = 1", "has format 2, and this site reads format 1"),
        ("hand_size", "hand_sise", "no key “hand_sise”. Did you mean “hand_size”?"),
        ("late_blitz", "late_blits", "no key “options.late_blits”. Did you mean “late_blitz”?"),
        ("emblem", "embelm", "no key “new_cards.salve.embelm”. Did you mean “emblem”?"),
        ("guard", "gaurd", "no key “clocks.live.gaurd”. Did you mean “guard”?"),
        ("wollig", "wolig", "deck.wolig: This game has no such card. Did you mean “wollig”?"),
        ('"first"', '"frist"', "Did you mean “first”?"),
        ("hand_size = 8", "hand_size = 8\nHand_Size = 9", "“hand_size” is there twice"),
        ("hand_size = 8", "", "The key “hand_size” is missing"),
        ("hand_size = 8", "hand_size = 7.5", "“hand_size” must be a whole number"),
        ("hand_size = 8", "hand_size = true", "“hand_size” must be a whole number"),
        ("hand_size = 8", "hand_size = 7,5", "That line reads: hand_size = 7,5"),
        ("hand_size = 8", "hand_size = 30", "hand_size: Dealing to 10 seats takes 301 cards"),
        ("max_repeats = 20", "max_repeats = 0", "options.max_repeats: This option can't have that value"),
        ("max_repeats = 20", "joker_max_hand = 0", "that value. It takes a whole number from 1 to 10000."),
        ("amount = 2", "amount = 99", "new_cards.salve.amount: This must be from 1 to 20"),
        ('effect = "draw"', "", "The key “new_cards.salve.effect” is missing"),
        ('game = "mad"', 'game = "uno"', "Choose from: mad, shithead"),
    ],
    ids=lambda value: value[:20],
)
def test_a_bad_file_is_refused_with_the_cause(old, new, cause):
    assert old in TEXT
    with pytest.raises(BadFile) as raised:
        read(TEXT.replace(old, new).encode())
    assert cause in str(raised.value)


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r", "\r\r\n"])
def test_a_message_counts_empty_lines_too(line_end):
    with pytest.raises(BadFile, match="at line 3,"):
        read(line_end.join(["format = 1", "", "oops", ""]).encode())


@pytest.mark.parametrize(
    ("line", "hint"),
    [
        ("guard = 2,5", "2000, 2.5"),
        ("max_turns = 2,000", "2000, 2.5"),
        ("max_turns = 2\u202f000", "2000, 2.5"),
        ("max_turns = 2'000", "2000, 2.5"),
        ("turn = 1.209.600", "2000, 2.5"),
        ("turn = 60 s", "2000, 2.5"),
        ("hand_size = 08", "2000, 2.5"),
        ("live = { turn = 0.5, guard = 2,5, answer = 3 }", "2000, 2.5"),
        ("skip = yes", "true or false"),
        ("ranks.8 = { value = 8, skip = Ja }", "true or false"),
        ("joker_max_hand = none", "leave the key out"),
        ("name = “kitchen”", "straight quotation marks"),
        ('title = { en = "Tom’s", de = „Toms“ }', "straight quotation marks"),  # noqa: RUF001
        ("name = kitchen", "in quotation marks"),
        ("en = Tom's rules # ours", "in quotation marks"),
        ("colours = [red, blue]", "in quotation marks"),
        ('colours = ["red" "blue"]', "commas between its items"),
        ('name = "kitchen', "never closed"),
        ('en = "Say "MAD" now"', "backslash before"),
        ('en = "a\\o/"', "backslash twice"),
        ("name =", "A value must follow"),
        ("format = 2", "only once"),
        ("live = { turn = 60 guard = 1 }", "by commas"),
        ("live = { turn = 60,", "on one line"),
        ("live = { turn = 0.5, }", "on one line"),
        ("hand size = 5", "letters from a to z"),
        ("[new_cards.küche]", "letters from a to z"),
        ("name: kitchen", "key = value"),
    ],
)
def test_a_slip_gets_its_line_and_a_hint_in_the_readers_language(line, hint):
    messages = {}
    for language in ("en", "de"):
        with translation.override(language), pytest.raises(BadFile) as raised:
            read(f"format = 1\n{line}".encode())
        messages[language] = str(raised.value).rpartition(f": {line[:6]}")[0]
    assert "at line 2," in messages["en"]
    assert hint in messages["en"]
    assert "Zeile 2," in messages["de"]
    assert not {"the", "a", "is", "Expected", "Invalid"} & set(messages["de"].replace("von a", "").split())


@pytest.mark.parametrize(
    ("old", "new", "choice"),
    [
        ("max_turns = 2000", "max_turns = 2.000", "Write 2000 or 2."),
        ("max_turns = 2000", 'max_turns = " 2.000"', "Write 2000 or 2."),
        ("max_turns = 2000", "max_turns = 1.234", "must be a whole number"),
        ("turn = 60", "turn = 86.400", "Write 86400 or 86.4."),
        ("turn = 60", 'turn = "3,600"', "no mark between thousands"),
    ],
)
def test_thousands_never_become_another_number(old, new, choice):
    with pytest.raises(BadFile) as raised:
        read(TEXT.replace(old, new).encode())
    assert choice in str(raised.value)


@pytest.mark.parametrize("spelling", ["1.125", "0.500", "2.50", "3600.000", "3_600"])
def test_a_number_with_one_meaning_is_read(spelling):
    clocks = read(TEXT.replace("turn = 60", f"turn = {spelling}").encode())[1]
    assert clocks["live"]["turn"] == float(spelling)


@pytest.mark.parametrize(
    ("based_on", "listed", "doubted"),
    [
        ("shithead", "", False),
        ("shithead", "2", True),
        ("shithead", "2 4", False),
        ("shithead-classic", "", True),
    ],
)
def test_a_power_that_only_the_default_gives_is_warned_of(based_on, listed, doubted):
    classic = PRESETS["shithead-classic"]
    ranks = {card: classic.ranks[card] for card in listed.split()}
    variant = read(write(replace(classic, name="ours", based_on=based_on, ranks=ranks)).encode())[0]
    assert variant.shithead_rules.ranks["4"].lower == ("4" not in ranks)
    assert ["no [ranks.4]" in doubt for doubt in doubts(variant)] == [True] * doubted


def test_an_old_encoding_is_not_guessed():
    with translation.override("de"), pytest.raises(BadFile, match="Speichere sie als UTF-8"):
        read(TEXT.encode("cp1252"))


def test_the_example_in_the_manual_is_a_variant():
    manual = (Path(__file__).parents[2] / "docs/admins/variants.md").read_text()
    variant, clocks = read(manual.split("```toml")[1].split("```")[0].encode())
    assert (variant.new_cards["salve"].hits, clocks) == ("others", {"live": {"turn": 60}})
