"""Install Rentgen into `.venv` and run it, on any system, with nothing but Python.

python start.py play [ARGUMENTS]    the local table
python start.py run                 the bot; likewise any other subcommand of `rentgen`
python start.py test [ARGUMENTS]    the tests
python start.py install EXTRA       only install an extra of pyproject.toml
"""

import hashlib
import os
import signal
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PROGRAMS = VENV / ("Scripts" if os.name == "nt" else "bin")
PYTHON = str(PROGRAMS / ("python.exe" if os.name == "nt" else "python"))

_PIP = ("-m", "pip", "--disable-pip-version-check")
_EXTRAS = {"host": "postgres,metrics"}
_OLDEST_PYTHON = (3, 11)


def main(command: str = "--help", *arguments: str) -> int:
    if sys.version_info < _OLDEST_PYTHON:
        sys.exit("Rentgen needs Python 3.11 or later")
    if command in ("--help", "-h"):
        print(__doc__)  # noqa: T201
        return 0
    # Without cached bytecode every start takes seconds longer.
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    if command == "install":
        install(*arguments)
        return 0
    install(command if command in ("play", "test") else "host")
    if command == "test":
        os.chdir(ROOT)
        # Windows would otherwise read the tests' files in its code page.
        os.environ["PYTHONUTF8"] = "1"
        return hand_over([PYTHON, "-m", "pytest", "-q", "-n", "auto", *arguments])
    return hand_over([str(PROGRAMS / "rentgen"), command, *arguments])


def install(extra: str = "dev") -> None:
    """Install an extra, unless that was done since the requirements last changed."""
    requirements = b"".join((ROOT / name).read_bytes() for name in ("pyproject.toml", "constraints.txt"))
    done, digest = VENV / f".with-{extra}", hashlib.sha256(requirements).hexdigest()
    if done.exists() and done.read_text() == digest:
        return
    print("Installing into .venv, once.", file=sys.stderr)  # noqa: T201
    if not (VENV / "pyvenv.cfg").exists():
        venv.create(VENV, symlinks=os.name != "nt")
    wanted = ["--quiet", "--constraint", "constraints.txt", "--editable", f".[{_EXTRAS.get(extra, extra)}]"]
    # Compiling everything in advance would take longer than the first game does to start.
    if not (_install_with_uv(wanted, compiled=extra != "play") or _install_with_pip(wanted)):
        sys.exit("The installation failed: see above.")
    done.write_text(digest)


def hand_over(command: list[str]) -> int:
    """Run a program in place of this one, so that it gets the signals."""
    if os.name != "nt":
        os.execv(command[0], command)
    # Windows cannot replace a process, and sends Ctrl-C to both.
    with subprocess.Popen(command) as program:
        signal.signal(signal.SIGINT, signal.SIG_IGN)
        return program.wait()


def _install_with_uv(wanted: list[str], *, compiled: bool) -> bool:
    """Try uv, which is several times as fast as pip but does not read pip's settings."""
    if not any(PROGRAMS.glob("uv*")):
        _output(sys.executable, *_PIP, "--python", PYTHON, "install", "--only-binary", "uv", "uv")
    index = os.environ.get("PIP_INDEX_URL") or _output(
        sys.executable, *_PIP, "config", "get", "global.index-url"
    )
    options = [*(["--default-index", index] if index else []), *(["--compile-bytecode"] if compiled else [])]
    uv = [str(PROGRAMS / "uv"), "pip", "install", "--python", PYTHON]
    return any(PROGRAMS.glob("uv*")) and _succeeds(*uv, *options, "pip", *wanted)


def _install_with_pip(wanted: list[str]) -> bool:
    _output(PYTHON, "-m", "ensurepip")
    return _succeeds(PYTHON, *_PIP, "install", *wanted)


def _succeeds(*command: str) -> bool:
    return subprocess.run(command, cwd=ROOT, check=False).returncode == 0


def _output(*command: str) -> str:
    return subprocess.run(command, capture_output=True, text=True, check=False).stdout.strip()


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
