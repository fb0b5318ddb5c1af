"""Sets up and runs the local table."""

import sys
from pathlib import Path
from typing import Any

from bot.play.screen import Screen
from bot.play.scripts import Script, ScriptStopped, play_piped
from bot.play.session import Session
from bot.play.table import run_local_bot
from bot.play.terminal import play_live
from bot.play.web.server import play_in_browser
from rules.core.system import System


async def play(file: Path | None, game: System[Any], language: str, *, in_browser: bool) -> int:
    """Run the local table, and return the exit code."""
    script = Script.read(file) if file else None
    async with run_local_bot() as host:
        session = Session(host, Screen(sys.stdout))
        await session.set_up(*(script.opening(game, language) if script else (game, language)))
        try:
            await _play(session, script, in_browser=in_browser)
        except ScriptStopped as stop:
            Screen(sys.stderr).print_markdown(session.table.renderer.say(stop.phrase))
            return 1
    return 0


async def _play(session: Session, script: Script | None, *, in_browser: bool) -> None:
    if script:
        await script.play(session)
    elif not in_browser:
        session.greet()
        at_keyboard = sys.stdin.isatty() and sys.stdout.isatty()
        await (play_live(session) if at_keyboard else play_piped(session, sys.stdin.buffer))
    if in_browser:
        await play_in_browser(session)
