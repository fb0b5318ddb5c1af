"""The error for faulty dice notation."""

from functools import cache
from pathlib import Path

from fluent.runtime import FluentBundle

from rules.text.glossary import read_catalogue
from rules.text.phrases import Refusal


class DiceError(Refusal, ValueError):
    """Notation that cannot be rolled. `str()` gives the cause and the fix in English."""

    def __str__(self) -> str:
        bundle = _english_bundle()
        pattern = bundle.get_message(self.phrase.key).value
        assert pattern is not None
        return str(bundle.format_pattern(pattern, dict(self.phrase.args))[0])


@cache
def _english_bundle() -> FluentBundle:
    bundle = FluentBundle(["en"], use_isolating=False)
    bundle.add_resource(read_catalogue(Path(__file__).parent / "locales" / "en" / "dice.ftl"))
    return bundle
