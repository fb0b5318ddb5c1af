"""The message of /sheet build or /sheet level, under simcord."""

from tests.support.panel import Panel
from tests.support.table import Reply


class BuilderPage(Panel):
    async def press(self, label):
        return await super().press(next(text for text in self.buttons if label in text))

    async def tick(self, *labels):
        """Leave exactly these ticked in the first menu."""
        values = {option.label: option.value for option in self.menus[0].options}
        ticked = [values[label] for label in labels]
        return Reply(await self.by.select(self.message, ticked, custom_id=self.menus[0].custom_id))
