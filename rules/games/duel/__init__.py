"""Duel: percentile combat by declared actions, and the medicine that follows it."""

from collections.abc import Sequence
from pathlib import Path
from types import MappingProxyType
from typing import Any

from rules.core.character import Health
from rules.core.fight import INITIATIVE, Fight
from rules.core.orders import Choices, Order
from rules.core.system import Section, System
from rules.engine.defences import QUESTION
from rules.engine.inventory.actions import bag_actions
from rules.engine.map.actions import exploring_actions
from rules.games.duel import creation as creating
from rules.games.duel.body import conditions, medicine, recovery
from rules.games.duel.body.health import with_health
from rules.games.duel.character import validation
from rules.games.duel.character.sheet import ATTRIBUTES, SKILLS, Duellist, DuelScene
from rules.games.duel.character.weapons import ARMOURY
from rules.games.duel.checks import CHECK, term_of
from rules.games.duel.combat import acts, attack, damage, declarations, defence, openings, rounds
from rules.games.duel.combat.initiative import roll_initiative, score_of
from rules.games.duel.settings import SETTINGS
from rules.games.duel.topics import TOPICS
from rules.text.phrases import Name, Phrase, say


class Duel(System[Duellist]):
    id = "duel"
    folder = Path(__file__).parent
    character_type = Duellist
    actions = (
        *attack.MOVES,
        *medicine.TREATMENTS,
        *acts.ACTS,
        *exploring_actions(),
        CHECK,
        damage.GM_DAMAGE,
        *bag_actions(declare=declarations.declare),
    )
    answers = MappingProxyType(
        {
            QUESTION: attack.answer_defence,
            openings.RIPOSTE_QUESTION: attack.answer_riposte,
            damage.FINISHING_BLOW: damage.answer_finishing_blow,
        }
    )
    settings = SETTINGS
    topics = TOPICS
    defences = defence.STANDING
    exploring = MappingProxyType({"force": "strength"})
    fight_orders = (INITIATIVE,)
    top_level_fields = ("attributes", "skills")
    form = (("attributes",), ("skills",), ("max_hp", "armour", "defence"), ("weapons",))

    weapons = staticmethod(ARMOURY.labels)
    default_target_sheet = staticmethod(validation.default_target_sheet)
    creation = staticmethod(creating.creation)
    npc_sheet = staticmethod(validation.npc_sheet)
    add_condition = staticmethod(conditions.add_condition)
    remove_condition = staticmethod(conditions.remove_condition)
    on_condition_expired = staticmethod(conditions.on_condition_expired)
    reach = staticmethod(acts.reach)
    initiative = staticmethod(roll_initiative)
    end_turn = staticmethod(rounds.wait_if_helpless)
    end_round = staticmethod(rounds.resolve_round)
    leave_fight = staticmethod(openings.end_openings)
    pass_time = staticmethod(recovery.pass_time)

    def health(self, character: Duellist, settings: Choices) -> Health:
        return character.health

    def with_health(self, character: Duellist, current: int, settings: Choices) -> Duellist:
        return with_health(character, current)

    def derived(self, character: Duellist, settings: Choices) -> dict[str, Any]:
        return {"hp": character.hp, "max_hp": character.max_hp}

    def describe(self, character: Duellist, settings: Choices) -> Sequence[Section]:
        return validation.describe(character)

    def checks(self, character: Duellist) -> Sequence[Name]:
        return [term_of(name) for name in (*SKILLS, *character.own_skills, *ATTRIBUTES)]

    def validate_sheet(self, character: Duellist, settings: Choices) -> Duellist:
        return validation.validate_sheet(character)

    def warnings(self, character: Duellist, settings: Choices) -> Sequence[Phrase]:
        return validation.warnings(character)

    def turn_rank(self, scene: DuelScene, fight: Fight, character: Duellist) -> tuple[int, ...]:
        """Order the turns, which are declarations, so that the slowest declare first."""
        return () if declarations.declares_together(scene.settings) else (*score_of(character), -character.id)

    def can_matter(self, scene: DuelScene, order: Order) -> bool:
        return scene[order.actor].fighter is not None or order.action not in (
            "dodge",
            "parry",
            "flee",
            "wait",
        )

    def ailments(self, character: Duellist, settings: Choices) -> list[Phrase]:
        state = character.state
        return [say("duel-sheet-damage", blunt=state.blunt, lethal=state.lethal)] if character.hurt else []

    def tracker_note(self, scene: DuelScene, character: Duellist) -> Phrase | None:
        return declarations.tracker_note(scene, character) if self.can_act(character) else None

    def time_warning(self, scene: DuelScene, character: Duellist, seconds: int, mode: str) -> Phrase | None:
        return recovery.time_warning(character, seconds)
