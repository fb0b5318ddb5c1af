"""Speaking to whoever runs the program."""

import locale
import os
from typing import Any

from bot.text.voice import Voice
from rules.core.phrases import Phrase, Value
from rules.core.system import System


class Failure(Exception):
    """Ends the program with a message that says what to do, and no traceback."""

    def __init__(self, key: str, /, **args: Value) -> None:
        super().__init__(key)
        self.phrase = Phrase(key, args)


def console_language() -> str:
    named = next(filter(None, map(os.environ.get, ("LC_ALL", "LC_MESSAGES", "LANG"))), locale.getlocale()[0])
    return "ru" if (named or "").lower().startswith("ru") else "en"


def console_voice(system: System[Any] | None = None) -> Voice:
    return Voice(console_language(), system, sees_secrets=True, plain=True)
