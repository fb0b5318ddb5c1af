"""Open a panel, and handle a press on it: act if asked to, then redraw."""

import asyncio
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, replace
from functools import partial

from bot.services.core import CallContext, Caller, Reply, Service, ServiceRunner
from bot.services.panel import attacks, contents, missed, presses
from bot.services.panel.card import Page, panel_card
from bot.services.panel.contents import Contents, PanelView
from bot.services.panel.state import Control, PanelState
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
        return await self._draw(await self.runner.query(self.caller, partial(_initial_state, actor=actor)))

    async def press(self, state: PanelState, pressed: str, picked: Picked, texts: Sequence[str]) -> Reply:
        if pressed.startswith(Control.MENU) and not picked.values:
            reply = await self._draw(state, page=Page(pressed[1:], picked.start or 0))
        elif pressed.startswith(Control.LOG):
            page = int(pressed[1:] or 0)
            return await self.runner.look(self.caller, partial(missed.show_all, state=state, page=page))
        else:
            pressed = next(iter(picked.values), pressed)
            reply = await self._handle(state, Control(pressed[0]), pressed[1:], texts)
        return replace(reply, in_place=True)

    async def _handle(self, state: PanelState, control: Control, subject: str, texts: Sequence[str]) -> Reply:
        match control:
            case Control.ACTOR:
                return await self._draw(PanelState(since=state.since, actor=int(subject)))
            case Control.TARGET:
                return await self._draw(replace(state, target=int(subject)), chose=True)
            case Control.WEAPON:
                # Another weapon has other variants.
                return await self._draw(replace(state, weapon=subject, variant=""), chose=True)
            case Control.VARIANT:
                return await self._draw(replace(state, variant=subject), chose=True)
            case Control.OTHER:
                return await self._open_or_perform(replace(state, path=subject))
            case Control.TYPED:
                return await self._act(state, partial(presses.other_action, state=state, texts=texts))
            case Control.STEP:
                return await self._act(state, partial(presses.step, state=state, key=subject), prepares=True)
            case Control.ANSWER:
                return await self._act(state, partial(presses.answer, subject=subject))
        button = _BUTTONS[control]
        return await self._act(state, lambda context: button(context, state), chose=control is Control.ATTACK)

    async def _open_or_perform(self, state: PanelState) -> Reply:
        """Open the menu or form of a chosen action, or carry it out if it has neither."""
        if not state.path:
            return await self._draw(state)
        try:
            choice = await self.runner.query(self.caller, partial(presses.choice_at, state=state))
        except Refusal:
            choice = None
        if choice and choice.order is None:
            return await self._draw(state)
        if choice and choice.typed and (order := choice.order):
            form = await self.runner.query(self.caller, partial(presses.form_for, state=state, order=order))
            return Reply(form=form)
        return await self._act(state, partial(presses.other_action, state=state))

    async def _act(
        self, state: PanelState, service: Service, *, chose: bool = False, prepares: bool = False
    ) -> Reply:
        # The journal takes an origin once. With no token, the post sender sends the post.
        caller = replace(self.caller, origin=f"{self.message}/{state.number}", token=None)
        try:
            done = await self.runner.change(caller, service)
        except AlreadyApplied:
            done = Reply(private=[Card(Renderer(caller.language)("panel-pressed-twice"))])
        notes = [card.text for card in done.private]
        try:
            # What the last drawing showed as missed has now been read.
            after = replace(state, path="", since=state.number)
            redrawn = await self._draw(after, notes, acted=True, chose=chose, keeps_ally=prepares)
        except Refusal:
            # Nobody is left to act for, but the press still needs its answer.
            closed = "\n\n".join([*notes, Renderer(caller.language)("panel-closed")])
            return replace(done, private=[Card(closed, tone=Tone.QUIET)])
        return replace(redrawn, wakes=done.wakes)

    async def _draw(
        self,
        state: PanelState,
        notes: Sequence[str] = (),
        *,
        page: Page | None = None,
        acted: bool = False,
        chose: bool = False,
        keeps_ally: bool = False,
    ) -> Reply:
        view = await self.runner.query(self.caller, partial(contents.load_view, state=state, moves_on=acted))
        if acted and not view.has_anything_to_do:
            return Reply(private=[Card(closing_text(view, notes), tone=Tone.QUIET)])
        if acted:
            state = _with_target_reconsidered(view, state, keeps_ally=keeps_ally)
        loop = asyncio.get_running_loop()
        computed = await loop.run_in_executor(_THREADS, contents.compute_contents, view, state)
        chosen = computed.preview.attack.order if chose and computed.preview else None
        seen = view.campaign.last_entry
        await self.runner.change(self.caller, partial(presses.remember, seen=seen, chosen=chosen))
        shown = _state_shown(view, computed, state)
        if chose and not acted:
            notes = _change_notes(view, state, shown)
        elif state.path != shown.path:
            notes = [view.renderer("panel-choice-changed")]
        return Reply(private=[panel_card(view, computed, shown, notes, page or Page())])


def _initial_state(context: CallContext, actor: str | None) -> PanelState:
    memory = context.require_open().panels.get(context.caller.user, PanelMemory())
    return PanelState(since=memory.seen, actor=context.roster().actor(actor).id if actor else NOBODY)


def _with_target_reconsidered(view: PanelView, state: PanelState, *, keeps_ally: bool) -> PanelState:
    """Deselect an ally or a target who is down, so that attacking them again is a deliberate choice."""
    if (target := view.scene.characters.get(state.target)) is None:
        return state
    is_ally = target.npc == view.actor.npc and not keeps_ally
    return replace(state, target=NOBODY) if is_ally or view.scene.system.is_down(target) else state


def _change_notes(view: PanelView, asked: PanelState, shown: PanelState) -> list[str]:
    """Tell the user if their choice from an old menu had to be replaced."""
    target = view.scene.characters.get(asked.target)
    if target and target.dead:
        return [view.renderer("target-dead", who=target.who)]
    same_attack = asked.weapon in ("", shown.weapon) and asked.variant in ("", shown.variant)
    return [] if same_attack and asked.target == shown.target else [view.renderer("panel-choice-changed")]


def _state_shown(view: PanelView, computed: Contents, state: PanelState) -> PanelState:
    path = state.path if computed.opened else ""
    state = PanelState(view.campaign.id, view.campaign.last_entry, state.since, view.actor.id, path=path)
    if (preview := computed.preview) is None:
        return state
    return replace(
        state,
        target=preview.attack.order.target,
        weapon=attacks.weapon_key(preview.attack.weapon),
        variant=attacks.variant_key(preview.attack.order),
        warned=preview.objection is not None,
    )
