from games.engine import Refusal


def refusal_text(refusal: Refusal) -> str:
    return refusal.code
