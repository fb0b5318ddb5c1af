"""Make a character from a game's pages, a kit and a selection."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from random import Random
from typing import Any, Generic

from propcache import cached_property

from rules.catalogue.sheets import equipped, with_kit, written_sheet
from rules.core.character import C
from rules.core.creation import DicePage, Page, PicksPage, PointsPage, Selection, SheetPath
from rules.core.orders import Choices
from rules.core.system import System
from rules.core.things.catalogue import Catalogue, CatalogueEntry
from rules.creation import choosing
from rules.sheets.export import sheet_of
from rules.sheets.schema import GM_NOTES, NAME, STATE
from rules.sheets.validation import sheet_warnings
from rules.text.phrases import Refusal

_NOT_FROM_A_KIT = ("system", "derived", "npc", "hidden", STATE, GM_NOTES)
_RANDOM_ATTEMPTS = 10


@dataclass(frozen=True)
class CharacterBuilder(Generic[C]):
    """Builds characters with one kit, or with none."""

    system: System[C]
    settings: Choices
    catalogue: Catalogue
    language: str  # of the kit's things
    kit: CatalogueEntry | None = None

    def pages(self, chosen: Selection) -> Sequence[Page]:
        return self.system.creation(self.settings, chosen).pages

    def dice_pages(self, chosen: Selection) -> list[DicePage]:
        return [page for page in self.pages(chosen) if isinstance(page, DicePage)]

    def character(self, name: str, chosen: Selection) -> C:
        """Make the character of a fitted selection, or refuse if the game cannot play it."""
        creation = self.system.creation(self.settings, chosen)
        sheet = {key: value for key, value in self._kit_sheet.items() if key not in _NOT_FROM_A_KIT}
        for path, value in _fields(creation.pages, chosen):
            sheet = _with_field(sheet, path, value)
        return equipped(
            self.system, self.catalogue, {**sheet, **creation.overrides, NAME: name}, self.settings
        )

    def suggested(self, chosen: Selection, keep: Sequence[str] = ()) -> Selection:
        """Choose what the kit suggests, but for what was rolled and the pages to `keep`."""

        def choose(page: Page) -> Selection:
            kept = page.id in keep or isinstance(page, DicePage)
            return choosing.fitted_to(page, chosen) if kept else self._suggested_on(page)

        return choosing.page_by_page(self.pages, choose)

    def at_random(self, name: str, chosen: Selection, random: Random) -> Selection:
        """Vary the kit's suggestions, keeping what was rolled. Variants with warnings are passed over."""
        usual = self.suggested(chosen)
        for _ in range(_RANDOM_ATTEMPTS):
            varied = choosing.page_by_page(self.pages, lambda page: choosing.shuffled(page, usual, random))
            with suppress(Refusal):
                if not sheet_warnings(self.system, self.character(name, varied), self.settings):
                    return varied
        return usual

    def _suggested_on(self, page: Page) -> Selection:
        if not isinstance(page, PointsPage):
            lists = page.lists if isinstance(page, PicksPage) else ()
            picks = {item.id: _ids(_field(self._kit_sheet, item.path)) for item in lists if item.path}
            return choosing.fitted_to(page, Selection(picks=picks))
        plain = self._exported({})
        given = {
            stat.id: value
            for stat in page.stats
            if isinstance(value := _field(self._kit_sheet, stat.path), int)
            and value != _field(plain, stat.path)
        }
        numbers = choosing.fitted_to(page, Selection(given)).numbers
        return choosing.spent_evenly(page, numbers, [stat for stat in page.stats if stat.id not in given])

    @cached_property
    def _kit_sheet(self) -> dict[str, Any]:
        kit = self.kit
        return self._exported(written_sheet(self.system, self.catalogue, kit, self.language) if kit else {})

    def _exported(self, kit: Mapping[str, Any]) -> dict[str, Any]:
        """Spell a kit's fields by their ids. It is read as an NPC, whose sheet may be incomplete."""
        sheet = with_kit(kit, self.system.creation(self.settings, Selection()).base) | {
            NAME: "?",
            "npc": True,
        }
        return sheet_of(
            self.system, equipped(self.system, self.catalogue, sheet, self.settings), self.settings
        )


def _fields(pages: Sequence[Page], chosen: Selection) -> Iterator[tuple[SheetPath, Any]]:
    for page in pages:
        if not isinstance(page, PicksPage):
            yield from (
                (stat.path, chosen.numbers[stat.id]) for stat in page.stats if stat.id in chosen.numbers
            )
            continue
        for pick_list in (pick_list for pick_list in page.lists if pick_list.path):
            picks = chosen.picks[pick_list.id]
            yield pick_list.path, picks[0] if pick_list.required else list(picks)


def _field(sheet: Any, path: SheetPath) -> Any:
    for key in path:
        sheet = sheet.get(key) if isinstance(sheet, Mapping) else None
    return sheet


def _with_field(sheet: Mapping[str, Any], path: SheetPath, value: Any) -> dict[str, Any]:
    key, rest = path[0], path[1:]
    return {**sheet, key: _with_field(sheet.get(key) or {}, rest, value) if rest else value}


def _ids(value: Any) -> tuple[str, ...]:
    """Read a field that holds an id, or a list of ids and of mappings with a `name`."""
    items = value if isinstance(value, list) else [value]
    return tuple(str(item.get(NAME) if isinstance(item, Mapping) else item) for item in items if item)
