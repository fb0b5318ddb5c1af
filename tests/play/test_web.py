"""The web table, through the requests that its page makes."""

import json
from contextlib import asynccontextmanager

import aiohttp

from bot.play import web


class Page:
    def __init__(self, client, state):
        self.client, self.state, self.sent = client, state, 0

    async def type(self, line):
        self.sent += 1
        state = self.state
        headers = {"X-Simcord-Context": state["context"]["id"]}
        action = {
            "kind": "send_message",
            "content": line,
            "protocol_version": 3,
            "sequence": self.sent,
            "request_id": f"request-{self.sent}",
            "generation": state["context"]["generation"],
            "bot_generation": state["botGeneration"],
            "published_revision": state["publishedRevision"],
        }
        receipt = await (await self.client.post("/api/action", json=action, headers=headers)).json()
        assert receipt["settlement"] == "settled", receipt
        self.state = await (await self.client.get("/api/state", headers=headers)).json()

    @property
    def in_sight(self):
        """The message that the page scrolls to."""
        return self.state["messages"][self.state["targetId"]]

    def shows(self, text):
        return text in json.dumps(self.in_sight, ensure_ascii=False)


@asynccontextmanager
async def opened(session):
    web.post_welcome(session)
    async with web.serving(session) as preview:
        origin, key = preview.url.split("/#")
        headers = {"X-Simcord-Capability": key, "Origin": origin}
        async with aiohttp.ClientSession(origin, headers=headers, raise_for_status=True) as client:
            yield Page(client, await (await client.post("/api/pages", json={})).json())


async def test_the_page_opens_at_the_welcome_and_runs_its_lines(session):
    async with opened(session) as page:
        assert page.shows("/attack target:Mummy-1 aim:head")
        await page.type("/attack target:Mummy-1 aim:head")
        assert page.shows("Nail → Mummy-1")
        await page.type("I jump [[1d1+3]]")
        assert page.shows("= **4**")
        await page.type("/лист создать")
        assert "New character" in json.dumps(page.state["modal"])


async def test_a_mistake_gets_its_hint_and_no_file_is_read(session, tmp_path):
    (tmp_path / "sheet.yaml").write_text("name: Raven")
    async with opened(session) as page:
        await page.type("/atack")
        assert page.shows("Did you mean /attack?")
        await page.type(f"/sheet import {tmp_path}/sheet.yaml")
        assert page.shows("To attach a file")


async def test_embeds_are_drawn_as_discord_draws_them(session):
    await session.run("game heresy")
    async with opened(session) as page:
        await page.type("/sheet show")
        assert page.shows('"label": "@Cassia"')
        await page.type("/crit arm type:rending value:5")
        _title, quote, *effects = page.in_sight["embeds"][0]["description_tokens"]
        assert "quote" in quote["type"]
        assert "Blood loss" in json.dumps(effects)
