"""/campaign show, set and texts."""

from typing import Any

from bot.services.campaigns.manage import checked_name, require_free
from bot.services.core import CallContext, CampaignDraft, NamedChannel, Reply, record
from bot.services.core.settings import COMMON_SETTINGS, CRIT_CHANNEL
from bot.storage.model.records import Campaign, Kind
from bot.text.cards import Card, paginate
from bot.text.terms import channel_mention, glossary, user_mention
from rules.core.options import Option, Pick, Text
from rules.engine.clock import describe_time
from rules.text.glossary import LANGUAGES
from rules.text.phrases import Term, Value

_NAME = Text("name")
_LANGUAGE = Pick("language", kind="language", among=LANGUAGES)


def settings_of(campaign: Campaign) -> dict[str, Option[Any]]:
    return {setting.id: setting for setting in (_NAME, _LANGUAGE, *COMMON_SETTINGS, *campaign.game.settings)}


def find_setting(campaign: Campaign, text: str) -> Option[Any]:
    settings = settings_of(campaign)
    return settings[glossary(campaign.game).resolve("setting", text, settings)]


def show(context: CallContext) -> Reply:
    campaign, renderer = context.seen_campaign(), context.renderer
    summary = renderer(
        "campaign-summary",
        game=Term("system", campaign.system),
        language=Term("language", campaign.language),
        gms=tuple(map(user_mention, campaign.gms)),
        channels=tuple(map(channel_mention, sorted(campaign.channels))),
        now=describe_time(campaign.clock),
        entries=campaign.entry_numbers.open_count(campaign.last_entry),
        closed=campaign.closed,
    )
    groups = (("settings-table", COMMON_SETTINGS), ("settings-rules", campaign.game.settings))
    fields = [
        (renderer(title), "\n".join(page))
        for title, settings in groups
        for page in paginate(
            (renderer("setting-line", **_named_value(campaign, setting)) for setting in settings), 1000
        )
        if page
    ]
    return Reply(private=[Card(summary, title=context.plain_renderer.say(campaign.name), fields=fields)])


def change(context: CallContext, option: str, text: str, channel: NamedChannel | None) -> Reply:
    """Change a setting. `channel` is the one that `text` names, if any."""
    draft = CampaignDraft.of_gm(context)
    campaign = draft.start
    setting = find_setting(campaign, option)
    if setting is CRIT_CHANNEL and channel:
        require_free(context, channel)
        value = channel.channel
    else:
        value = setting.parse(text, glossary(campaign.game))
    if setting is _NAME:
        draft.update(name=checked_name(text))
    elif setting is _LANGUAGE:
        draft.update(language=value)
    else:
        draft.update(settings={**campaign.settings, setting.id: value})
    draft.announce("setting-changed", setting=Term("setting", setting.id), value=setting.show(value))
    return record(draft, Kind.CAMPAIGN)


def upload_texts(context: CallContext, text: str) -> Reply:
    """Add texts to those uploaded earlier, so that missing rows can be sent on their own."""
    draft = CampaignDraft.of_gm(context)
    texts = draft.game.read_texts(text)
    draft.update(texts={**draft.start.texts, **texts.found})
    draft.announce("texts-read", found=len(texts.found), missing=tuple(texts.missing))
    return record(draft, Kind.CAMPAIGN)


def _named_value(campaign: Campaign, setting: Option[Any]) -> dict[str, Value]:
    return {"setting": Term("setting", setting.id), "value": setting.show(setting.of(campaign.settings))}
