import asyncio
import os
import sys
import time

import pytest

from bot.odds.jobs import OrderJob, compute_report
from bot.workers.lanes import Lane, LaneScheduler
from bot.workers.pool import MAX_JOBS, MAX_QUEUED_JOBS, Workers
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


def spin():
    while True:
        pass


async def test_a_cheap_job_does_not_wait_for_long_ones(workers):
    slow = [
        asyncio.create_task(workers.run(time.sleep, 60, queue=queue, lane=lane))
        for queue in range(3)
        for lane in (Lane.LONG, Lane.DRAWING, Lane.LARGE)
    ]
    slow.append(asyncio.create_task(workers.run(spin)))
    await asyncio.sleep(0)
    assert await expression(workers, "2d6") == "2d6"
    assert all([task.cancel() for task in slow])  # noqa: C419 - every one must be cancelled
    await asyncio.wait(slow)


async def admissions(lane, queues):
    """The order in which jobs that arrive together get a worker, and how many had one at once."""
    scheduler, order, running, most = LaneScheduler(lane), [], set(), 0

    async def job(number, queue):
        nonlocal most
        async with scheduler.worker(queue, 60):
            order.append(number)
            running.add(number)
            most = max(most, len(running))
            await asyncio.sleep(0)
            running.remove(number)

    await asyncio.gather(*(job(number, queue) for number, queue in enumerate(queues)))
    return order, most


async def test_uploads_are_read_one_at_a_time_and_the_modest_go_first():
    assert await admissions(Lane.LARGE, [1, 1, 1, 1, 2]) == ([0, 4, 1, 2, 3], 1)


async def test_a_new_quick_job_does_not_wait_for_all_the_untried():
    order, most = await admissions(Lane.QUICK, range(10))
    assert (order[:3], most) == ([0, 1, 9], 2)


async def test_a_full_lane_refuses_and_downloads_nothing_for_those_who_wait(workers):
    begun = []

    async def download():
        begun.append(True)
        await asyncio.Event().wait()

    def upload(queue):
        return workers.run(len, queue=queue, lane=Lane.LARGE, download=download)

    waiting = [asyncio.create_task(upload(queue)) for queue in range(MAX_JOBS)]
    assert await workers.run(abs, -1) == 1
    with pytest.raises(Refusal, match=r"^too-busy"):
        await upload(MAX_JOBS)
    assert len(begun) == 1
    for task in waiting:
        task.cancel()
    await asyncio.wait(waiting)


def allocate(megabytes):
    return len(bytearray(megabytes << 20)) >> 20


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux limits a worker's memory")
async def test_a_large_job_moves_to_the_large_lane_and_a_larger_is_refused(workers):
    assert await workers.run(allocate, 100) == 100
    with pytest.raises(Refusal, match="work-too-large"):
        await workers.run(allocate, Lane.LARGE.megabytes + 50)


async def test_a_process_that_died_costs_only_its_own_job(workers):
    with pytest.raises(Refusal, match="work-stopped"):
        await workers.run(os._exit, 1)
    assert await expression(workers, "2d6") == "2d6"


async def test_a_fault_brings_its_traceback(workers):
    with pytest.raises(KeyError, match="chess") as caught:
        await workers.run(compute_report, OrderJob("chess", "", None))
    assert "jobs.py" in str(caught.value.__cause__)


async def test_a_table_that_asks_too_much_holds_up_only_itself(workers):
    slow = [asyncio.create_task(workers.run(time.sleep, 60, queue=1)) for _ in range(MAX_QUEUED_JOBS)]
    await asyncio.sleep(0)
    with pytest.raises(Refusal, match="table-too-busy"):
        await workers.run(abs, -1, queue=1)
    assert await workers.run(abs, -2, queue=2) == 2
    for task in slow:
        task.cancel()
    await asyncio.wait(slow)
    assert await workers.run(abs, -3, queue=1) == 3


def niceness_after(seconds):
    while time.process_time() < seconds:
        pass
    return os.nice(0)


async def test_a_job_gives_way_once_it_proves_dear(workers):
    assert await workers.run(niceness_after, 0) == os.nice(0)
    assert await workers.run(niceness_after, 1.3) == min(19, os.nice(0) + 10)


@pytest.mark.skipif(sys.platform != "linux", reason="only there is it stopped")
async def test_an_idle_fork_server_is_stopped_and_the_next_job_starts_another(workers):
    first = await workers.run(os.getppid)
    await workers.processes.stop_if_idle()
    assert await workers.run(os.getppid) == first
    await workers.processes.stop_if_idle(0)
    assert await workers.run(os.getppid) != first
