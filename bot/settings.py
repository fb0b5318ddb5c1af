"""The host's settings, from the environment or `.env`."""

import io
import os
from pathlib import Path
from typing import Annotated, Any, Literal, Self

from dotenv import dotenv_values
from pydantic import BeforeValidator, Field, SecretStr, model_validator
from pydantic_settings import BaseSettings, NoDecode, SettingsConfigDict

from rules.sheets.encoding import decode_text


def _numbers(value: Any) -> Any:
    return [part for part in map(str.strip, value.split(",")) if part] if isinstance(value, str) else value


class Settings(BaseSettings):
    model_config = SettingsConfigDict(env_ignore_empty=True, frozen=True, hide_input_in_errors=True)

    discord_token: SecretStr = SecretStr("")
    database_url: str = Field("sqlite+aiosqlite:///data/rentgen.db", repr=False)
    discord_proxy: str | None = Field(None, repr=False)
    discord_api_url: str | None = None
    discord_gateway_url: str | None = None
    inline_rolls: bool = False
    commands_per_minute: int = Field(120, ge=0)
    shard_count: int | None = Field(None, ge=1)
    shard_ids: Annotated[tuple[int, ...] | None, NoDecode, BeforeValidator(_numbers)] = None
    metrics_port: int | None = Field(None, ge=1, le=65535)
    log_level: Annotated[Literal["DEBUG", "INFO", "WARNING", "ERROR"], BeforeValidator(str.upper)] = "INFO"

    @model_validator(mode="after")
    def _shards_exist(self) -> Self:
        if self.shard_ids and not all(0 <= shard < (self.shard_count or 0) for shard in self.shard_ids):
            raise ValueError("SHARD_IDS must each be below SHARD_COUNT")
        return self


def load_settings(file: Path = Path(".env")) -> Settings:
    """The file is read as Notepad may have saved it. The environment wins over it."""
    written = dotenv_values(stream=io.StringIO(decode_text(file.read_bytes()))) if file.is_file() else {}
    values: dict[str, Any] = {
        name.lower(): value
        for name, value in written.items()
        if value and name.lower() in Settings.model_fields and not os.environ.get(name.upper())
    }
    return Settings(**values)
