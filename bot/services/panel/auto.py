"""/fight auto: play some turns automatically, as one entry."""

from typing import Any

from bot.services.core import CallContext, CampaignDraft, Reply, record
from bot.storage.model.records import Kind
from rules.core.character import Stage
from rules.core.fight import Fight
from rules.core.system import Scene
from rules.engine import autoplay
from rules.engine.turns import begin_turn, in_order, stage_of
from rules.text.phrases import Refusal, say


def play(context: CallContext, who: str | None) -> Reply:
    draft = CampaignDraft.of_gm(context)
    scene = draft.scene
    if (fight := scene.fights.get(draft.channel)) is None:
        raise Refusal("no-fight")
    named = {character.id for character in draft.roster().living(who)} if who else set()
    for ambusher in _without_a_turn(scene, fight):
        if ambusher.id in named:
            begin_turn(scene, ambusher)
    members = in_order(scene, fight, Stage.ACTING, Stage.WAITING)
    if who:
        chosen = [character for character in members if character.id in named]
    else:
        # Acting would reveal the hidden, which is the GM's to decide.
        chosen = [character for character in members if character.npc and not character.hidden]
    if not (up := [character for character in chosen if stage_of(character) is Stage.ACTING]):
        acting = tuple(character.who for character in in_order(scene, fight, Stage.ACTING))
        raise Refusal("auto-nobody-up", named=bool(who), up=acting)
    if all(autoplay.awaits_answer(scene, character) for character in up):
        raise Refusal("auto-still-waiting")
    autoplay.play_turns(scene, [character.id for character in chosen])
    if any(autoplay.awaits_answer(scene, scene[character.id]) for character in chosen):
        scene.note(say("auto-waiting"))
    return record(draft, Kind.FIGHT, involved=[character.id for character in up])


def _without_a_turn(scene: Scene[Any], fight: Fight) -> list[Any]:
    """List the hidden who have not acted this round, and share their turn with nobody whom it waits for."""
    game = scene.system
    standing = [member for member in scene.members_of(fight) if not game.is_down(member)]
    awaited = {game.turn_rank(scene, fight, member) for member in standing if not member.hidden}
    return [
        member
        for member in standing
        if game.turn_rank(scene, fight, member) not in awaited
        if stage_of(member) is not Stage.ACTING and not member.fighter.acted
    ]
