"""A backup taken in the middle of play, going back to it, and what must hold afterwards."""

import sqlalchemy as sa

from bot.storage.schema import campaigns, dice_keys
from tests.support.soak.journal import label_of, read_rows

_NEW_KEYS, _DETAILS, _OUTDATED = "Данные бота восстановлены", "Подробнее", "устарела"


class Backup:
    """Starts `rentgen backup`, while play goes on."""

    def __init__(self, host, activities):
        self._host, self._activities = host, activities
        self._posted = {one: set(map(label_of, one.posts())) for one in activities}
        self.file = host.home / "backup.db"
        self.file.unlink(missing_ok=True)
        self.program = host.launch("backup", self.file)
        self._old_keys = set()

    def restore(self, way, audit):
        """Put it back in one of the host's ways. The bots are down, and each activity has been examined."""
        self._old_keys = {key["secret"] for one in self._activities for key in self._keys(one)}
        way(self.file)
        for activity in self._activities:
            audit.subject = f"{type(activity).__name__}, in the backup"
            kept, later = read_rows(self._host, activity.name), activity.rows
            audit.expect("entries", kept, later[: min(len(kept), len(later) - 1)])
            missing = [row.label for row in later[len(kept) :] if row.label in self._posted[activity]]
            audit.expect("posted before it, and missing", missing, [])
            activity.go_back_to(kept)

    def examine(self, activity, audit):
        """Check that the dice have new keys, that people were told, and that a lost post shows nothing."""
        in_use = {key["hidden"]: key["secret"] for key in self._keys(activity)}
        audit.expect("old keys in use", len(self._old_keys & set(in_use.values())), 0)
        if not activity.table.channel.open_to_bot:
            return
        table = activity.table
        notices = [post.text for post in table.public() if _NEW_KEYS in post.text]
        # A process that is killed as it recovers leaves the next to renew the keys again.
        renewals = max(1, len(self._keys(activity)) // 2 - 1)
        audit.expect(
            "notices of new keys, and different ones", [len(notices), len(set(notices))], [renewals] * 2
        )
        # The first lost numbers are the likeliest to have been given again.
        for post in [one for one in table.public() if one.id in activity.lost and _DETAILS in one.buttons][
            :1
        ]:
            details = activity.discord.click(table.gm, post, post.buttons[_DETAILS]).wait()
            audit.expect("a lost post's Details are refused", _OUTDATED in details.text, True)

    def _keys(self, activity):
        keys = sa.select(dice_keys.c.document).join(campaigns).where(campaigns.c.name == activity.name)
        return [key for (key,) in self._host.execute(keys.order_by(dice_keys.c.number))]
