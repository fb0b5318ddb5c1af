"""Apply a tap on a page's menu to a draft."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from bot.services.core import CallContext, CampaignDraft
from bot.storage.model.drafts import SheetDraft
from bot.text.cards import MENU_ITEMS, Picked
from bot.views.building import Position
from rules.core.creation import Page, PickList, PicksPage, PointsPage, Selection
from rules.creation import choosing
from rules.text.phrases import Refusal


@dataclass(frozen=True)
class Tap:
    page: str
    index: int  # of the stat or the list on that page
    picked: Picked

    @property
    def position(self) -> Position:
        return Position(self.page, self.index, self.picked.start or 0)


def apply_tap(pages: choosing.Pages, draft: SheetDraft, tap: Tap) -> SheetDraft:
    """Change a fitted draft, or refuse what its page does not now offer."""
    page = _find_page(pages(draft.chosen), tap.page)
    if isinstance(page, PointsPage) and tap.index < len(page.stats):
        stat = page.stats[tap.index]
        offered = choosing.affordable(page, stat, draft.chosen.numbers, MENU_ITEMS)
        if not (values := [value for value in offered if (str(value),) == tap.picked.values]):
            raise Refusal("builder-over-budget")
        change = Selection({stat.id: values[0]})
    elif isinstance(page, PicksPage) and tap.index < len(page.lists):
        pick_list = page.lists[tap.index]
        change = Selection(picks={pick_list.id: _picks(pick_list, draft.chosen, tap.picked)})
    else:
        raise Refusal("button-outdated")
    chosen = choosing.fitted(pages, choosing.joined(draft.chosen, change))
    return replace(draft, chosen=chosen, edited=tuple(dict.fromkeys((*draft.edited, page.id))))


def _find_page(pages: Sequence[Page], page_id: str) -> Page | None:
    return next((page for page in pages if page.id == page_id), None)


def _picks(pick_list: PickList, chosen: Selection, picked: Picked) -> tuple[str, ...]:
    if picked.start is not None and not picked.values:
        return chosen.picks[pick_list.id]
    if len(picked.values) > pick_list.most:
        raise Refusal("builder-too-many", most=pick_list.most)
    if not pick_list.options.keys() >= set(picked.values):
        raise Refusal("button-outdated")
    return picked.values


def draft_that_posts_apart(context: CallContext) -> CampaignDraft:
    """Begin a change whose post the post sender sends, since the reply redraws the private message."""
    context.caller = replace(context.caller, token=None)
    return CampaignDraft(context)
