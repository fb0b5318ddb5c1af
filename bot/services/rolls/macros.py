"""/macro: a user's saved rolls on one server."""

from dataclasses import replace

from bot.services.autocomplete.choices import MAX_CHOICES, Suggestions, TypedOptions, suggest_matching
from bot.services.core import CallContext, Reply, stage
from bot.services.rolls.roll import Roll, check_orders
from bot.services.rolls.typed import LONGEST_MACRO_NAME, macros_of, mark_comment, read_check
from bot.storage.model.records import ImportedMacros
from bot.text.cards import Card, paginate
from bot.text.terms import glossary
from rules.dice.parsing.wrappers import strip_wrappers
from rules.dice.scene_rolls import require_dice, starts_like_dice
from rules.text.glossary import id_of
from rules.text.markdown import one_line
from rules.text.names import fold, shorten_input
from rules.text.phrases import Refusal

# As many as autocomplete can show at once.
MOST_MACROS = MAX_CHOICES
LONGEST_NAME, LONGEST_DICE = LONGEST_MACRO_NAME, 200

_RESERVED = frozenset("#[]`")


def save(context: CallContext, name: str, dice: str) -> Reply:
    name, dice = _checked_name(one_line(name)), _checked_dice(context, strip_wrappers(one_line(dice)))
    saved = set(map(fold, macros_of(context)))
    replaced = fold(name) in saved
    if not replaced and len(saved) >= MOST_MACROS:
        raise Refusal("too-many-macros", limit=MOST_MACROS)
    _set_macro(context, name, dice)
    return context.private_reply("macro-saved", name=name, dice=dice, replaced=replaced)


def show(context: CallContext) -> Reply:
    if not (saved := macros_of(context)):
        return context.private_reply("no-macros")
    renderer = context.renderer
    pages = paginate(renderer("macro-line", name=name, dice=dice) for name, dice in saved.items())
    return Reply(private=[Card("\n".join(page), title=renderer("macros-title")) for page in pages])


def delete(context: CallContext, text: str) -> Reply:
    if not (saved := macros_of(context)):
        raise Refusal("no-macros")
    name = id_of(glossary().choose("macro", text, saved))
    _set_macro(context, name, None)
    _remove_imported(context, name)
    return context.private_reply("macro-deleted", name=name, dice=saved[name])


def names(context: CallContext, typing: TypedOptions) -> Suggestions:
    return suggest_matching(context, typing.text, macros_of(context))


def _remove_imported(context: CallContext, name: str) -> None:
    """Remove the imported macro of this name, which would otherwise replace the deleted one."""
    campaign, user = context.campaign, context.caller.user
    if campaign and (imported := campaign.macros.get(user)):
        others = {other: dice for other, dice in imported.dice.items() if fold(other) != fold(name)}
        stage(context, replace(campaign, macros={**campaign.macros, user: ImportedMacros(others)}))


def _set_macro(context: CallContext, name: str, dice: str | None) -> None:
    context.transaction.servers.set_macro(context.caller.guild, context.caller.user, name, dice)


def _checked_name(name: str) -> str:
    """Refuse a name that /roll would read as something else."""
    if not 0 < len(name) <= LONGEST_NAME:
        raise Refusal("name-length", limit=LONGEST_NAME)
    reads_as_roll = starts_like_dice(name) or strip_wrappers(name) != name or read_check(name).modifier
    if reads_as_roll or _RESERVED & set(name):
        raise Refusal("macro-name-unusable", name=name)
    return name


def _checked_dice(context: CallContext, dice: str) -> str:
    if len(dice) > LONGEST_DICE:
        raise Refusal("dice-too-long", limit=LONGEST_DICE)
    if starts_like_dice(dice):
        require_dice(dice)
        return dice
    if context.campaign is None:
        raise Refusal("macro-needs-dice", text=shorten_input(dice))
    roster, dice = context.roster(), mark_comment(dice)
    # A GM's macro serves whichever character they roll it as.
    anyone = next((member.character for member in roster.members if roster.controls(member.character)), None)
    actor = roster.active() or anyone
    check_orders(context.campaign.game, roster, Roll(dice=dice, actor=actor.name if actor else None))
    return dice
