"""Parse and make the rolls of one story post. A faulty roll does not stop the others."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

from propcache import cached_property

from bot.services.core import Announced, CallContext, CampaignDraft, Reply, Roster, record
from bot.services.core.no_campaign import reply_without_campaign, scene_without_campaign
from bot.services.core.replay import run_orders, with_orders
from bot.services.rolls.roll import Roll, check_orders, roll_dice
from bot.services.rolls.typed import expand_macro, macros_of, names_a_macro, read_check
from bot.services.story.parsing import Story
from bot.storage.model.records import Campaign, Command, Kind, Member
from bot.text.cards import discord_length
from bot.text.terms import glossary
from rules.core.orders import Order
from rules.dice.limits import MAX_DICE
from rules.dice.parsing.wrappers import strip_wrappers
from rules.dice.scene_rolls import contains_dice, starts_like_dice
from rules.engine.perform import perform_all
from rules.secrecy import spoilers
from rules.text.names import closest_match, fold, shorten_input
from rules.text.phrases import Name, Phrase, Refusal, say

_ANSWER_LENGTH = 3500
_MIN_SIMILARITY = 75
_SHEETS_CONSULTED = 10
_WORDS_IN_A_NAME = 3
_OUT_OF_CHARACTER = re.compile(r"\W*(?:ooc|оос|нрп|офф?топ)\b", re.IGNORECASE)


@dataclass(frozen=True)
class Plan:
    """A parsed roll: dice notation, or the orders of a check."""

    dice: str
    actors: Sequence[Any] = ()
    orders: Sequence[Order] = ()
    in_spoiler: bool = False


def find_relayed_character(campaign: Campaign, name: str) -> Member | None:
    """Find the player's character that a webhook's name refers to. PluralKit adds a tag after it."""
    members = campaign.members.values()
    present = [member for member in members if not (member.archived or member.character.npc)]
    fitting = (member for member in present if _starts_with_name(name, member.character.name))
    member = max(fitting, key=lambda member: len(member.character.name), default=None)
    return member if member and member.owner else None


def _starts_with_name(text: str, name: str) -> bool:
    return bool(re.match(rf"{re.escape(fold(name))}(?!\S)", fold(text)))


def _split_name(text: str) -> tuple[str | None, str]:
    """Split off what stands before a colon, unless the colon is in a comment."""
    name, _, rest = text.partition(":")
    return (name, rest.strip()) if rest.strip() and " #" not in name else (None, text)


class StoryRolls:
    def __init__(self, context: CallContext, story: Story) -> None:
        self._context, self._story = context, story
        self._draft = CampaignDraft(context) if context.in_play else None
        self._scene = self._draft.scene if self._draft else scene_without_campaign(context, None)
        self._made: list[Plan] = []
        self._player, self._actor = story.author, story.actor
        campaign = self._draft.start if self._draft else None
        if campaign and story.relayed_as and (member := find_relayed_character(campaign, story.relayed_as)):
            self._player, self._actor = member.owner or story.author, member.character.name
        self._roster = Roster(replace(context.viewer, user=self._player)) if campaign else None
        self._public = Roster(context.viewer.anyone_here) if campaign else None
        self._as_player = CallContext(context.store, replace(context.caller, user=self._player), context.now)
        self._command: Command = run_orders(self._draft, []) if self._draft else {}

    def intended_rolls(self, texts: Sequence[str], *, beside_others: bool) -> list[str]:
        """Keep the texts that are meant as rolls: players also use double brackets out of character.

        In a post that rolls something, a few words are more likely a mistyped roll than an aside.
        """
        texts = [text for text in texts if not _OUT_OF_CHARACTER.match(text)]
        clear = {text for text in texts if any(map(self._resembles_a_roll, {text, _split_name(text)[1]}))}
        words = _WORDS_IN_A_NAME if clear or beside_others else 0
        return [text for text in texts if text in clear or len(text.split()) <= words]

    def plan(self, written: str) -> Plan:
        named, text = self._split_actor(written)
        dice, roster = expand_macro(self._as_player, text), self._roster
        plan = Plan(dice, in_spoiler=written in self._story.hidden_rolls)
        if starts_like_dice(dice):
            actor = named or self._actor
            return replace(plan, actors=roster.actors(actor) if roster and actor else [])
        if roster is None:
            raise Refusal("roll-needs-dice", text=shorten_input(dice))
        request = Roll(dice=dice, actor=named or self._usual_actor(roster))
        return replace(plan, orders=check_orders(self._scene.system, roster, request))

    def reason_for_all(self, written: str, refusal: Refusal) -> Phrase:
        """Say why a roll failed, in a way that does not tell whether a name unknown here is an NPC's."""
        name, _ = _split_name(written)
        if name and self._context.is_gm and self._public and not self._public.named(name):
            return say("story-fault-withheld")
        return refusal.phrase

    def make(self, plan: Plan) -> None:
        scene, first_event = self._scene, len(self._scene.events)
        with scene.transaction():
            if not plan.orders:
                roll_dice(scene, Roll(dice=plan.dice), plan.actors)
            else:
                if comment := read_check(plan.dice).comment:
                    scene.tell(Announced(say("roll-comment", text=comment)))
                perform_all(scene, plan.orders)
            if self._made and self._overflows():
                raise Refusal("story-too-long")
        if plan.in_spoiler:
            spoilers.put_events_in_spoiler(scene, first_event)
        self._made.append(plan)

    def answer(self, remarks: Sequence[Phrase]) -> Reply:
        self._scene.tell(*map(Announced, remarks))
        if self._draft is None:
            return reply_without_campaign(self._context, self._scene)
        orders = [order for plan in self._made for order in plan.orders]
        # An amendment performs the orders again, and would lose any notation beside them.
        amendable = all(plan.orders for plan in self._made)
        if any(plan.in_spoiler for plan in self._made):
            self._command["in_spoiler"] = True
        return record(
            self._draft,
            Kind.ROLL,
            command=with_orders(self._command, orders) if amendable else None,
            involved=[actor.id for plan in self._made for actor in plan.actors],
            reply_to=self._story.message,
        )

    def _split_actor(self, text: str) -> tuple[str | None, str]:
        name, rest = _split_name(text)
        roster = self._roster if self._context.is_gm else self._public
        return (name, rest) if name and roster and roster.named(name) else (None, text)

    def _usual_actor(self, roster: Roster) -> str | None:
        if self._actor is None and self._story.relayed_as:
            raise Refusal("story-relay-unknown", name=self._story.relayed_as)
        if self._actor is None and roster.active() is None and (self._context.is_gm or roster.own()):
            raise Refusal("story-who-rolls")
        return self._actor

    def _resembles_a_roll(self, text: str) -> bool:
        if starts_like_dice(text) or contains_dice(text) or names_a_macro(self._as_player, text):
            return True
        check = read_check(strip_wrappers(text))
        near = closest_match(fold(check.name), self._names, _MIN_SIMILARITY)
        return bool(near or (check.modifier and not check.comment))

    @cached_property
    def _names(self) -> list[str]:
        """Every spelling of what the author could roll."""
        context, roster = self._context, self._roster
        names: list[Name] = [*macros_of(self._as_player)]
        if roster:
            sheets = [*roster.own(), *roster.characters][:_SHEETS_CONSULTED]
            names += [check for character in sheets for check in self._scene.system.checks(character)]
        return list(glossary(context.system).index(names))

    def _overflows(self) -> bool:
        lines = self._context.renderer.post_lines(self._scene.lines())
        return len(self._scene.rolled) > MAX_DICE or discord_length("\n".join(lines)) > _ANSWER_LENGTH
