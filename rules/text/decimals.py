"""Numbers with a fraction. The catalogues supply the decimal mark."""

from rules.text.phrases import Markup, Phrase, say


def format_decimal(scaled: int, places: int, *, signed: bool = False) -> Phrase:
    whole, part = divmod(abs(scaled), 10**places)
    sign = "−" if scaled < 0 else "+" if signed and scaled else ""
    digits = f"{part:0{places}}".rstrip("0")
    return say("decimal", whole=Markup(f"{sign}{whole}"), part=Markup(digits) if digits else None)
