from random import Random

from bot.storage.model.audiences import Numbering


def test_labels_count_each_series_and_are_found_again():
    rng, numbers, labels, counts = Random(1), Numbering({}), [], {"": 0, "s": 0}
    for number in range(1, 200):
        series = rng.choice(list(counts))
        counts[series] += 1
        labels.append(f"{series}{counts[series]}")
        numbers = Numbering(numbers.with_secret(number)) if series else numbers
    assert [numbers.label(number) for number in range(1, 200)] == labels
    assert [numbers.find(f"#{label}", 199) for label in labels] == list(range(1, 200))
    assert [numbers.find(text, 199) for text in ("0", "s0", "199", "s199", "x")] == [None] * 5
