"""simcord's page in a browser, with what it lacks for play.

This reaches into simcord's internals, which is why its version is pinned.
"""

import re
import secrets
from collections.abc import AsyncIterator, Awaitable, Callable, Mapping, Sequence
from contextlib import asynccontextmanager
from typing import Any
from unittest.mock import patch

from simcord import ChannelHandle, Env, InteractionResult, MemberActor, Preview
from simcord.preview import _actions, _component_projection, _markdown

from bot.play.simulation import LOCALES

RunLine = Callable[[MemberActor, str], Awaitable[InteractionResult | None]]

_POSTING = ("send_message", "run_command", "click", "select", "modal_submit")
_LAST_QUOTED_LINE = re.compile(r"^> .*\n(?!>)", re.MULTILINE)


@asynccontextmanager
async def open_page(
    env: Env, channel: ChannelHandle, viewers: Sequence[MemberActor], language: str, run_line: RunLine
) -> AsyncIterator[Preview]:
    """`run_line` gets each message that begins with a slash. The page itself would post it as text."""
    preview = env.preview(channel, viewers=list(viewers), layout="channel", locale=LOCALES[language])
    # Discord shows mentions and small print in these parts of an embed.
    policies = {
        part: _markdown._FIELD_POLICIES[part] | {"mentions": True, "subtext": True}
        for part in ("embed_description", "embed_field_value")
    }
    with (
        patch.dict(_markdown._FIELD_POLICIES, policies),
        patch.object(_component_projection, "markdown_tokens", _tokens_with_short_quotes),
        patch.object(_actions, "_prepare_send_action", _sending_commands(run_line)),
        patch.object(preview, "_finish_action", _following_replies(preview)),
    ):
        async with preview:
            yield preview


def post_as_bot(env: Env, channel: ChannelHandle, text: str) -> None:
    env.backend.create_message(channel.id, env.backend.bot_user.id, text)


def _tokens_with_short_quotes(text: str, *details: Any, **named: Any) -> Any:
    """In Discord a quote ends with its line, where CommonMark carries it on to a blank one."""
    return _markdown.markdown_tokens(_LAST_QUOTED_LINE.sub("\\g<0>\n", text), *details, **named)


def _sending_commands(run_line: RunLine) -> Callable[..., Any]:
    original = vars(_actions)["_prepare_send_action"]

    def prepare(preview: Preview, page: Any, body: Mapping[str, Any]) -> Any:
        send_text = original(preview, page, body)
        line = body["content"].strip()

        async def send_command(action: Any, cursor: int) -> Any:
            result = await run_line(page.viewer, line)
            if result and result.modal:
                page.modal, page.modal_handle = result, f"m_{secrets.token_urlsafe()}"
            receipt = preview._finish_action(page, action, "settled", cursor)
            preview._publish_message_pages()
            return receipt

        return send_command if line.startswith("/") else send_text

    return prepare


def _following_replies(preview: Preview) -> Callable[..., Any]:
    """Scrolls to the newest message after each action, so that its reply is in sight."""
    original = preview._finish_action

    def finish(page: Any, action: Any, *details: Any, **named: Any) -> Any:
        if action.kind in _POSTING and (seen := preview.channel.history(viewer=page.viewer)):
            page.target_id, page.window_end_id = seen[-1].id, None
        return original(page, action, *details, **named)

    return finish
