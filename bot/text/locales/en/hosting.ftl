## In Discord

restarting = I am restarting. Nothing has changed; try again in a minute.
database-away = The bot cannot reach its database just now. Everything before this is safe. Try again in a minute, unless this command’s post has appeared by then.
disk-full = The bot’s disk is full, so this was not recorded. Everything before it is safe. Tell the bot’s host, and try again once they have made room.

## Settings

env-unreadable = Could not read { $path }: { $reason }. Let the user that runs the bot read it.
env-not-text = { $path } is damaged, or is not plain text. Save it again from a text editor as UTF-8.
env-line-malformed = Line { $line } of .env: write NAME=value, on one line and with any quotes closed. A comment begins with #.
env-name-mistyped = Line { $line } of .env: there is no setting { $name }. If you meant { $meant }, correct the name; if not, remove the line.
setting-bad = { $name } has a bad value. { $name ->
        [DISCORD_TOKEN] Paste the whole token, with no spaces or other signs in it.
        [DATABASE_URL] Write sqlite:///data/rentgen.db or postgresql://user:password@host/rentgen.
        [DISCORD_PROXY] It must be an HTTP proxy: http://host:port or http://user:password@host:port. SOCKS is not supported.
        [DISCORD_API_URL] It must begin with http:// or https://.
        [DISCORD_GATEWAY_URL] It must begin with ws:// or wss://.
        [INLINE_ROLLS] Write true or false.
        [COMMANDS_PER_MINUTE] Write a whole number, or 0 for no limit.
        [BACKUP_HOURS] Write the hours between backups, or 0 for none.
        [SHARD_COUNT] Write a whole number from 1.
        [SHARD_IDS] Set SHARD_COUNT, and list numbers from 0 to SHARD_COUNT − 1 with commas between them.
        [METRICS_PORT] Write a port number from 1 to 65535.
        [LOG_LEVEL] Write DEBUG, INFO, WARNING or ERROR.
       *[other] See .env.example.
    }
host-extra-missing = This { $setting } needs the { $extra } extra. In the project’s folder, run: pip install ".[{ $extra }]"
metrics-port-taken = Could not open the port for metrics: { $reason }. Choose a free METRICS_PORT, and check METRICS_ADDRESS.

## Discord

token-missing = DISCORD_TOKEN is not set. { $misnamed ->
        [yes] The settings file was saved as .env.txt: rename it to .env.
       *[no] Create an application at https://discord.com/developers/applications, press Reset Token under Bot, and put the line DISCORD_TOKEN=your-token in { $path }. To play with no token, run: rentgen play
    }
token-refused = Discord refused DISCORD_TOKEN. Open your application at https://discord.com/developers/applications, press Reset Token under Bot, and paste the new token. The Client Secret and the Public Key will not do.
intent-refused = INLINE_ROLLS needs to read messages, which Discord does not allow this bot. Turn on Message Content Intent under Bot at https://discord.com/developers/applications, or set INLINE_ROLLS=false.
shards-refused = Discord refused this number of shards. Raise SHARD_COUNT (a shard holds 2,500 servers at most), or remove it along with SHARD_IDS.
discord-unreachable = There is no route to Discord: { $reason }. { $proxied ->
        [yes] Check that the proxy in DISCORD_PROXY is running, and that its address and password are right.
       *[no] Check the network. If Discord is blocked where you are, name an HTTP proxy: DISCORD_PROXY=http://host:port
    }
discord-certificate = Discord can be reached, but Python could not verify its certificate: { $reason }. { $platform ->
        [darwin] Python from python.org comes without root certificates: open its folder in Applications, and run “Install Certificates.command”.
        [win32] Update Windows’ root certificates, and check the computer’s date.
       *[other] Install the system’s root certificates (the package ca-certificates), and check the computer’s date.
    } If an antivirus or a proxy inspects connections, name its certificate in the environment variable SSL_CERT_FILE.
discord-failed = Discord answered with an error: { $reason }. Look at https://discordstatus.com, and start the bot again.

## The database

host-database-newer = A newer release of Rentgen wrote the database, which has been left as it was. Update the bot, or set DATABASE_URL to a backup from before the update.
host-disk-full = The database’s disk is full. Make room, and start the bot again.
database-unreachable = Could not open the PostgreSQL database: { $reason }. Check that the server is running, that the database exists, and the address, user and password in DATABASE_URL.
database-unwritable = Cannot write to { $path }: { $reason }. Let the user that runs the bot write to this file and its folder, or name another place in DATABASE_URL.
database-damaged = { $fault ->
        [missing] { $path } is gone, though the bot has run on it. To start with no data, delete the “-stamp-” file beside it.
        [empty] { $path } is empty: it has 0 bytes, and has been left as it was. To start with no data, delete it and any “-stamp-” file beside it.
       *[damaged] { $path } is damaged, or is not a SQLite database ({ $reason }). It has been left as it was.
    } { $advice }
database-restore-advice = { $backup ->
        [none] No backup was found beside it. Check DATABASE_URL, or if you have a backup elsewhere, run: rentgen restore FILE
       *[other] To go back to the newest backup, run: rentgen restore "{ $backup }"
    }
database-certificate = Could not verify the certificate of the PostgreSQL server: { $reason }. Name its authority’s certificate in DATABASE_URL, as sslrootcert=FILE or sslrootcert=system.
shard-taken = Another process of the bot is already running on this database and shard, and two would post everything twice. Stop it first, or give each process its own SHARD_IDS under one SHARD_COUNT.
database-failed = Could not prepare the database { $path }: { $reason }. Check that DATABASE_URL names a database of Rentgen’s, and that no other program holds it.
host-crashed = An unexpected error stopped the bot. Start it again, and if it recurs, put the lines above in a bug report.

## rentgen doctor

doctor-line = { $passed ->
        [yes] OK
       *[no] PROBLEM
    }: { $finding }
doctor-settings = The settings are valid.
doctor-database = { $state ->
        [current] The database opens.
        [older] The database opens. The next start will back it up and migrate it.
       *[none] There is no data yet: the first start will create the database.
    }
doctor-backups = { $automatic ->
        [yes] Automatic backups are on.
       *[no] Automatic backups are off.
    } { $backup ->
        [none] There is no backup yet.
       *[other] The newest backup is { $backup }.
    }
doctor-backups-postgres = The bot does not back PostgreSQL up by itself. Use the server’s backups, or schedule rentgen backup.
doctor-token = Discord accepts the token of the application “{ $name }”.
doctor-intent = { $wanted ->
        [yes] Message Content Intent is on, so inline rolls will work.
       *[no] Inline rolls are off, so Message Content Intent is not needed.
    }
doctor-endpoint-set = The application has an Interactions Endpoint URL, so commands go there and not to the bot. Clear it under General Information.
doctor-code-grant = The invite link will not work while Requires OAuth2 Code Grant is on. Turn it off under Bot.
doctor-invite = { $known ->
        [yes] To add the bot to a server, open:
       *[no] To add the bot to a server, replace { $placeholder } with your application’s id and open:
    }

## Channels that the bot is not in

thread-private = ⚠️ This thread is private and I am not in it, so I can post no tracker or reminder here, and no deadline runs. To let me in, mention me in a message: { $bot }.
channel-closed = ⚠️ I cannot see { $channel }, so no deadline runs there. If it is a private thread, mention me in it; otherwise let me view it. The result is safe in `/log`.
