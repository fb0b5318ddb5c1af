"""The text and the menus of the pages that make or advance a character."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import TypeAlias

from propcache import cached_property

from bot.text.cards import MENU_ITEMS, ROW_BUTTONS, Button, Menu, route
from bot.text.renderer import Renderer
from rules.core.creation import BoughtStat, DicePage, Page, PickList, PicksPage, PointsPage, Selection
from rules.creation import choosing
from rules.text.phrases import Markup, Term, Value

Rows: TypeAlias = list[Sequence[Button | Menu]]

OVERVIEW = "-"  # the page of a new character's kit, which no game declares

_MOST_EXPLAINED = 5  # stats on a page; more would not fit a phone, so their menu says what they do


@dataclass(frozen=True)
class Position:
    """What a message shows. It is not stored: the message's routes carry it."""

    page: str = OVERVIEW
    index: int = 0  # the stat that is being changed, or the list whose menu was used
    start: int = 0  # of that menu's options


def build_button(campaign: int, renderer: Renderer, *, prominent: bool = True) -> Button:
    return Button(renderer("builder-make"), route("build", campaign), prominent)


def help_of(renderer: Renderer, name: Value) -> str:
    return renderer.help(name) if isinstance(name, Term) else ""


def capitalised(renderer: Renderer, value: Value) -> str:
    return renderer("builder-capitalised", text=value)


def option_labels(plain: Renderer, pick_list: PickList) -> dict[str, str]:
    return {
        option: plain("builder-option", name=name, note=pick_list.notes.get(option))
        for option, name in pick_list.options.items()
    }


@dataclass(frozen=True)
class BuilderView:
    renderer: Renderer
    campaign: int
    key: str  # of the draft
    pages: Sequence[Page]
    chosen: Selection

    @cached_property
    def plain(self) -> Renderer:
        return replace(self.renderer, plain=True)

    def route(self, action: str, *arguments: object) -> str:
        return route(f"build-{action}", self.campaign, self.key, *arguments)

    def page_at(self, position: Position) -> Page | None:
        return next((page for page in self.pages if page.id == position.page), None)

    def tabs(self, present: str, before: Mapping[str, str]) -> Sequence[Button | Menu]:
        """Lay out the ways to each page, after those named in `before`."""
        titles = {**before, **{page.id: capitalised(self.plain, page.title) for page in self.pages}}
        if len(titles) > ROW_BUTTONS:
            return [Menu(self.plain("builder-pages"), self.route("pages"), titles, chosen=(present,))]
        return [Button(title, self.route("page", page)) for page, title in titles.items() if page != present]

    def short_line(self, page: Page) -> str:
        """Say in one line what is chosen on a page."""
        if isinstance(page, PicksPage):
            items = tuple(item.options[pick] for item in page.lists for pick in self.chosen.picks[item.id])
        else:
            items = tuple(
                Markup(self._stat(stat.name, self.chosen.numbers.get(stat.id))) for stat in page.stats
            )
        left = choosing.points_left(page, self.chosen.numbers) if isinstance(page, PointsPage) else 0
        return self.renderer("builder-page-line", title=page.title, items=items, left=max(0, left))

    def content(self, page: Page, position: Position) -> tuple[list[str], Rows]:
        """Return a page's lines, and its controls, which take three rows at most."""
        if isinstance(page, PointsPage):
            return self._points_lines(page, position), self._points_rows(page, position)
        if isinstance(page, DicePage):
            return self._dice_lines(page), [[Button(self.plain("builder-roll"), self.route("roll", page.id))]]
        lines = [line for pick_list in page.lists for line in self._list_lines(pick_list)]
        usable = [index for index, item in enumerate(page.lists) if item.options and item.most > 0]
        return lines, [[self._list_menu(page, index, position)] for index in usable]

    def _stat(self, name: Value, value: int | None) -> str:
        return self.renderer("builder-stat", name=name, value=value)

    def _explained(self, text: str, name: Value) -> str:
        about = help_of(self.renderer, name)
        return f"**{text}** — {about}" if about else f"**{text}**"

    def _dice_lines(self, page: DicePage) -> list[str]:
        lines = [
            self._explained(self._stat(stat.name, self.chosen.numbers.get(stat.id)), stat.name)
            for stat in page.stats
        ]
        return [
            *lines,
            self.renderer("builder-dice", dice=tuple(dict.fromkeys(stat.dice for stat in page.stats))),
        ]

    def _points_lines(self, page: PointsPage, position: Position) -> list[str]:
        numbers = self.chosen.numbers
        left = max(0, choosing.points_left(page, numbers))
        heading = self.renderer("builder-points-left", left=left, budget=page.budget)
        labels = [self._label(self.renderer, stat, numbers[stat.id]) for stat in page.stats]
        if len(labels) <= _MOST_EXPLAINED:
            return [heading, *map(self._explained, labels, (stat.name for stat in page.stats))]
        index = min(position.index, len(labels) - 1)
        return [heading, ", ".join(labels), self._explained(labels[index], page.stats[index].name)]

    def _points_rows(self, page: PointsPage, position: Position) -> Rows:
        if not page.stats or page.budget <= sum(stat.values[0] for stat in page.stats):
            return []
        numbers, plain = self.chosen.numbers, self.plain
        index = min(position.index, len(page.stats) - 1)
        stat = page.stats[index]
        stats = Menu(
            plain("builder-which"),
            self.route("stat", page.id),
            {
                str(number): self._label(plain, other, numbers[other.id])
                for number, other in enumerate(page.stats)
            },
            hints={str(number): help_of(plain, other.name) for number, other in enumerate(page.stats)},
            more=plain("builder-more"),
            start=position.start,
        )
        values = choosing.affordable(page, stat, numbers, MENU_ITEMS)
        free = choosing.points_left(page, numbers) + numbers[stat.id]
        labels = {
            str(value): plain(
                "builder-value", stat=Markup(self._label(plain, stat, value)), left=free - value
            )
            for value in values
        }
        prompt = plain("builder-how-much", name=stat.name)
        return [[stats], [Menu(prompt, self.route("choose", page.id, index), labels)]]

    @staticmethod
    def _label(renderer: Renderer, stat: BoughtStat, points: int) -> str:
        if stat.result is None or not points:
            return renderer("builder-stat", name=stat.name, value=stat.result(0) if stat.result else points)
        return renderer("builder-raised", name=stat.name, old=stat.result(0), new=stat.result(points))

    def _list_lines(self, pick_list: PickList) -> list[str]:
        names = [pick_list.options[pick] for pick in self.chosen.picks[pick_list.id]]
        if pick_list.required:
            return [self.renderer("builder-page-line", title=pick_list.prompt, items=tuple(names), left=0)]
        most = min(pick_list.most, len(pick_list.options))
        heading = self.renderer("builder-picked", count=len(names), most=max(0, most))
        return [heading, *(self._explained(self.renderer.say(name), name) for name in names)]

    def _list_menu(self, page: PicksPage, index: int, position: Position) -> Menu:
        pick_list = page.lists[index]
        return Menu(
            capitalised(self.plain, pick_list.prompt),
            self.route("choose", page.id, index),
            option_labels(self.plain, pick_list),
            multiple=not pick_list.required,
            most=None if pick_list.required else pick_list.most,
            chosen=self.chosen.picks[pick_list.id],
            hints={option: help_of(self.plain, name) for option, name in pick_list.options.items()},
            more=self.plain("builder-more"),
            start=position.start if position.index == index else 0,
        )
