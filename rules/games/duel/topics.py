"""The pages of `/rule`, each with where its rules come from."""

from rules.core.system import Topic
from rules.games.duel import settings
from rules.text.phrases import Term

_WRITTEN, _READING, _PARENT, _HOUSE = "written", "reading", "cthulhu", "house"


def _conditions(*names: str) -> tuple[Term, ...]:
    return tuple(Term("condition", name) for name in names)


TOPICS = (
    Topic("successes", (_PARENT,)),
    Topic("advantage", (_PARENT, _READING), (settings.ADVANTAGE_DICE.id, settings.ADVANTAGE_LIMIT.id)),
    Topic("opposed", (_PARENT,)),
    Topic("initiative", (_WRITTEN, _READING)),
    Topic("declarations", (_WRITTEN, _HOUSE), (settings.DECLARATIONS.id,)),
    Topic("attack", (_WRITTEN, _PARENT, _HOUSE), (settings.BONUS_DAMAGE.id,)),
    Topic("damage", (_WRITTEN, _HOUSE), (settings.SOAK.id,)),
    Topic("manoeuvres", (_WRITTEN, _HOUSE), covers=_conditions("grappled")),
    Topic("defence", (_READING, _HOUSE)),
    Topic("dodge", (_WRITTEN, _READING)),
    Topic("parry", (_WRITTEN, _HOUSE), covers=_conditions("opening")),
    Topic("flight", (_WRITTEN, _READING)),
    Topic("serious_wound", (_WRITTEN, _READING), covers=_conditions("serious_wound")),
    Topic("unconsciousness", (_WRITTEN, _HOUSE), covers=_conditions("unconscious")),
    Topic("dying", (_READING, _HOUSE), covers=_conditions("dying", "dead")),
    Topic("first_aid", (_WRITTEN, _HOUSE)),
    Topic("recovery", (_WRITTEN, _HOUSE), (settings.MIXED_DAMAGE.id, settings.HARD_RECOVERY.id)),
    Topic("care", (_WRITTEN, _READING), covers=_conditions("in_care")),
    Topic("conditions", (_WRITTEN, _HOUSE), covers=_conditions("prone", "disarmed", "stunned", "blind")),
    Topic("sheet", (_HOUSE,)),
)
