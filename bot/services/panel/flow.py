"""Opening a panel, and answering a press on it: act if it says to, and then draw it again."""

import asyncio
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, replace
from functools import partial

from bot.services.core import CallContext, Caller, Reply, Service, ServiceRunner
from bot.services.journal import log
from bot.services.panel import attacks, contents, presses
from bot.services.panel.card import Page, panel_card
from bot.services.panel.contents import Contents, Sight
from bot.services.panel.state import Control, Drawing
from bot.services.panel.text import closing_text
from bot.storage.database import AlreadyApplied
from bot.storage.model.panels import PanelMemory
from bot.text.cards import Card, Picked, Tone
from bot.text.renderer import Renderer
from rules.core.orders import NOBODY
from rules.text.phrases import Refusal

# Not the loop's own threads, where a busy panel would keep commits waiting.
_THREADS = ThreadPoolExecutor(3, "panel")
_BUTTONS = {
    Control.ATTACK: presses.attack,
    Control.END_TURN: presses.end_turn,
    Control.END_FIGHT: presses.end_fight,
    Control.PLAY_SIDE: presses.play_side,
}


@dataclass(frozen=True)
class Panel:
    runner: ServiceRunner
    caller: Caller
    message: int = 0  # the one that was pressed

    async def open(self, actor: str | None) -> Reply:
        return await self._draw(await self.runner.query(self.caller, partial(_opening, actor=actor)))

    async def press(self, drawing: Drawing, pressed: str, picked: Picked, texts: Sequence[str]) -> Reply:
        if pressed.startswith(Control.MENU) and not picked.values:
            reply = await self._draw(drawing, page=Page(pressed[1:], picked.start or 0))
        elif pressed == Control.LOG:
            rest = await self.runner.look(self.caller, lambda context: log.start(context, None, None))
            return replace(rest, in_place=False)
        else:
            pressed = next(iter(picked.values), pressed)
            reply = await self._obey(drawing, Control(pressed[0]), pressed[1:], texts)
        return replace(reply, in_place=True)

    async def _obey(self, drawing: Drawing, control: Control, subject: str, texts: Sequence[str]) -> Reply:
        match control:
            case Control.ACTOR:
                return await self._draw(Drawing(since=drawing.since, actor=int(subject)))
            case Control.TARGET | Control.WEAPON | Control.WAY:
                return await self._draw(_choosing(drawing, control, subject), chose=True)
            case Control.OTHER:
                return await self._follow(replace(drawing, path=subject))
            case Control.TYPED:
                return await self._act(drawing, partial(presses.other_action, drawing=drawing, texts=texts))
            case Control.STEP:
                return await self._act(drawing, partial(presses.step, drawing=drawing, key=subject))
            case Control.ANSWER:
                return await self._act(drawing, partial(presses.answer, subject=subject))
        button = _BUTTONS[control]
        return await self._act(
            drawing, lambda context: button(context, drawing), chose=control is Control.ATTACK
        )

    async def _follow(self, drawing: Drawing) -> Reply:
        """A choice among the other actions opens a menu or a form, or else is carried out."""
        if not drawing.path:
            return await self._draw(drawing)
        try:
            choice = await self.runner.query(self.caller, partial(presses.choice_at, drawing=drawing))
        except Refusal:
            choice = None
        if choice and choice.order is None:
            return await self._draw(drawing)
        if choice and choice.typed and (order := choice.order):
            form = await self.runner.query(
                self.caller, partial(presses.form_for, drawing=drawing, order=order)
            )
            return Reply(form=form)
        return await self._act(drawing, partial(presses.other_action, drawing=drawing))

    async def _act(self, drawing: Drawing, service: Service, *, chose: bool = False) -> Reply:
        # The journal takes an origin once. With no token, the post sender sends the post.
        caller = replace(self.caller, origin=f"{self.message}/{drawing.number}", token=None)
        try:
            done = await self.runner.change(caller, service)
        except AlreadyApplied:
            done = Reply(private=[Card(Renderer(caller.language)("panel-pressed-twice"))])
        notes = [card.text for card in done.private]
        try:
            redrawn = await self._draw(replace(drawing, path=""), notes, acted=True, chose=chose)
        except Refusal:
            return done
        return replace(redrawn, wakes=done.wakes)

    async def _draw(
        self,
        drawing: Drawing,
        notes: Sequence[str] = (),
        *,
        page: Page | None = None,
        acted: bool = False,
        chose: bool = False,
    ) -> Reply:
        sight = await self.runner.query(self.caller, partial(contents.look, drawing=drawing, moves_on=acted))
        if acted and not sight.has_anything_to_do:
            return Reply(private=[Card(closing_text(sight, notes), tone=Tone.QUIET)])
        if acted:
            drawing = _past_the_fallen(sight, drawing)
        weighed = await asyncio.get_running_loop().run_in_executor(_THREADS, contents.weigh, sight, drawing)
        chosen = weighed.prospect.attack.order if chose and weighed.prospect else None
        seen = sight.campaign.last_entry
        await self.runner.change(self.caller, partial(presses.remember, seen=seen, chosen=chosen))
        shown = _as_drawn(sight, weighed, drawing)
        if chose and not acted:
            notes = _why_changed(sight, drawing, shown)
        elif drawing.path != shown.path:
            notes = [sight.renderer("panel-choice-changed")]
        return Reply(private=[panel_card(sight, weighed, shown, notes, page or Page())])


def _opening(context: CallContext, actor: str | None) -> Drawing:
    memory = context.require_open().panels.get(context.caller.user, PanelMemory())
    return Drawing(since=memory.seen, actor=context.roster().actor(actor).id if actor else NOBODY)


def _choosing(drawing: Drawing, control: Control, subject: str) -> Drawing:
    if control is Control.TARGET:
        return replace(drawing, target=int(subject))
    # Another weapon has other moves.
    return (
        replace(drawing, way=subject) if control is Control.WAY else replace(drawing, weapon=subject, way="")
    )


def _past_the_fallen(sight: Sight, drawing: Drawing) -> Drawing:
    """Striking someone who is down takes choosing them again."""
    target = sight.scene.characters.get(drawing.target)
    return replace(drawing, target=NOBODY) if target and sight.scene.system.is_down(target) else drawing


def _why_changed(sight: Sight, asked: Drawing, shown: Drawing) -> list[str]:
    """A choice from an old menu is never replaced in silence."""
    target = sight.scene.characters.get(asked.target)
    if target and target.dead:
        return [sight.renderer("target-dead", who=target.who)]
    same = (
        asked.target == shown.target and asked.weapon in ("", shown.weapon) and asked.way in ("", shown.way)
    )
    return [] if same else [sight.renderer("panel-choice-changed")]


def _as_drawn(sight: Sight, weighed: Contents, drawing: Drawing) -> Drawing:
    path = drawing.path if weighed.opened else ""
    drawing = Drawing(sight.campaign.id, sight.campaign.last_entry, drawing.since, sight.actor.id, path=path)
    if (prospect := weighed.prospect) is None:
        return drawing
    return replace(
        drawing,
        target=prospect.attack.order.target,
        weapon=attacks.weapon_key(prospect.attack.weapon),
        way=attacks.way_key(prospect.attack.order),
        warned=prospect.objection is not None,
    )
