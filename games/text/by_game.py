"""The one place where this layer looks a game up. A further game needs an entry here."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field

from games.engine import Json, Seat, Variant
from games.engine.mad.cards import points
from games.text import shithead
from games.text.mad import cards as mad_cards
from games.text.mad import events as mad_events
from games.text.mad import kinds as mad_kinds
from games.text.mad import numbers as mad_numbers
from games.text.mad import table as mad_table
from games.text.options import mad as mad_options
from games.text.options import shithead as shithead_options
from games.text.options.row import OptionWords
from games.text.sentences import Sentences
from games.text.words import Names


@dataclass(frozen=True, kw_only=True)
class GameTexts:
    """What differs between the games. Card ids and event types come without a game, so all games are asked
    about them: an id or a type that two games share must read the same in both."""

    presets: Mapping[str, tuple[str, str]]
    """Title and description by name, untranslated."""
    options: Mapping[str, OptionWords]
    card_name: Callable[[str], str | None]
    """None for a card of another game."""
    needs_quotes: Callable[[str, Names], bool] = lambda card, names: False
    card_text: Callable[[Variant, str], str]
    card_art: Callable[[Variant, str], Json | None]
    card_points: Callable[[Variant, str], int | None] = lambda variant, card: None
    kinds: Callable[[Variant], dict[str, list[str]]]
    """The deck's cards by kind, in the order of the rulebook."""
    features: Callable[[Variant], set[str]]
    """What the deck has that an option can be about. Each can be named like a kind."""
    kind_names: Mapping[str, str] = field(default_factory=dict)
    """For the kinds that have no card's name, untranslated."""
    changed_kinds: Callable[[Variant, Variant], list[str]]
    """The kinds that do something else in the first variant than in the second."""
    split_kind: Callable[[Iterable[str]], dict[str, list[str]]] = lambda cards: {
        each: [each] for each in cards
    }
    """The smaller groups of a kind's cards, for a change of copies that not all of them share."""
    points_rule: Callable[[Variant], str] = lambda variant: ""
    event_sentences: Sentences
    event_functions: Mapping[str, Callable[[Json, Names, Seat | None], str]] = field(default_factory=dict)
    """For the events that no single sentence fits."""
    table_with_texts: Callable[[Json, Names, Seat | None], Json]
    preview: Callable[[Json, list[Json], Seat, Names, Variant], list[str]]
    """Takes the table after a seat's move and the move's events, and gives sentences for that seat."""


BY_GAME = {
    "mad": GameTexts(
        presets=mad_cards.PRESETS,
        options=mad_options.OPTIONS,
        card_name=mad_cards.built_in_name,
        needs_quotes=mad_cards.is_wild,
        card_text=mad_cards.card_text,
        card_art=mad_cards.card_art,
        card_points=lambda variant, card: points([card], variant.mad_rules.cards),
        kinds=mad_kinds.kinds,
        features=mad_kinds.features,
        kind_names=mad_kinds.KIND_NAMES,
        changed_kinds=mad_kinds.changed_kinds,
        split_kind=mad_kinds.by_face,
        points_rule=mad_numbers.points_rule,
        event_sentences=mad_events.SENTENCES,
        event_functions=mad_events.FUNCTIONS,
        table_with_texts=mad_table.table_with_texts,
        preview=mad_table.preview,
    ),
    "shithead": GameTexts(
        presets=shithead.PRESETS,
        options=shithead_options.OPTIONS,
        card_name=shithead.built_in_name,
        card_text=shithead.card_text,
        card_art=shithead.card_art,
        kinds=shithead.kinds,
        features=shithead.powers,
        kind_names=shithead.POWER_NAMES,
        changed_kinds=shithead.changed_kinds,
        event_sentences=shithead.EVENT_SENTENCES,
        table_with_texts=shithead.table_with_texts,
        preview=shithead.preview,
    ),
}
