"""The builder of characters."""

import re
from collections import Counter

from tests.support.loopback import User
from tests.support.soak.activity import Activity

_BUILD, _RANDOM, _DONE = "build", "🎲 Наугад", "✅ Готово"


class Building(Activity):
    """Newcomers open drafts in Dark Heresy, roll them again and press Done, often twice.

    An intent is the character's name and the step. Each roll is a secret entry.
    """

    def lay(self):
        self.create("heresy")
        self.users, self.pages = {}, {}  # by the character's name

    def act(self):
        if not self.users or self.random.random() < 1 / 6:
            name = f"Новичок {len(self.users) + 1}"
            self.users[name] = User(name)
            return self._open(name)
        name = self.random.choice(list(self.users)[-2:])
        self._note_pages()
        if name not in self.pages:
            return self._open(name)
        return self._press(name, self.random.choice((_RANDOM, _RANDOM, _DONE)))

    def settle(self):
        """Open each draft again and finish it. A name that is already in play is refused."""
        for reply in [self.track(*self._open(name)) for name in self.users]:
            reply.wait()
        self._note_pages()
        for reply in [self.track(*self._press(name, _DONE)) for name in self.pages]:
            reply.wait()

    def check(self, stored, audit):
        finished = Counter(name for name, step in stored.values() if step == _DONE)
        audit.expect("drafts finished", finished, Counter(self.users.keys()))
        sheets = self.table.sheet("*") if self.users else []
        audit.expect("characters", sorted(sheet["name"] for sheet in sheets), sorted(self.users))

        rolls = Counter(name for name, step in stored.values() if step != _DONE)
        posted = "\n".join(post.text for post in self.posts()).replace("*", "")
        told = re.findall(r"🎲 (Новичок \d+): (?:с первого броска|кубики переброшены (\d+))", posted)
        audit.expect("rolls that the posts count", {name: int(again or 0) + 1 for name, again in told}, rolls)

        origins = {row.origin for row in self.rows}
        redrawn = [
            (reply.payload["id"], name)
            for reply, (name, step) in self.sent
            if step == _RANDOM
            and any(str(one.id) == reply.payload["message"]["id"] for one in reply.messages)
        ]
        audit.expect("rolls shown and not stored", [name for at, name in redrawn if at not in origins], [])

    def _open(self, name):
        return self.table.send("sheet build", by=self.users[name], name=name), (name, _BUILD)

    def _note_pages(self):
        for reply, (name, step) in self.sent:
            for page in reply.messages:
                if step == _BUILD and _DONE in (buttons := page.buttons):
                    self.pages[name] = (page, buttons)

    def _press(self, name, step):
        page, buttons = self.pages[name]
        return self.discord.click(self.users[name], page, buttons[step]), (name, step)
