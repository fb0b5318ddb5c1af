"""A map under fog."""

import re
from collections import Counter

from tests.support.cast import NAIL
from tests.support.soak.activity import Activity
from tests.support.soak.leaks import DUMMY, SECRET_NAME


class Exploring(Activity):
    """The player walks down column B, past traps and notes. The GM moves an ambush behind the wall."""

    LIGHT, START, END = 3, 2, 40
    PLAN = "\n".join(["#####", "#@#.#", *["#.#.#"] * (END - START), "#####"])
    TRAPS, NOTES, GM_NOTES = (4, 7, 11, 16, 22), (6, 10, 15, 21), (7, 12, 18)  # rows

    def lay(self):
        self.create()
        self.add(NAIL, owner=self.table.player)
        self.add(DUMMY | {"name": SECRET_NAME, "hidden": True})
        self.prepare("map new", file=("plan.txt", self.PLAN.encode()), light=self.LIGHT)
        self.prepare("map draw", kind="trap", area=" ".join(f"B{row}" for row in self.TRAPS), dice="1d1")
        for kind, text, rows in (("note", "Надпись", self.NOTES), ("gm_note", SECRET_NAME, self.GM_NOTES)):
            for row in rows:
                self.prepare("map draw", kind=kind, area=f"B{row}", text=f"{text} {row}.")
        for who, cell in ((SECRET_NAME, "D2"), ("Гвоздь", "@")):
            self.command("map place", who=who, at=cell).wait()
        self._sightings = set()  # each GM's note, with the command that first showed its cell

    def act(self):
        """Make a command, whose intent is who moves and to which row."""
        if self.random.random() < 1 / 6:
            row = self.random.randint(self.START, self.END)
            return self.command("map place", who=SECRET_NAME, at=f"D{row}"), (SECRET_NAME, row)
        reached = (row for post in self.posts() for row in re.findall(r"→ \**B(\d+)", post.text))
        # The last of these steps leads into the fog, unless a move that is under way has lifted it.
        step = self.random.choice((-2, 1, 2, self.LIGHT, self.LIGHT, self.LIGHT + 1))
        row = max(self.START, max(map(int, reached), default=self.START) + step)
        reply = self.table.send("act", by=self.table.player, action="move", to=f"B{row}")
        return reply, ("Гвоздь", row)

    def check(self, stored, audit):
        row, explored, sprung, ambush = self._replay(audit)
        shown = self.table.do("map show", by=self.table.player).text.replace("*", "")
        audit.expect("the token", re.findall(r"Гвоздь · B(\d+)", shown), [str(row)])
        # A wall beside an explored cell is seen too.
        cells = [(column, int(number)) for column, number in re.findall(r"\b([A-E])(\d+)\b", shown)]
        audit.expect(
            "the last column and row shown", [*map(max, zip(*cells, strict=True))], ["C", explored + 1]
        )
        whole = self.table.do("map show").text.replace("*", "")
        audit.expect("the ambush", re.findall(rf"{SECRET_NAME} · D(\d+)", whole), [str(ambush)])
        audit.expect("health", self.table.hp("Гвоздь"), 55 - len(sprung))

        posted = "\n".join(post.text for post in self.posts())
        notes = sorted(map(int, re.findall(r"Надпись (\d+)", posted)))
        audit.expect("notes posted", notes, [note for note in self.NOTES if note <= explored])
        direct = [one for one in list(self.discord.messages.values()) if one.channel_id == self.table.gm.id]
        told = Counter(int(note) for one in direct for note in re.findall(rf"{SECRET_NAME} (\d+)", one.text))
        audit.expect("notes sent to the GM", told, Counter(note for note, _ in self._sightings))

    def _replay(self, audit):
        """Work out from the stored moves: the player's row, the last explored, sprung traps, the ambush's."""
        row, explored, sprung, ambush = self.START, self.START + self.LIGHT, [], self.START
        for entry, _, (who, goal) in self.stored_commands():
            if who == SECRET_NAME:
                ambush = goal
                continue
            audit.expect(f"entry {entry.label} leads into the fog", goal > explored, False)
            ahead = [trap for trap in self.TRAPS if trap <= goal and trap not in sprung][:1]
            (row,), sprung = ahead or [goal], sprung + ahead
            seen = [note for note in self.GM_NOTES if explored < note <= row + self.LIGHT]
            self._sightings |= {(note, entry.origin) for note in seen}
            explored = min(max(explored, row + self.LIGHT), self.END)
        return row, explored, sprung, ambush
