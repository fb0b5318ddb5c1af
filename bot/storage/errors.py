"""The errors that callers of the database tell apart."""

import socket

import sqlalchemy as sa

STORAGE_FAILURES = (sa.exc.SQLAlchemyError, OSError)
CONNECTION_FAILURES = (ConnectionError, socket.gaierror, sa.exc.TimeoutError)
