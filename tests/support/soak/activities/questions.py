"""Posts that wait for a player's press."""

import re
from collections import Counter

from tests.support.cast import NAIL
from tests.support.soak.activity import Activity
from tests.support.soak.journal import label_of
from tests.support.soak.leaks import SECRET_HEALTH


class Asking(Activity):
    """The GM asks, and the player presses the buttons of any recent post, again and again.

    A question's intent is what `ask` gives. A press's is the post's label and the button's.
    """

    CHOICES = ()

    def __init__(self, discord, random):
        self._offered = {}  # the buttons that each post had at first
        super().__init__(discord, random)

    def act(self):
        if not (asked := self._asked()) or self.random.random() < 2 / 5:
            return self.ask()
        return self._press(*self.random.choice(asked[-3:]))

    def settle(self):
        """Press on every post, those that were answered and those that a restore has lost included."""
        for reply in [self.track(*self._press(*one)) for one in self._asked()]:
            reply.wait()

    def _asked(self):
        for post in self.table.public():
            if self.CHOICES[0] in (buttons := post.buttons):
                self._offered.setdefault(post.id, (post, buttons))
        return list(self._offered.values())

    def _press(self, post, buttons):
        choice = self.random.choice(self.CHOICES)
        return self.discord.click(self.table.player, post, buttons[choice]), (label_of(post), choice)

    def answers(self, stored, audit):
        """Return the choice for each question's label, and check that each has exactly one."""
        presses = [intent for intent in stored.values() if isinstance(intent, tuple)]
        questions = [label for label, intent in stored.items() if not isinstance(intent, tuple)]
        audit.expect("answers, by question", Counter(label for label, _ in presses), Counter(questions))
        return dict(presses)


class Requests(Asking):
    """A roll request shows its roll on its own post."""

    CHOICES = ("Бросить",)

    def lay(self):
        self.create()
        self.add(NAIL, owner=self.table.player)

    def ask(self):
        return self.table.send("gm ask", check="1d1+77776"), None

    def posted(self, stored):
        return [label for label, press in stored.items() if press is None]

    def check(self, stored, audit):
        shown = {label_of(post): rolls for post in self.posts() if (rolls := post.text.count("77777"))}
        audit.expect("rolls shown", shown, dict.fromkeys(self.answers(stored, audit), 1))


class WaitingAttacks(Asking):
    """A game file's attack does a step, and waits at an `ask`. Each restart builds the game again."""

    CHOICES, FULL = ("Кровью", "Удачей"), 100_000
    RULES = f"""
game: Счёты
stats: {{might: {{name: Мощь}}}}
pools:
  life: {{name: Жизнь, max: {FULL}}}
  luck: {{name: Удача, max: {FULL}}}
shared:
  blows: {{name: Удары, max: {FULL}, counts: up}}
health: life
attack:
  strike:
    name: Удар
    steps:
      - change: {{shared.blows: 1}}
      - ask: defence
        who: target
        text: Чем платить?
        default: blood
        choices:
          blood: {{name: Кровью, steps: [{{hurt: modifier}}]}}
          fortune: {{name: Удачей, steps: [{{change: {{target.luck: -modifier}}}}]}}
"""

    def lay(self):
        self.create("own", rules=("game.yaml", self.RULES.encode()))
        self.add({"name": "Гвоздь"}, owner=self.table.player)
        self.add({"name": "Враг", "npc": True, "full_health": SECRET_HEALTH})

    def ask(self):
        amount = self.random.randint(1, 99)
        return self.table.send("attack", as_="Враг", target="Гвоздь", modifier=amount), amount

    def check(self, stored, audit):
        answers, left = self.answers(stored, audit), dict.fromkeys(self.CHOICES, self.FULL)
        for label, choice in answers.items():
            left[choice] -= stored.get(label, 0)
        sheet = self.table.do("sheet show", by=self.table.player).text.replace("*", "")
        pools = re.findall(r"(?:Жизнь|Удача) (\d+)", sheet)
        audit.expect("life and luck", [int(pool) for pool in pools], list(left.values()))
        blows = [found for post in self.posts() for found in re.findall(r"Удары\D+\d+ → \D*(\d+)", post.text)]
        audit.expect("the shared pool", sorted(map(int, blows)), [*range(1, len(answers) + 1)])
        waiting = [label_of(post) for post in self.posts() if self.CHOICES[0] in post.buttons]
        audit.expect("answered posts that keep their buttons", waiting, [])
