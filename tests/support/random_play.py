"""Seeded random play through the real commands, buttons and forms, in a channel and in a private thread."""

import sys
from random import Random

from discord import ComponentType

from rules.registry import NAMED_GAMES, named_game, read_game
from tests.support.commands import BOOLEAN, INTEGER, TEXT, controls, every_command
from tests.support.own import LANTERN
from tests.support.table import Reply, text_of

GAMES = (*NAMED_GAMES, "own")
# Typed only in the private thread, which the first player cannot view.
SECRET = "Тайнов"

# These end play.
LEFT_OUT = ("campaign", "privacy forget", "verify reveal")
SLOW = ("odds", "fight simulate", "verify", "map show", "help")
OFTEN = ("attack", "act", "heal", "turn", "fight auto", "fight next", "gm undo", "gm amend", "bag", "shop")
IN_A_FIGHT = ("attack", "turn", "fight auto", "fight next", "gm resolve", "gm amend")
FOR_GMS = ("gm", "fight", "map", "time", "shop open", "shop close", "catalogue add", "catalogue d", "table")
PLAN = """\
#########
#@..#...#
#...+.1.#
#...L..~#
#o..S...#
#########
1: Гудит генератор."""
TYPED = {
    "dice": ["2d6+1"],
    "span": ["2h", "3d", "0"],
    "size": ["9x6"],
    "at": ["B2", "C3", "D3", "F4", "@", "-"],
    "area": ["C2", "D4", "F2-G4"],
    "effect": ["tests -10", "-"],
    "duration": ["2", "1h"],
    "within": ["1h"],
    "rows": ["a nut; [[1d4]] bolts"],
    "damage": ["3", "1d6+1"],
    "more": ["items: Верёвка"],
    "text": ["Фонарь, цена 5", "Шаг [[1d6]]"],
    "value": ["0", "1", "3", "-1", "12"],
    "faces": [None],
}


