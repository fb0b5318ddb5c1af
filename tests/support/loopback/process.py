"""The bot as a process."""

import os
import re
import shlex
import signal
import socket
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path

# Loaded into the bot's interpreter, so that a setting it ignores cannot send it to the real Discord.
LOOPBACK_ONLY = """
import sys
def _guard(event, args):
    if event == "socket.getaddrinfo":
        host = args[0]
    elif event == "socket.connect" and isinstance(args[1], tuple):
        host = args[1][0]
    else:
        return
    if host not in ("127.0.0.1", "localhost", "::1", None):
        raise OSError(f"tests allow loopback only, not {host}")
sys.addaudithook(_guard)
"""
RENTGEN = str(Path(sys.executable).with_name("rentgen"))
_INHERITED = ("PATH", "HOME", "TMPDIR", "LD_LIBRARY_PATH")


def until(holds, what, seconds=60):
    deadline = time.monotonic() + seconds
    while not (result := holds()):
        assert time.monotonic() < deadline, f"not within {seconds} s: {what}"
        time.sleep(0.02)
    return result


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


def descendants(pid):
    children = []
    with suppress(OSError):
        for task in Path(f"/proc/{pid}/task").iterdir():
            with suppress(OSError):
                children += map(int, (task / "children").read_text().split())
    return [found for child in children for found in (child, *descendants(child))]


def _proportional_kilobytes(pid):
    with suppress(OSError):
        if found := re.search(r"^Pss:\s+(\d+)", Path(f"/proc/{pid}/smaps_rollup").read_text(), re.MULTILINE):
            return int(found[1])
    return 0


class Bot:
    """`rentgen run` in the folder `home`, unless another `command` is given. Settings go by their names."""

    def __init__(self, discord, home, command="", **settings):
        self.discord, self.home = discord, home
        self.command = shlex.split(command) or [RENTGEN, "run"]
        self.process = None
        home.mkdir(parents=True, exist_ok=True)
        (home / "sitecustomize.py").write_text(LOOPBACK_ONLY)
        self.settings = {
            "DISCORD_TOKEN": discord.token,
            "DISCORD_API_URL": discord.api_url,
            "DISCORD_GATEWAY_URL": discord.gateway_url,
            "DATABASE_URL": f"sqlite+aiosqlite:///{home}/bot.db",
            "COMMANDS_PER_MINUTE": "0",
            "INLINE_ROLLS": "true",
            "LC_ALL": "C.UTF-8",
        } | settings

    @property
    def log(self):
        return (self.home / "bot.log").read_text()

    @property
    def megabytes(self):
        """The memory of the whole process tree, with shared pages counted once. Linux only."""
        return sum(map(_proportional_kilobytes, [self.process.pid, *descendants(self.process.pid)])) / 1024

    def launch(self):
        """Start without waiting for it to connect."""
        inherited = {name: os.environ[name] for name in _INHERITED if name in os.environ}
        path = os.pathsep.join(filter(None, [str(self.home), self.settings.get("PYTHONPATH")]))
        environment = inherited | self.settings | {"PYTHONPATH": path}
        self._connected_before = self.discord.connections
        (self.home / "bot.log").touch()
        self.process = self.spawn(environment)
        return self

    def spawn(self, environment):
        with (self.home / "bot.log").open("a") as log:
            return subprocess.Popen(self.command, cwd=self.home, env=environment, stdout=log, stderr=log)

    def start(self):
        self.launch()

        def serving():
            assert self.process.poll() is None, f"the bot exited:\n{self.log[-2000:]}"
            return self.discord.connections > self._connected_before and bool(self.discord.commands)

        try:
            until(serving, "the bot connects and registers its commands", 120)
        except AssertionError:
            self.process.kill()
            raise
        return self

    def exit_code(self, seconds=120):
        try:
            return self.process.wait(seconds)
        finally:
            self.process.kill()

    def stop(self, how=signal.SIGTERM):
        """Send a signal, and return the exit code."""
        before, running = self.discord.connections, self.process.poll() is None
        self.process.send_signal(how)
        code = self.exit_code()
        until(lambda: not (running and before) or self.discord.connections < before, "the gateway closes")
        return code

    def kill(self):
        self.stop(signal.SIGKILL)
