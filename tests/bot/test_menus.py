import pytest

from bot.text.cards import MENU_ITEMS, Menu, Picked, natural_sort_key


def pages_of(count, chosen=()):
    """Every page, until the last item leads back to the first."""
    options, start = {str(n): f"Мумия-{n}" for n in range(count)}, 0
    while True:
        page = Picked.of(list(Menu("", "", options, chosen=chosen, start=start).page()))
        yield page
        if not (start := page.start):
            return


@pytest.mark.parametrize("count", [1, 25, 26, 48, 49, 300])
def test_every_option_is_on_exactly_one_page(count):
    pages = list(pages_of(count))
    assert [value for page in pages for value in page.values] == [str(n) for n in range(count)]
    assert all(len(page.values) + (page.start is not None) <= MENU_ITEMS for page in pages)


def test_what_is_chosen_stays_on_every_page():
    pages = list(pages_of(60, chosen=("3", "59")))
    assert all({"3", "59"} <= set(page.values) and len(page.values) < MENU_ITEMS for page in pages)
    assert len({value for page in pages for value in page.values}) == 60


def test_numbers_in_names_sort_as_numbers():
    names = ["2 брата", "Мумия", "мумия-2", "Мумия-10", "Рейдер"]
    assert sorted([names[n] for n in (3, 0, 4, 2, 1)], key=natural_sort_key) == names
