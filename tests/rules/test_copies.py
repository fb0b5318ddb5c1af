from dataclasses import dataclass, replace

import pytest
from propcache import cached_property

from rules.core.copies import changed


@dataclass(frozen=True)
class Box:
    width: int
    height: int

    def __post_init__(self):
        if self.width < 0:
            raise ValueError("width")

    @cached_property
    def area(self):
        return self.width * self.height


def test_a_copy_is_what_replace_would_give_and_forgets_what_was_cached():
    box = Box(2, 3)
    assert box.area == 6
    assert changed(box, width=5) == replace(box, width=5)
    assert (changed(box, width=5).area, box.area) == (15, 6)


@pytest.mark.parametrize(("changes", "error"), [({"depth": 1}, TypeError), ({"width": -1}, ValueError)])
def test_a_bad_change_is_refused(changes, error):
    with pytest.raises(error):
        changed(Box(2, 3), **changes)
