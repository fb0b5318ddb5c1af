"""One person's panel at a table under simcord."""

import discord

from tests.support.table import Reply, buttons_of, text_of


class Panel:
    def __init__(self, table, by, message_id):
        self.table, self.by, self.id = table, by, message_id

    @classmethod
    async def open(cls, table, by, **options):
        return cls.of(table, by, await table.do("turn", by=by, **options))

    @classmethod
    def of(cls, table, by, reply):
        assert reply.private
        return cls(table, by, reply.messages[0].id)

    @property
    def message(self):
        return next(one for one in self.table.channel.history(viewer=self.by) if one.id == self.id)

    @property
    def text(self):
        return text_of(self.message).replace("*", "").replace("\\", "")

    @property
    def buttons(self):
        return buttons_of(self.message)

    @property
    def menus(self):
        items = [item for row in self.message.components for item in row.children]
        return [item for item in items if isinstance(item, discord.SelectMenu)]

    @property
    def labels(self):
        return [option.label for menu in self.menus for option in menu.options]

    @property
    def chosen(self):
        return [option.label for menu in self.menus for option in menu.options if option.default]

    async def press(self, label):
        return Reply(await self.by.click(self.message, label=label))

    async def choose(self, *labels, last_menu=False):
        """One after another, each the first item whose label starts with it."""
        for label in labels:
            items = [(menu, option) for menu in self.menus[-last_menu:] for option in menu.options]
            found = [(menu, option) for menu, option in items if option.label.startswith(label)]
            assert found, f"no {label} among {self.labels}"
            menu, option = found[0]
            result = await self.by.select(self.message, [option.value], custom_id=menu.custom_id)
        return Reply(result)