class RandomPlay:
    def __init__(self, table, game, thread, commands, seed):
        self.table, self.game, self.thread, self.commands = table, game, thread, commands
        self.rng = Random(seed)

    @classmethod
    async def start(cls, world, game, seed, *, without=()):
        """Seat the sample party by a trader and a fogged map, in a fight for an even seed."""
        table, rules = await new_campaign(world, game), named_game(game) if game != "own" else None
        party = (rules or read_game(LANTERN)).sample_party("ru")
        commands = await every_command(without=(*LEFT_OUT, *without))
        fighting = [one for one in commands if one[0].startswith(IN_A_FIGHT)] if seed % 2 == 0 else []
        commands += 2 * [one for one in commands if one[0].startswith(OFTEN)] + 30 * fighting
        play = cls(table, game, await table.thread(private=True), commands, f"{game} {seed}")
        await table.do("sheet import", file=("party.yaml", party), owner=table.player)
        await table.do("sheet build", by=table.other, name="Орла")
        await table.press(table.other, "Готово")
        await table.do("gm npc", name="Торговец", hp=9)
        wares = await table.gm.autocomplete(table.channel, "gm award", "item", "")
        for ware in play.rng.sample(wares, min(3, len(wares))):
            await table.do("gm award", who="Торговец, Орла", money=300, item=ware["value"], count=2)
        await table.do("gm award", who="*", money=300, item="Верёвка", count=3)
        await table.do("shop open", who="Торговец")
        await table.do("map new", file=("plan.txt", PLAN.encode()))
        await table.do("map place", who="*", at_="C3")
        await table.do("gm npc", at=play.thread, name=SECRET, hp=9, attack=2, damage="3")
        if seed % 2 == 0:
            await table.do("fight start")
            await table.do("fight add", who="*")
        return play

    async def step(self):
        """Type a command or press something, and often go on with what the reply offers."""
        rng, table = self.rng, self.table
        path, options = rng.choice(self.commands)
        at = self.thread if rng.random() < 0.2 else table.channel
        players = [table.other] if at is self.thread else [table.player, table.other]
        by = table.gm if path.startswith(FOR_GMS) or rng.random() < 0.5 else rng.choice(players)
        if rng.random() < 0.25:
            reply = await self._press(by, at.history(viewer=by)[-6:])
        else:
            reply = await self._type(by, at, path, options)
        while reply and (reply.result.modal or (reply.private and rng.random() < 0.8)):
            if reply.result.modal:
                reply = await self._fill(by, reply, path)
            else:
                shown = {message.id for message in reply.messages}
                reply = await self._press(by, [post for post in at.history(viewer=by) if post.id in shown])
        if path == "fight end" and rng.random() < 0.5:
            await table.do("fight start", at=at)
            await table.do("fight add", at=at, who="*")
        if rng.random() < 0.02:
            sys.stdout.write(">>> 30 hours pass\n")
            await table.world.wait(hours=30)

    async def _type(self, by, at, path, options):
        filled = {}
        for option in sorted(options, key=lambda one: one["name"] != "as"):
            likely = 0.8 if option["name"] in ("as", "target", "to", "character") else 0.2
            if option.get("required") or self.rng.random() < likely:
                value = await self._value(by, at, path, option, filled)
                if value is None and option.get("required"):
                    return None
                filled |= {} if value is None else {option["name"]: value}
        reply = await self.table.do(path, by=by, at=at, **{f"{name}_": one for name, one in filled.items()})
        return logged(f"{by.name} in {at.name}: /{path} {filled}", reply)

    async def _value(self, by, at, path, option, filled):
        rng, name = self.rng, option["name"]
        if option.get("choices"):
            return rng.choice(option["choices"])["value"]
        if option.get("autocomplete"):
            offered = await by.autocomplete(at, path, name, "", **filled)
            assert by is not self.table.player or SECRET not in str(offered)
            offered = [one for one in offered if at is self.thread or SECRET not in str(one)]
            if offered and name not in ("at", "area"):
                return rng.choice(offered)["value"]
        typed = rng.choice(TYPED.get(name, ["Верёвка", "7", "**_@everyone", f"Имя {rng.randrange(99)}"]))
        return {TEXT: typed, INTEGER: rng.choice([1, 2, 9]), BOOLEAN: rng.random() < 0.5}.get(option["type"])

    async def _press(self, by, posts):
        posts = [post for post in posts if post.channel.id == self.thread.id or SECRET not in text_of(post)]
        shown = [(post, item) for post in posts for item in controls(post) if not item.disabled]
        if not shown:
            return None
        post, item = self.rng.choice(shown)
        if hasattr(item, "options"):
            if not (options := [one for one in item.options if SECRET not in one.label]):
                return None
            count = self.rng.randint(max(item.min_values, 1), item.max_values)
            picked = self.rng.sample(options, min(count, len(options)))
            result = await by.select(post, [one.value for one in picked], custom_id=item.custom_id)
            done = f"picks {[one.label for one in picked]}"
        else:
            result, done = await by.click(post, custom_id=item.custom_id), f"presses {item.label}"
        assert result.acknowledged
        return logged(f"{by.name} {done} ({item.custom_id})", Reply(result))

    async def _fill(self, by, reply, path):
        typed = [PLAN] if path == "map new" else [f"Имя {self.rng.randrange(99)}", "2"]
        boxes = [row["component"] for row in reply.result.modal["components"]]
        values = {box["custom_id"]: self._box_value(box, typed) for box in boxes}
        return logged(f"{by.name} fills {values}", Reply(await by.submit_modal(reply.result, values)))

    def _box_value(self, box, typed):
        if box["type"] == ComponentType.checkbox.value:
            return self.rng.random() < 0.3
        if "options" in box:
            value = self.rng.choice(box["options"])["value"]
            return value if box["type"] == ComponentType.radio_group.value else [value]
        return box.get("value") or (self.rng.choice(typed) if box.get("required") else "")


async def new_campaign(world, game):
    table, rules = await world.table(), {"rules": ("game.yaml", LANTERN.encode())} if game == "own" else {}
    await table.do("campaign create", name="Пустошь", system=game, **rules)
    return table


def logged(done, reply):
    """Print the step, which pytest shows if the test fails."""
    sys.stdout.write(f">>> {done}\n{reply.text}\n")
    return reply
