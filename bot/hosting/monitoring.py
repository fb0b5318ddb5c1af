"""Starts the metrics server, which is an optional extra, if the host asks for it."""

from contextlib import AbstractAsyncContextManager, nullcontext
from importlib.util import find_spec

from bot.client import Rentgen
from bot.settings import Settings
from rules.text.phrases import Refusal


def require_metrics(settings: Settings) -> None:
    if settings.metrics_port and find_spec("prometheus_client") is None:
        raise Refusal("host-extra-missing", setting="METRICS_PORT", extra="metrics")


def metrics_server_if_enabled(bot: Rentgen) -> AbstractAsyncContextManager[None]:
    if bot.settings.metrics_port is None:
        return nullcontext()
    from bot.hosting.metrics import serving

    return serving(bot, bot.settings.metrics_address, bot.settings.metrics_port)
