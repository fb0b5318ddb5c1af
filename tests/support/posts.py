"""Reading the bot's answers to story posts."""

import re

from tests.support.table import text_of


def totals(text):
    return [int(total.replace("−", "-")) for total in re.findall(r"= \*\*(−?\d+)\*\*", text)]


def answers(table, post, at=None):
    """The texts of the replies to a post, oldest first."""
    replies = (one for one in table.public(at) if one.reference and one.reference.message_id == post.id)
    return list(map(text_of, replies))


def all_totals(table, at=None):
    """Those of each message that has any."""
    return [found for message in table.public(at) if (found := totals(text_of(message)))]
