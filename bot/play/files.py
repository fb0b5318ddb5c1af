"""Local files that are played, attached, saved or viewed."""

import threading
import webbrowser
from pathlib import Path

from rules.text.phrases import Refusal

LARGEST_FILE = 10 << 20  # what Discord lets a user upload


def read_file(path: Path) -> bytes:
    try:
        with path.expanduser().open("rb") as file:
            return within_limit(path.name, file.read(LARGEST_FILE + 1))
    except (OSError, ValueError, RuntimeError):
        raise Refusal("play-file-unreadable", path=str(path)) from None


def within_limit(name: str, data: bytes) -> bytes:
    if len(data) > LARGEST_FILE:
        raise Refusal("upload-too-large", name=name, megabytes=LARGEST_FILE >> 20)
    return data


def write_new_file(path: Path, data: bytes) -> None:
    try:
        with path.expanduser().open("xb") as file:
            file.write(data)
    except FileExistsError:
        raise Refusal("play-file-exists", path=str(path)) from None
    except (OSError, ValueError, RuntimeError):
        raise Refusal("play-file-unwritable", path=str(path)) from None


def open_in_browser(address: str) -> None:
    """Open an address from a thread, since some browsers return only when they are closed."""
    threading.Thread(target=webbrowser.open, args=(address,), daemon=True).start()
