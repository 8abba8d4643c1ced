from games.engine import Variant


def card_name(card: str) -> str:
    return card


def card_texts(variant: Variant) -> dict[str, dict[str, str]]:
    return {card: {"name": card_name(card), "text": ""} for card in variant.deck}
