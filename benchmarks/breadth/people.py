"""What the loopback Discord needs besides commands and buttons: forms, and a server's manager."""

from collections.abc import Mapping

from tests.support.loopback import Discord, Reply, User
from tests.support.loopback.limits import Json, walk
from tests.support.loopback.models import MEMBER_PERMISSIONS

_MANAGE_SERVER = 1 << 5
_FORM_SUBMIT, _LABEL = 5, 18
_TEXT, _RADIO, _CHECKBOX = 4, 21, 23


class Manager(User):
    def member(self) -> Json:
        return super().member() | {"permissions": str(MEMBER_PERMISSIONS | _MANAGE_SERVER)}


class DiscordWithForms(Discord):
    def submit(self, opened: Reply, texts: Mapping[int, str]) -> Reply:
        """Send a form as it was shown, but for the boxes that `texts` fill by their numbers."""
        boxes = [part for part in walk(opened.data["components"]) if "custom_id" in part]
        rows = [
            {"type": _LABEL, "component": _filled(box, texts.get(number))} for number, box in enumerate(boxes)
        ]
        data = {"custom_id": opened.data["custom_id"], "components": rows}
        return self._interact(opened.user, opened.channel, _FORM_SUBMIT, data, opened.original)


def _filled(box: Json, text: str | None) -> Json:
    sent = {"type": box["type"], "custom_id": box["custom_id"]}
    if box["type"] == _TEXT:
        return sent | {"value": box.get("value") or "" if text is None else text}
    if box["type"] == _CHECKBOX:
        return sent | {"value": bool(box.get("default"))}
    chosen = [option["value"] for option in box["options"] if option.get("default")]
    return sent | ({"value": next(iter(chosen), None)} if box["type"] == _RADIO else {"values": chosen})
