"""The host's settings, from the environment or `.env`."""

import os
import re
from pathlib import Path
from typing import Annotated, Any, Literal

import yarl
from pydantic import (
    AfterValidator,
    BeforeValidator,
    Field,
    SecretStr,
    ValidationError,
    ValidationInfo,
    field_validator,
)
from pydantic_settings import BaseSettings, NoDecode, SettingsConfigDict

from bot.hosting.env_file import read_env_file
from rules.text.phrases import Refusal

ENV_FILE = Path(".env")

_TOKEN = re.compile(r"""[\s"'<]*(?:bot\s+)?([\w.=+/-]*)[\s"'>]*""", re.ASCII | re.IGNORECASE)


def _bare_token(token: SecretStr) -> SecretStr:
    """Strip the quotes, brackets or "Bot " that a token was copied with."""
    if (found := _TOKEN.fullmatch(token.get_secret_value())) is None:
        raise ValueError("not a token")
    return SecretStr(found[1])


def _url_validator(*schemes: str) -> AfterValidator:
    def check(text: str) -> str:
        url = yarl.URL(text.strip())
        if url.scheme not in schemes or not url.host or not url.port:
            raise ValueError("not an address")
        return text.strip().rstrip("/")

    return AfterValidator(check)


def _with_scheme(proxy: str) -> str:
    return proxy if "://" in proxy else f"http://{proxy}"


def _split_numbers(value: Any) -> Any:
    return re.findall(r"[^\s,;\[\]]+", value) if isinstance(value, str) else value


def _normalise_level(name: str) -> str:
    return {"WARN": "WARNING", "CRITICAL": "ERROR"}.get(name.upper(), name.upper())


class Settings(BaseSettings):
    model_config = SettingsConfigDict(env_ignore_empty=True, frozen=True, hide_input_in_errors=True)

    discord_token: Annotated[SecretStr, AfterValidator(_bare_token)] = SecretStr("")
    database_url: str = Field("sqlite:///data/rentgen.db", repr=False)
    discord_proxy: Annotated[str, AfterValidator(_with_scheme), _url_validator("http", "https")] | None = (
        Field(None, repr=False)
    )
    discord_api_url: Annotated[str, _url_validator("http", "https")] | None = None
    discord_gateway_url: Annotated[str, _url_validator("ws", "wss")] | None = None
    inline_rolls: bool = False
    commands_per_minute: int = Field(120, ge=0, le=1_000_000)
    backup_hours: float = Field(24, ge=0, le=24 * 365)
    shard_count: int | None = Field(None, ge=1, le=1_000_000)
    shard_ids: Annotated[tuple[int, ...] | None, NoDecode, BeforeValidator(_split_numbers)] = None
    metrics_port: int | None = Field(None, ge=1, le=65535)
    metrics_address: str = "127.0.0.1"
    log_level: Annotated[Literal["DEBUG", "INFO", "WARNING", "ERROR"], BeforeValidator(_normalise_level)] = (
        "INFO"
    )

    @field_validator("shard_ids")
    @classmethod
    def _shards_exist(cls, ids: tuple[int, ...] | None, info: ValidationInfo) -> tuple[int, ...] | None:
        if ids and not all(0 <= shard < (info.data.get("shard_count") or 0) for shard in ids):
            raise ValueError("each must be below SHARD_COUNT")
        return tuple(sorted(set(ids))) if ids else None


def load_settings(file: Path = ENV_FILE) -> Settings:
    """Load the settings. The environment wins over the file, and a refusal never repeats a value."""
    written = read_env_file(file, [name.upper() for name in Settings.model_fields]) if file.is_file() else {}
    values: dict[str, Any] = {
        name.lower(): text for name, text in written.items() if not os.environ.get(name)
    }
    try:
        return Settings(**values)
    except ValidationError as error:
        raise Refusal("setting-bad", name=str(error.errors()[0]["loc"][0]).upper()) from None
