"""The page, its posts and its forms as HTML."""

from functools import partial
from typing import Any

import discord
from jinja2 import Environment, PackageLoader, StrictUndefined

from bot.play.controls import is_picture
from bot.play.form import OpenForm
from bot.play.session import Session
from bot.play.simulation import ChannelHandle, MemberActor
from bot.play.table import LocalTable
from bot.text.markdown import to_html

_SHOWN = 200
_TEMPLATES = Environment(
    loader=PackageLoader(__package__), autoescape=True, undefined=StrictUndefined, trim_blocks=True
)
_TEMPLATES.tests["picture"] = is_picture


def page(session: Session, seat: MemberActor, channel: ChannelHandle) -> str:
    table = session.table
    welcome = f"{session.welcome(seat)}\n\n{table.renderer('play-web-words')}"
    return _render("page.html", table, seat, channel=channel, welcome=welcome)


def channels(table: LocalTable, seat: MemberActor) -> list[dict[str, str]]:
    """List the channels that a seat may view, for the page's menu."""

    def sign(channel: ChannelHandle) -> str:
        return "🔒" * table.channels.is_private(channel) + ("🧵" if channel.is_thread else "#")

    seen = table.channels.seen_by(seat)
    return [{"id": str(channel.id), "label": f"{sign(channel)} {name}"} for name, channel in seen.items()]


def posts(table: LocalTable, seat: MemberActor, channel: ChannelHandle) -> list[dict[str, str]]:
    def html(message: discord.Message) -> str:
        return _render("post.html", table, seat, post=message, channel=channel)

    return [{"id": str(post.id), "html": html(post)} for post in channel.history(viewer=seat)[-_SHOWN:]]


def form(table: LocalTable, opened: OpenForm) -> str:
    return _render("form.html", table, table.seat, form=opened)


def _render(template: str, table: LocalTable, seat: MemberActor, **values: Any) -> str:
    markdown = partial(to_html, mention=table.mention_namer(seat))
    return _TEMPLATES.get_template(template).render(
        table=table, seat=seat, say=table.renderer, markdown=markdown, **values
    )
