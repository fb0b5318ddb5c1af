import asyncio
import multiprocessing

import pytest

from bot.odds.jobs import OrderJob
from bot.odds.worker import Worker
from rules.core.phrases import Refusal


@pytest.fixture
def worker():
    worker = Worker()
    yield worker
    worker.stop()


def expression_of(report):
    return report.lines[0].args["expression"]


async def test_each_job_gets_its_own_answer(worker):
    texts = ["1d4", "2d6", "3d8"]
    assert [expression_of(one) for one in await asyncio.gather(*map(worker.work_out, texts))] == texts


async def test_a_late_answer_is_not_given_to_the_next_job(worker):
    worker.deadline = 0
    with pytest.raises(Refusal, match="odds-too-slow"):
        await worker.work_out("1d4")
    worker.deadline = 60
    assert expression_of(await worker.work_out("2d6")) == "2d6"


async def test_a_process_that_died_is_replaced(worker):
    others = set(multiprocessing.active_children())
    await worker.work_out("1d4")
    [process] = set(multiprocessing.active_children()) - others
    process.kill()
    process.join()
    assert expression_of(await worker.work_out("2d6")) == "2d6"


async def test_a_fault_brings_its_traceback(worker):
    with pytest.raises(RuntimeError, match="KeyError: 'chess'"):
        await worker.work_out(OrderJob("chess", None))


async def test_a_long_queue_is_told_to_retry(worker):
    answers = await asyncio.gather(*(worker.work_out("1d4") for _ in range(12)), return_exceptions=True)
    assert [str(one) for one in answers if isinstance(one, Refusal)] == ["too-busy"] * 2
