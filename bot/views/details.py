"""The card behind a post's Details button: what its viewer may see and the post leaves out."""

import sys
from collections.abc import Sequence
from dataclasses import replace
from itertools import groupby

from bot.secrecy.viewer import Viewer
from bot.storage.model.records import Campaign, Entry
from bot.text.cards import PAGE_LENGTH, Button, Card, Tone, discord_length, paginate, route
from bot.text.renderer import Renderer
from bot.views.entries import footer, lines_that_fit, public_lines, questions_of, tone_of
from rules.text.phrases import Term


def details_card(entry: Entry, viewer: Viewer, page: int = 0, joined: Sequence[Entry] = ()) -> Card:
    """Build the card, once the caller has checked `may_read`. `joined` are later entries in the same post."""
    campaign, renderer = viewer.seen, viewer.renderer(entry.game)
    anyone = replace(Viewer.public(viewer.campaign, entry.channel_id), language=viewer.language)
    public = anyone.renderer(entry.game)
    prompts = _prompts(entry, anyone.seen, public)
    in_public = filter(None, map(anyone.entry, (entry, *joined)))
    posted = [line for source in in_public for line in public_lines(source, campaign, public)]
    in_post = [*map(str.rstrip, lines_that_fit(posted, prompts)), *prompts]
    read = list(filter(None, map(viewer.entry, (entry, *joined))))
    unabridged = replace(renderer, most_listed=sys.maxsize)
    whole = [line for source in read for line in unabridged.detail_lines(source.lines)]
    lines = []
    for line in (*whole, *_prompts(entry, campaign, renderer)):
        if line in in_post:
            in_post.remove(line)
        else:
            lines += _split_long_line(line) if discord_length(line) > PAGE_LENGTH else [line]
    rolled = replace(entry, dice=tuple(die for source in read for die in source.dice))
    all_pages = paginate([*lines, *_dice_lines(rolled, campaign, renderer)])
    page = min(page, len(all_pages) - 1)
    reference = campaign.entry_reference(entry.number)
    further = [Button(renderer("button-further"), route("details", campaign.id, reference, page + 1))]
    return Card(
        "\n".join(all_pages[page]) or renderer("nothing-to-add"),
        footer=footer(entry, campaign, renderer),
        tone=tone_of(entry, waiting=False),
        rows=[further] if page + 1 < len(all_pages) else [],
    )


def unseen_card(entry: Entry, viewer: Viewer) -> Card | None:
    """Build the card that tells a GM what a post leaves out about NPCs whom its channel does not know."""
    if not (lines := unseen_lines(entry, viewer)):
        return None
    renderer = viewer.renderer(entry.game)
    first, *rest = paginate(lines)
    reference = viewer.campaign.entry_reference(entry.number)
    whole = Button(renderer("button-details"), route("details", entry.campaign_id, reference, 0))
    rows = [[whole]] if rest else []
    return Card("\n".join(first), title=renderer("unseen-by-players"), tone=Tone.QUIET, rows=rows)


def unseen_lines(entry: Entry, viewer: Viewer) -> list[str]:
    """Render for a GM the lines of an entry that were dropped or trimmed in its post."""
    posted = Viewer.public(viewer.campaign, entry.channel_id).entry(entry)
    left = list(posted.lines if posted else ())
    unseen = []
    for line in entry.lines:
        if line in left:
            left.remove(line)
        else:
            unseen.append(line)
    return viewer.renderer(entry.game).post_lines(unseen)


def _split_long_line(line: str) -> list[str]:
    """Split a list that is longer than a page. Bold is dropped, as it would not carry across parts."""
    return [", ".join(part) for part in paginate(line.replace("**", "").split(", "), PAGE_LENGTH // 3)]


def _prompts(entry: Entry, campaign: Campaign, renderer: Renderer) -> list[str]:
    return [renderer.say(question.prompt) for question in questions_of(entry, campaign)]


def _dice_lines(entry: Entry, campaign: Campaign, renderer: Renderer) -> list[str]:
    dice = entry.dice
    # After an amendment, the new target has thrown the old one's dice.
    throwers = {old: int(new) for new, old in entry.command.get("cup", {}).get("stand_ins", {}).items()}
    lines = [renderer("dice-heading")] if dice else []
    runs = groupby(dice, lambda die: (die.slot.actor, die.slot.purpose, die.sides))
    for (actor, purpose, sides), run in runs:
        faces = ", ".join(f"{die.face}✋" if die.given else str(die.face) for die in run)
        member = campaign.members.get(throwers.get(actor, actor))
        who = member.character.who if member else None
        label = renderer("dice-line", who=who, purpose=Term("purpose", purpose), sides=sides)
        lines.append(f"{label} {faces}")
    if any(die.given for die in dice):
        lines.append(renderer("dice-given-legend"))
    return lines
