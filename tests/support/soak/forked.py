"""`rentgen` forked from an interpreter that has loaded it, so that a restart costs little."""

import multiprocessing
import os
import subprocess
import sys
from types import ModuleType

from tests.support.loopback.process import LOOPBACK_ONLY, Bot

_FORKS = multiprocessing.get_context("forkserver")


class ForkedBot(Bot):
    def spawn(self, environment):
        _FORKS.set_forkserver_preload(["tests.support.soak.loaded"])
        return _Child(self.home, environment, self.command[1:])


class _Child:
    """As much of `subprocess.Popen` as a `Bot` uses."""

    def __init__(self, home, environment, arguments):
        self._process = _FORKS.Process(target=_run, args=(home, environment, arguments))
        self._process.start()
        self.pid, self.kill = self._process.pid, self._process.kill

    def poll(self):
        return self._process.exitcode

    def wait(self, seconds=None):
        self._process.join(seconds)
        if self.poll() is None:
            raise subprocess.TimeoutExpired("rentgen", seconds)
        return self.poll()

    def send_signal(self, signal):
        if self.poll() is None:
            os.kill(self.pid, signal)


def _run(home, environment, arguments):
    from bot.cli import main

    # Each of the bot's workers would import the soak's own program again.
    sys.modules["__main__"] = ModuleType("__main__")
    os.chdir(home)
    os.environ.clear()
    os.environ.update(environment)
    with (home / "bot.log").open("a") as log:
        for stream in (sys.stdout, sys.stderr):
            os.dup2(log.fileno(), stream.fileno())
    exec(LOOPBACK_ONLY, {})
    sys.exit(main(arguments))
