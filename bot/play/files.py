"""Local files that are played, attached or saved."""

from pathlib import Path

from rules.core.phrases import Refusal

_MEGABYTES = 10  # what Discord lets a user upload


def read_file(path: Path) -> bytes:
    try:
        with path.expanduser().open("rb") as file:
            data = file.read((_MEGABYTES << 20) + 1)
    except (OSError, ValueError, RuntimeError):
        raise Refusal("play-file-unreadable", path=str(path)) from None
    if len(data) > _MEGABYTES << 20:
        raise Refusal("upload-too-large", name=path.name, megabytes=_MEGABYTES)
    return data


def write_new_file(path: Path, data: bytes) -> None:
    try:
        with path.expanduser().open("xb") as file:
            file.write(data)
    except FileExistsError:
        raise Refusal("play-file-exists", path=str(path)) from None
    except (OSError, ValueError, RuntimeError):
        raise Refusal("play-file-unwritable", path=str(path)) from None
