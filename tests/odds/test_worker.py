import asyncio
import os
import time

import pytest
from pebble import ProcessExpired

from bot.odds.jobs import OrderJob, work_out
from bot.odds.worker import Workers
from rules.core.phrases import Refusal


@pytest.fixture
def workers():
    return Workers()


async def expression(workers, text):
    return (await workers.run(work_out, text)).lines[0].args["expression"]


async def test_each_job_gets_its_own_answer(workers):
    texts = ["1d4", "2d6", "3d8"]
    assert await asyncio.gather(*(expression(workers, text) for text in texts)) == texts


async def test_a_job_is_stopped_at_its_deadline(workers):
    workers.deadline = 0
    with pytest.raises(Refusal, match="odds-too-slow"):
        await workers.run(time.sleep, 60)
    workers.deadline = 60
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
        await workers.run(work_out, OrderJob("chess", None))
    assert "reports.py" in str(caught.value.__cause__)


async def test_too_many_at_once_are_told_to_retry(workers):
    answers = await asyncio.gather(*(expression(workers, "1d4") for _ in range(12)), return_exceptions=True)
    assert [str(one) for one in answers if isinstance(one, Refusal)] == ["too-busy"] * 2
