from rules.caching import cached_by_identity


def test_records_are_told_apart_by_identity_and_numbers_by_value():
    calls = []

    @cached_by_identity(4)
    def size(record, factor):
        calls.append(factor)
        return len(record) * factor

    record = {"a": 1}
    assert [size(record, 10**20), size(record, int("1" + "0" * 20))] == [10**20, 10**20]
    assert len(calls) == 1
    size(dict(record), 10**20)
    assert len(calls) == 2


def test_a_freed_record_does_not_lend_its_result_to_the_next():
    size = cached_by_identity(4)(len)
    assert [size([0] * length) for length in range(50)] == list(range(50))
