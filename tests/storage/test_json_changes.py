import copy

from hypothesis import given
from hypothesis import strategies as st

from bot.storage.model.json_changes import changes_between, with_changes

KEYS = st.sampled_from("abc")
VALUES = st.recursive(
    st.none() | st.integers(0, 2) | KEYS, lambda inner: st.lists(inner) | st.dictionaries(KEYS, inner)
)
DOCUMENTS = st.dictionaries(KEYS, VALUES)


@given(DOCUMENTS, DOCUMENTS)
def test_the_changes_turn_one_document_into_the_other(source, target):
    untouched = copy.deepcopy(source)
    assert with_changes(source, list(changes_between(source, target))) == target
    assert source == untouched


def test_the_changes_of_a_long_list_name_only_what_differs():
    things = [{"name": str(number)} for number in range(500)]
    changed = [*things[1:300], {"name": "300", "count": 2}, *things[301:], {"name": "new"}]
    assert list(changes_between({"items": things}, {"items": changed})) == [
        [["items"], 500, 500, [{"name": "new"}]],
        [["items", 300, "count"], 2],
        [["items"], 0, 1, []],
    ]
