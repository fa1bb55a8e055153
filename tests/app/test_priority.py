import asyncio

from app import priority
from app.priority import MessagesFirst

MESSAGE, MOVE = "/api/v1/chat", "/api/v1/lesson/moves"


def order_of(arrivals):
    """Send requests, of which messages are slow, and note which are begun before any is answered."""
    begun = []

    async def play():
        answered = asyncio.Event()

        async def app(scope, receive, send):
            begun.append(scope["name"])
            if scope["path"] == MESSAGE:
                await answered.wait()

        site, requests = MessagesFirst(app), []
        for name, path in arrivals.items():
            requests.append(asyncio.create_task(site({"name": name, "path": path}, None, None)))
            await asyncio.sleep(0.001)
        await asyncio.sleep(0.01)
        begun.append("answered")
        answered.set()
        await asyncio.gather(*requests)

    asyncio.run(play())
    return begun


def test_a_move_waits_for_an_earlier_message_and_a_page_does_not(monkeypatch):
    monkeypatch.setattr(priority, "HEAD_START_SECONDS", 60)
    assert order_of({"hint": MESSAGE, "R": MOVE, "page": "/"}) == ["hint", "page", "answered", "R"]


def test_a_message_never_overtakes_a_move(monkeypatch):
    monkeypatch.setattr(priority, "HEAD_START_SECONDS", 60)
    arrivals = {"hint": MESSAGE, "R": MOVE, "undo": "/api/v1/lesson/undo", "why": MESSAGE}
    assert order_of(arrivals) == ["hint", "R", "undo", "why", "answered"]


def test_a_slow_message_holds_moves_only_for_its_head_start(monkeypatch):
    monkeypatch.setattr(priority, "HEAD_START_SECONDS", 0)
    assert order_of({"hint": MESSAGE, "R": MOVE}) == ["hint", "R", "answered"]
