import asyncio
import os
import threading
from contextlib import closing

import pytest

from app.serving.pool import Pool
from app.web.problems import Problem


def test_a_full_pool_refuses_at_once_and_then_recovers():
    async def crowd(pool):
        gate = threading.Event()
        held = [asyncio.create_task(pool.run(gate.wait, 10)) for _ in range(2)]
        await asyncio.sleep(0)
        with pytest.raises(Problem) as refusal:
            await pool.run(abs, -1)
        gate.set()
        await asyncio.gather(*held)
        return refusal.value.status, refusal.value.headers, await pool.run(abs, -1)

    with closing(Pool(workers=1, waiting=1, retry_after=3)) as pool:
        assert asyncio.run(crowd(pool)) == (503, {"Retry-After": "3"}, 1)


def test_a_worker_that_dies_is_replaced():
    with closing(Pool(workers=1, waiting=1, retry_after=3, isolated=True)) as pool:
        with pytest.raises(Problem, match="try again"):
            asyncio.run(pool.run(os._exit, 1))
        assert asyncio.run(pool.run(abs, -1)) == 1
