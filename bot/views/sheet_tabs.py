"""A character's sheet: their state and weapons at a glance, and the rest behind buttons."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import partial

from propcache import cached_property

from bot.pictures.figure import draw_figure
from bot.storage.model.records import Campaign, Member
from bot.text.cards import Button, Card, discord_length, paginate, route
from bot.text.renderer import Renderer
from bot.views.characters import status
from bot.views.sheets import owner_of
from rules.core.effects import describe_effect
from rules.core.system import Section
from rules.core.things.belongings import Item, format_weight, money_name
from rules.engine.clock import describe_time
from rules.sheets.forms import MAIN_FORM, NOTES_FORM
from rules.sheets.validation import sheet_warnings
from rules.text.phrases import Phrase, Term, Value, say

OVERVIEW, ABILITIES, BAG, NOTES = "overview", "abilities", "bag", "notes"

_FIELD_LENGTH, _PAGE_LENGTH, _MOST_FIELDS = 1000, 3000, 12

Block = tuple[str, list[str]]  # a title and its lines


@dataclass(frozen=True)
class SheetView:
    member: Member
    campaign: Campaign
    renderer: Renderer
    owned: bool  # the reader is the character's player, or a GM

    def card(self, tab: str, page: int) -> Card:
        character, renderer = self.member.character, self.renderer
        title = Renderer(renderer.language, plain=True).say(character.name)
        if character.npc and not renderer.sees_secrets:
            return Card("\n".join([*self._headline(), renderer("npc-sheet-hidden")]), title=title)
        tab = tab if tab in self._tabs else OVERVIEW
        all_pages = _paged(self._tabs[tab])
        page = min(page, len(all_pages) - 1)
        game, settings = self.campaign.game, self.campaign.settings
        damage = game.damage_by_location(character, settings) if tab == OVERVIEW else None
        return Card(
            "\n".join(text for heading, text in all_pages[page] if not heading),
            title=title,
            fields=[(heading, text) for heading, text in all_pages[page] if heading],
            footer=f"{page + 1}/{len(all_pages)}" if all_pages[1:] else "",
            rows=list(filter(None, self._rows(tab, page, len(all_pages)))),
            drawing=partial(draw_figure, damage) if damage else None,
        )

    @cached_property
    def _tabs(self) -> dict[str, list[Block]]:
        """The tabs that have anything to show."""
        sections = self.campaign.game.describe(self.member.character, self.campaign.settings)
        first = [section for section in sections if section.at_a_glance]
        others = [section for section in sections if not section.at_a_glance]
        tabs = {
            OVERVIEW: [("", self._headline()), *self._blocks([*first, self._warnings()])],
            ABILITIES: list(self._blocks([*others, self._facts()])),
            BAG: [("", self._render_lines(self._money_lines())), *self._blocks([self._items()])],
            NOTES: list(self._notes()),
        }
        return {tab: blocks for tab, blocks in tabs.items() if any(lines for _, lines in blocks)}

    def _rows(self, tab: str, page: int, count: int) -> Iterator[list[Button]]:
        renderer, ids = self.renderer, (self.campaign.id, self.member.character.id)
        turns = (("button-sheet-back", page - 1), ("button-further", page + 1))
        yield [
            Button(renderer(key), route("sheet-tab", *ids, tab, to)) for key, to in turns if 0 <= to < count
        ]
        yield [
            Button(renderer("button-sheet-tab", tab=other), route("sheet-tab", *ids, other, 0))
            for other in self._tabs
            if other != tab
        ]
        if self.owned and not (self.member.archived or self.campaign.closed):
            yield [
                Button(renderer("button-sheet-form", part=part), route("sheet-form", *ids, part))
                for part in (MAIN_FORM, NOTES_FORM)
            ]

    def _render_lines(self, lines: Iterable[Value]) -> list[str]:
        return [self.renderer.say(line) for line in lines]

    def _blocks(self, sections: Iterable[Section]) -> Iterator[Block]:
        return ((self.renderer.say(section.title), self._render_lines(section.lines)) for section in sections)

    def _headline(self) -> list[str]:
        character = self.member.character
        state = status(character, self.campaign, sees_secrets=self.renderer.sees_secrets)
        hidden = [Term("field", "hidden")] if character.hidden else []
        return [" · ".join(self._render_lines([*state, *hidden]))]

    def _warnings(self) -> Section:
        found = sheet_warnings(self.campaign.game, self.member.character, self.campaign.settings)
        return Section(say("sheet-title-warnings"), found)

    def _facts(self) -> Section:
        character = self.member.character
        facts: list[Value] = [owner_of(self.member), describe_time(character.clock)]
        if self.campaign.game.defences:
            facts.append(say("standing-defence", defence=Term("defence", character.defence)))
        return Section(say("sheet-title-facts"), [say("sheet-facts", facts=tuple(facts))])

    def _money_lines(self) -> Iterator[Phrase]:
        character, campaign = self.member.character, self.campaign
        if character.items or character.money or character.xp:
            yield say(
                "sheet-purse", name=money_name(campaign.settings), money=character.money, xp=character.xp
            )
            if load := campaign.game.describe_load(character, campaign.settings):
                yield load

    def _items(self) -> Section:
        return Section(_title("items"), [self._item(item) for item in self.member.character.items])

    def _item(self, item: Item) -> Phrase:
        checks = self.campaign.game.checks(self.member.character) if item.effect else ()
        numbers = {
            "weight": item.weight and format_weight(item.weight),
            "lasts": item.lasts,
            "rads": item.rads,
        }
        pairs = [
            say("sheet-pair", label=Term("field", key), value=value)
            for key, value in numbers.items()
            if value
        ]
        parts: tuple[Value, ...] = (*describe_effect(item.effect, checks), *pairs, *filter(None, [item.note]))
        name = say("lot", name=item.name, count=item.count)
        return say("sheet-item", name=name, parts=parts) if parts else name

    def _notes(self) -> Iterator[Block]:
        for field, may_read in (("notes", self.owned), ("gm_notes", self.renderer.sees_secrets)):
            if may_read and (text := getattr(self.member.character, field)):
                yield self.renderer.say(_title(field)), self._render_lines(text.split("\n"))


def _title(field: str) -> Phrase:
    return say("sheet-title", field=Term("field", field))


def _paged(blocks: Iterable[Block]) -> list[list[tuple[str, str]]]:
    """Split blocks into pages of titled texts, each of which fits a field of an embed."""
    all_pages: list[list[tuple[str, str]]] = [[]]
    for title, lines in blocks:
        for part in paginate((piece for line in lines for piece in _wrapped(line)), _FIELD_LENGTH):
            if not (text := "\n".join(part).strip()):
                continue
            used = sum(discord_length(heading + earlier) for heading, earlier in all_pages[-1])
            if used + discord_length(text) > _PAGE_LENGTH or len(all_pages[-1]) == _MOST_FIELDS:
                all_pages.append([])
            all_pages[-1].append((title, text))
    return all_pages


def _wrapped(line: str) -> Iterator[str]:
    """Break a line that is too long for a field at spaces, and never inside an escape."""
    while discord_length(line) > _FIELD_LENGTH:
        head = line[: _FIELD_LENGTH // 2]
        head = head.rpartition(" ")[0] or head.rstrip("\\") or head
        yield head
        line = line[len(head) :].lstrip()
    yield line
