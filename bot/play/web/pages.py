"""The page, its posts and its forms as HTML."""

from functools import partial
from typing import Any

import discord
from jinja2 import Environment, PackageLoader, StrictUndefined

from bot.play.form import OpenForm
from bot.play.markdown import INLINE, mention_text
from bot.play.session import Session
from bot.play.simulation import MemberActor
from bot.play.table import LocalTable
from bot.text.markdown import to_html
from rules.text.phrases import Refusal

_SHOWN = 200
_TEMPLATES = Environment(
    loader=PackageLoader(__package__), autoescape=True, undefined=StrictUndefined, trim_blocks=True
)


def page(session: Session, seat: MemberActor) -> str:
    table = session.table
    welcome = f"{session.welcome(seat)}\n\n{table.renderer('play-web-words')}"
    return _render("page.html", table, seat=seat, welcome=welcome)


def posts(table: LocalTable, seat: MemberActor) -> list[dict[str, str]]:
    def html(message: discord.Message) -> str:
        calls_me = seat.mention in message.content
        return _render("post.html", table, post=message, seat=table.seats.index(seat), calls_me=calls_me)

    return [{"id": str(post.id), "html": html(post)} for post in table.channel.history(viewer=seat)[-_SHOWN:]]


def form(table: LocalTable, opened: OpenForm) -> str:
    return _render("form.html", table, form=opened)


def mistake(table: LocalTable, refusal: Refusal) -> str:
    return to_html(table.renderer.say(refusal.phrase), INLINE)


def _render(template: str, table: LocalTable, **values: Any) -> str:
    markdown = partial(to_html, parser=INLINE, mention=partial(mention_text, mentions=table.mentions()))
    return _TEMPLATES.get_template(template).render(
        table=table, say=table.renderer, markdown=markdown, **values
    )
