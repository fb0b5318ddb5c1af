import asyncio
import os
import time

import pytest
from pebble import ProcessExpired

from bot.odds.jobs import OrderJob, compute_report
from bot.workers.pool import MAX_QUEUED_JOBS, Workers
from rules.text.phrases import Refusal


@pytest.fixture
def workers():
    return Workers()


async def expression(workers, text):
    return (await workers.run(compute_report, text)).lines[0].args["expression"]


async def test_each_job_gets_its_own_answer(workers):
    texts = ["1d4", "2d6", "3d8"]
    assert await asyncio.gather(*(expression(workers, text) for text in texts)) == texts


async def test_a_job_is_no_fork_of_the_bot(workers):
    """A fork shares the bot's sockets, and the signal that ends it would end the bot too."""
    assert await workers.run(os.getppid) != os.getpid()


async def test_a_job_is_stopped_at_its_deadline(workers):
    with pytest.raises(Refusal, match="work-too-slow"):
        await workers.run(time.sleep, 60, deadline=0)
    assert await expression(workers, "2d6") == "2d6"


async def test_a_cheap_job_does_not_wait_for_a_dear_one(workers):
    dear = asyncio.create_task(workers.run(time.sleep, 60))
    assert await expression(workers, "2d6") == "2d6"
    assert dear.cancel()


async def test_a_process_that_died_costs_only_its_own_job(workers):
    with pytest.raises(ProcessExpired):
        await workers.run(os._exit, 1)
    assert await expression(workers, "2d6") == "2d6"


async def test_a_fault_brings_its_traceback(workers):
    with pytest.raises(KeyError, match="chess") as caught:
        await workers.run(compute_report, OrderJob("chess", "", None))
    assert "jobs.py" in str(caught.value.__cause__)


async def test_a_table_that_asks_too_much_holds_up_only_itself(workers):
    dear = [asyncio.create_task(workers.run(time.sleep, 60, queue=1)) for _ in range(MAX_QUEUED_JOBS)]
    await asyncio.sleep(0)
    with pytest.raises(Refusal, match="table-too-busy"):
        await workers.run(abs, -1, queue=1)
    assert await workers.run(abs, -2, queue=2) == 2
    for task in dear:
        task.cancel()
    await asyncio.wait(dear)
    assert await workers.run(abs, -3, queue=1) == 3


def niceness_after(seconds):
    while time.process_time() < seconds:
        pass
    return os.nice(0)


async def test_a_job_gives_way_once_it_proves_dear(workers):
    assert await workers.run(niceness_after, 0) == os.nice(0)
    assert await workers.run(niceness_after, 1.3) == min(19, os.nice(0) + 10)
