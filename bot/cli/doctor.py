"""`rentgen doctor`: what would stop the bot, and the link that invites it. It changes nothing."""

import argparse
import asyncio
import base64
from collections.abc import Iterator
from contextlib import contextmanager, suppress

import discord

from bot.cli.console import console_renderer
from bot.hosting.backups import newest_backup
from bot.hosting.connecting import check_discord_connection, invite_link, require_intent
from bot.hosting.database import inspect_database
from bot.hosting.logs import start_logging
from bot.hosting.monitoring import require_metrics
from bot.settings import Settings, load_settings
from bot.storage.engines import database_url, sqlite_file
from bot.storage.revisions import latest_revision
from rules.text.phrases import Phrase, Refusal, say

_PLACEHOLDER = "APPLICATION_ID"


def configure(parser: argparse.ArgumentParser) -> None:
    """Add no arguments: everything is a setting."""


def main(_arguments: argparse.Namespace) -> int:
    settings = load_settings()
    start_logging(settings)
    return 0 if asyncio.run(_run_checks(settings)) else 1


async def _run_checks(settings: Settings) -> bool:
    renderer, application = console_renderer(), _application_id_in_token(settings)
    findings: list[tuple[bool, Phrase]] = []

    @contextmanager
    def check() -> Iterator[None]:
        try:
            yield
        except Refusal as refusal:
            findings.append((False, refusal.phrase))

    with check():
        require_metrics(settings)
        findings.append((True, say("doctor-settings")))
    with check():
        findings.append((True, _database_finding(await inspect_database(settings))))
        findings.append((True, _backup_finding(settings)))
    with check():
        account = (await check_discord_connection(settings)).application
        application = account.id
        findings.append((True, say("doctor-token", name=account.name)))
        findings += _portal_findings(account)
        require_intent(account, settings)
        findings.append((True, say("doctor-intent", wanted=settings.inline_rolls)))
    for passed, finding in findings:
        print(renderer("doctor-line", passed=passed, finding=finding))
    print(f"\n{renderer('doctor-invite', known=bool(application), placeholder=_PLACEHOLDER)}")
    print(invite_link(application or _PLACEHOLDER))
    return all(passed for passed, _ in findings)


def _database_finding(revision: str | None) -> Phrase:
    return say("doctor-database", state="current" if revision == latest_revision() else revision and "older")


def _backup_finding(settings: Settings) -> Phrase:
    if (file := sqlite_file(database_url(settings.database_url))) is None:
        return say("doctor-backups-postgres")
    newest = newest_backup(file)
    return say("doctor-backups", automatic=settings.backup_hours > 0, backup=str(newest) if newest else None)


def _portal_findings(application: discord.AppInfo) -> Iterator[tuple[bool, Phrase]]:
    if application.interactions_endpoint_url:
        yield False, say("doctor-endpoint-set")
    if application.bot_require_code_grant:
        yield False, say("doctor-code-grant")


def _application_id_in_token(settings: Settings) -> int | None:
    """Read the bot's id from the start of its token, so that the invite link needs no connection."""
    with suppress(ValueError):
        return int(base64.b64decode(settings.discord_token.get_secret_value().partition(".")[0] + "=="))
    return None
