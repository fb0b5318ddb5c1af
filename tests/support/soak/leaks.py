"""What no player may be shown, and where to look for it."""

import re

# An NPC's health, and a word in the name or text of everything that is hidden.
SECRET_HEALTH, SECRET_NAME = 8_765, "Засада"
DUMMY = {"name": "Чучело", "npc": True, "fixed": {"max_hp": SECRET_HEALTH}}
_SECRETS = re.compile(rf"\b{SECRET_HEALTH}\b|{SECRET_NAME}")


def leaks(messages, replies):
    """Return the lines that hold a secret: in texts, buttons, menus, files and suggestions."""
    texts = [text for message in messages for text in _texts(message)]
    texts += [str(choice) for reply in replies for choice in reply.data.get("choices", ())]
    return {line[:200] for text in texts for line in text.splitlines() if _SECRETS.search(line)}


def _texts(message):
    yield message.text
    yield from message.buttons
    for menu in message.menus:
        yield from (f"{option['label']} {option.get('description', '')}" for option in menu["options"])
    for name, data in message.files.items():
        if not name.endswith((".png", ".webp")):
            yield data.decode()
