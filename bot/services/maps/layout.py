"""/map new and off. A channel or thread has one map, and the GM lays it out."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from bot.services.core import CallContext, CampaignDraft, Reply
from bot.services.maps.saving import replace_map
from bot.services.maps.viewing import record_map_change, remove_map, require_map
from bot.text.cards import Box, Form, route
from bot.views.battle_map import heading
from rules.core.maps.battle_map import MAX_SCALE, MIN_SCALE, BattleMap, Terrain, Tiling
from rules.map.dungeon_files import read_map
from rules.map.grids import all_cells
from rules.map.notation import parse_size
from rules.text.phrases import Refusal, say

PLAN_ROUTE = "map-plan"


@dataclass(frozen=True)
class MapOptions:
    """The options of `/map new` that a form carries in its route. None leaves the default."""

    grid: str | None = None
    scale: float | None = None
    fog: bool | None = None
    light: int | None = None

    @classmethod
    def from_route(cls, grid: str, scale: str, fog: str, light: str) -> "MapOptions":
        return cls(
            grid or None,
            float(scale) if scale else None,
            fog == "True" if fog else None,
            int(light) if light else None,
        )

    def route(self, name: str, campaign: int | str) -> str:
        return route(name, campaign, *("" if value is None else value for value in vars(self).values()))


def build_map(plan: BattleMap | None, size: str | None, options: MapOptions) -> BattleMap:
    """Build a map from a plan, a size or both."""
    if options.scale is not None and not MIN_SCALE <= options.scale <= MAX_SCALE:
        raise Refusal("map-scale-limit")
    board = plan
    if size or board is None:
        columns, rows = parse_size(size or "")
        board = _enlarged(plan, columns, rows) if plan else BattleMap(columns=columns, rows=rows)
    return replace(
        board,
        grid=Tiling(options.grid or board.grid),
        scale=options.scale or board.scale,
        fog=board.fog if options.fog is None else options.fog,
        light=options.light or board.light,
    )


def plan_form(context: CallContext, options: MapOptions, typed: Sequence[str] = ()) -> Reply:
    campaign, renderer = context.require_gm(), context.plain_renderer
    box = Box(renderer("map-plan-box"), "".join(typed), renderer("map-plan-hint"), long=True, required=True)
    return Reply(form=Form(renderer("map-plan-title"), options.route(PLAN_ROUTE, campaign.id), [box]))


def new_from_form(context: CallContext, text: str, options: MapOptions) -> Reply:
    context.require_gm()
    return new(context, build_map(read_map(text), None, options), None)


def new(context: CallContext, board: BattleMap, picture: bytes | None) -> Reply:
    draft = CampaignDraft.of_gm(context)
    if picture:
        board = replace(board, picture=context.transaction.files.save(draft.start.id, picture))
    replace_map(draft, board)
    draft.announce("map-laid", map=heading(board, with_size=not board.fog))
    draft.scene.note(say("map-next-steps-entrance" if board.entrance else "map-next-steps"))
    return record_map_change(draft)


def off(context: CallContext) -> Reply:
    draft = CampaignDraft.of_gm(context)
    require_map(draft.start, draft.channel)
    remove_map(draft)
    draft.announce("map-removed")
    return record_map_change(draft)


def _enlarged(plan: BattleMap, columns: int, rows: int) -> BattleMap:
    """Fill a plan with wall up to a size."""
    if columns < plan.columns or rows < plan.rows:
        raise Refusal("map-smaller-than-plan", columns=plan.columns, rows=plan.rows)
    board = replace(plan, columns=columns, rows=rows)
    added = {cell.name: 0 for cell in all_cells(board) if not plan.contains(cell)}
    return replace(
        board, terrain={**plan.terrain, Terrain.WALL: {**plan.terrain.get(Terrain.WALL, {}), **added}}
    )
