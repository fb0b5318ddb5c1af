"""The bot's processes on each database, and the ways in which that database fails them."""

import asyncio
import shlex
import shutil
import sqlite3
import threading
from contextlib import closing, contextmanager, suppress

import sqlalchemy as sa

from bot.storage import engines
from tests.support.soak.forked import ForkedBot

_NO_ROOM = """
CREATE OR REPLACE FUNCTION no_room() RETURNS trigger LANGUAGE plpgsql
AS $$ BEGIN RAISE EXCEPTION 'No space left on device' USING ERRCODE = 'disk_full'; END $$
"""


def host_for(discord, home, url):
    url = engines.database_url(url or f"sqlite:///{home}/bot.db")
    return (SqliteHost if engines.sqlite_file(url) else PostgresHost)(discord, home, url)


class Host:
    def __init__(self, discord, home, url, bots):
        self.discord, self.home, self.url, self.bots = discord, home, url, bots
        self.ways_to_restore = [self.restore]
        self._programs = []

    def bot_of(self, guild):
        return self.bots[self.discord.guilds.index(guild) % len(self.bots)]

    def launch(self, subcommand, file):
        """Start one of the host's other commands on the same database."""
        command, url = shlex.join(["rentgen", subcommand, str(file)]), self.url.render_as_string(False)
        self._programs.append(ForkedBot(self.discord, self.home / subcommand, command, DATABASE_URL=url))
        return self._programs[-1].launch()

    def restore(self, backup):
        program = self.launch("restore", backup)
        assert program.exit_code() == 0, program.log

    def execute(self, *statements):
        """Directly, whatever befalls the bots' connections. Gives the rows of the last."""

        async def ask():
            async with engines.connect(self.url) as connection:
                *_, last = [await connection.execute(statement) for statement in statements]
                await connection.run_sync(sa.Connection.commit)
                return last.all() if statements[-1].is_select else None

        return asyncio.run(ask())

    def close(self):
        for bot in self.bots + self._programs:
            if bot.process:
                bot.process.kill()
                bot.process.wait()


class SqliteHost(Host):
    def __init__(self, discord, home, url):
        super().__init__(discord, home, url, [ForkedBot(discord, home, DATABASE_URL=str(url))])
        self.ways_to_restore.append(self.copy_into_place)

    def copy_into_place(self, backup):
        for file in engines.sqlite_files(engines.sqlite_file(self.url)):
            file.unlink()
        shutil.copyfile(backup, self.url.database)

    @contextmanager
    def full_disk(self):
        """The process can write to no file, its log included."""
        import resource  # Windows has none

        pid = self.bots[0].process.pid
        limits = resource.prlimit(pid, resource.RLIMIT_FSIZE)
        resource.prlimit(pid, resource.RLIMIT_FSIZE, (0, limits[1]))
        yield
        resource.prlimit(pid, resource.RLIMIT_FSIZE, limits)

    @contextmanager
    def database_away(self):
        """Another program holds the file."""
        with closing(sqlite3.connect(self.url.database, timeout=60)) as other:
            other.execute("BEGIN EXCLUSIVE")
            yield


class PostgresHost(Host):
    """Two processes, each with the shard of one server."""

    def __init__(self, discord, home, url):
        self._relay = Relay(url.host, url.port or 5432)
        relayed = url.set(host="127.0.0.1", port=self._relay.port).render_as_string(hide_password=False)
        shared = {"DATABASE_URL": relayed, "SHARD_COUNT": "2"}
        shards = [str((guild >> 22) % 2) for guild in discord.guilds]
        bots = [ForkedBot(discord, home / shard, SHARD_IDS=shard, **shared) for shard in shards]
        super().__init__(discord, home, url, bots)

    @contextmanager
    def full_disk(self):
        """The server answers each new entry as it would with no room."""
        trigger = "CREATE TRIGGER no_room BEFORE INSERT ON journal EXECUTE FUNCTION no_room()"
        self.execute(sa.text(_NO_ROOM), sa.text(trigger))
        yield
        self.execute(sa.text("DROP FUNCTION no_room CASCADE"))

    @contextmanager
    def database_away(self):
        """Connections are cut wherever they are, a commit's answer included, and new ones are too."""
        self._relay.cut()
        yield
        self._relay.open = True

    def close(self):
        super().close()
        self._relay.close()


class Relay:
    """Carries connections to a server, from a thread of its own."""

    def __init__(self, host, port):
        self._server, self._ends, self.open = (host, port), set(), True
        self._loop = asyncio.new_event_loop()
        threading.Thread(target=self._loop.run_forever, daemon=True).start()
        self._listener = self._wait(asyncio.start_server(self._serve, "127.0.0.1", 0))
        self.port = self._listener.sockets[0].getsockname()[1]

    def cut(self):
        async def abort():
            for end in self._ends:
                end.transport.abort()
            await asyncio.sleep(0.05)

        self.open = False
        self._wait(abort())

    def close(self):
        self._loop.call_soon_threadsafe(self._listener.close)
        self.cut()
        self._loop.call_soon_threadsafe(self._loop.stop)

    def _wait(self, coroutine):
        return asyncio.run_coroutine_threadsafe(coroutine, self._loop).result()

    async def _serve(self, from_bot, to_bot):
        if not self.open:
            to_bot.transport.abort()
            return
        from_server, to_server = await asyncio.open_connection(*self._server)
        await asyncio.gather(self._carry(from_bot, to_server), self._carry(from_server, to_bot))

    async def _carry(self, source, end):
        self._ends.add(end)
        with closing(end), suppress(ConnectionError):
            while data := await source.read(1 << 16):
                end.write(data)
        self._ends.discard(end)
