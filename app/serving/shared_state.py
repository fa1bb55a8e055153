"""What the workers of a district share in Redis: each student's line, and the counts behind rate limits.

Redis makes things fair and is never needed to make them right, since the database's own lock still keeps
a student's turns apart. So while it is down each worker carries on by itself, and no child is turned away.
"""

import asyncio
import logging
import os
import secrets
import time
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
from typing import Any

from redis.asyncio import Redis
from redis.exceptions import RedisError

from app.serving import metrics
from privacy.storage.environment import secret

PATIENCE_SECONDS = 1
SECONDS_BEFORE_RETRYING = 2
POLL_SECONDS = 0.005
LONGEST_POLL_SECONDS = 0.5
TICKET_SECONDS = 5
"""How long a worker that has died can hold up a student."""

# Join the line if not yet in it, drop lapsed tickets from its front, and say how many are ahead.
_PLACE = """
local line, ticket, seconds = KEYS[1], ARGV[1], ARGV[2]
redis.call('SET', line .. ticket, 1, 'EX', seconds)
if not redis.call('LPOS', line, ticket) then redis.call('RPUSH', line, ticket) end
redis.call('EXPIRE', line, seconds)
while redis.call('EXISTS', line .. redis.call('LINDEX', line, 0)) == 0 do redis.call('LPOP', line) end
return redis.call('LPOS', line, ticket)
"""
_RENEW = "return redis.call('EXPIRE', KEYS[1] .. ARGV[1], ARGV[2]) + redis.call('EXPIRE', KEYS[1], ARGV[2])"
_LEAVE = "redis.call('LREM', KEYS[1], 1, ARGV[1]) return redis.call('DEL', KEYS[1] .. ARGV[1])"
_COUNT = "local count = redis.call('INCR', KEYS[1]) redis.call('EXPIRE', KEYS[1], ARGV[1]) return count"

log = logging.getLogger("cubetutor")


class SharedState:
    def __init__(self, redis: Redis | None) -> None:
        self._redis = redis
        self._failed_at: float | None = None

    @classmethod
    def from_environment(cls) -> "SharedState":
        if not (url := os.environ.get("CUBETUTOR_REDIS_URL")):
            return cls(None)
        # Left to itself, redis-py 4 would take a trusted certificate that was made for any host.
        verifies = url.startswith("rediss:") and "ssl_cert_reqs=none" not in url
        tls: dict[str, Any] = {"ssl_check_hostname": True} if verifies else {}
        try:
            return cls(Redis.from_url(url, password=secret("CUBETUTOR_REDIS_PASSWORD_FILE"), **tls))
        except ValueError as error:
            raise ValueError("CUBETUTOR_REDIS_URL should look like redis://host:6379/0.") from error

    async def count(self, name: str, seconds: int) -> int:
        """Add one to a count that lasts this long. Nought if there is no Redis to ask."""
        return await self._run(_COUNT, f"count:{name}", seconds)

    @asynccontextmanager
    async def in_line(self, student_id: str) -> AsyncIterator[None]:
        """Wait until this student's earlier turns are done, whichever workers have them."""
        if self._redis is None:
            yield
            return
        line, ticket = f"line:{student_id}", secrets.token_hex(8)
        async with AsyncExitStack() as leaving:
            leaving.push_async_callback(self._run, _LEAVE, line, ticket)
            while ahead := await self._run(_PLACE, line, ticket, TICKET_SECONDS):
                await asyncio.sleep(min(ahead * POLL_SECONDS, LONGEST_POLL_SECONDS))
            leaving.callback(asyncio.create_task(self._renew(line, ticket)).cancel)
            yield

    async def _renew(self, line: str, ticket: str) -> None:
        """Keep the place of a turn that is waiting for slow work."""
        while True:
            await asyncio.sleep(TICKET_SECONDS / 3)
            await self._run(_RENEW, line, ticket, TICKET_SECONDS)

    async def _run(self, script: str, key: str, *arguments: str | int) -> int:
        resting = self._failed_at and time.monotonic() < self._failed_at + SECONDS_BEFORE_RETRYING
        if self._redis is None or resting:
            return 0
        try:
            asking = self._redis.eval(script, 1, f"cubetutor:{key}", *arguments)
            answer = await asyncio.wait_for(asking, PATIENCE_SECONDS)
        except (RedisError, OSError, asyncio.TimeoutError) as error:
            metrics.REDIS_FAILURES.inc()
            if self._failed_at is None:
                log.error("Redis cannot be used, so this worker carries on by itself: %r", error)
            self._failed_at = time.monotonic()
            return 0
        if self._failed_at is not None:
            log.warning("Redis is back.")
            self._failed_at = None
        return answer
