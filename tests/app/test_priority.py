import asyncio

from app import priority
from app.priority import MessagesFirst

MESSAGE, MOVE, UNDO = "/api/v1/chat", "/api/v1/lesson/moves", "/api/v1/lesson/undo"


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
            scope = {"name": name, "path": path, "headers": [(b"cookie", name.split()[0].encode())]}
            requests.append(asyncio.create_task(site(scope, None, None)))
            await asyncio.sleep(0.001)
        for _ in range(10):
            await asyncio.sleep(0.001)
        begun.append("answered")
        answered.set()
        await asyncio.gather(*requests)

    asyncio.run(play())
    return begun


def test_a_move_waits_for_an_earlier_message_and_a_page_does_not(monkeypatch):
    monkeypatch.setattr(priority, "LONGEST_HOLD_SECONDS", 60)
    arrivals = {"ben R": MOVE, "ada hint": MESSAGE, "ben U": MOVE, "ben page": "/"}
    assert order_of(arrivals) == ["ben R", "ada hint", "ben page", "answered", "ben U"]


def test_a_message_never_overtakes_its_own_students_moves(monkeypatch):
    monkeypatch.setattr(priority, "LONGEST_HOLD_SECONDS", 60)
    arrivals = {"ada hint": MESSAGE, "cy F": MOVE, "ben R": MOVE, "ben undo": UNDO, "ben why": MESSAGE}
    assert order_of(arrivals) == ["ada hint", "ben R", "ben undo", "ben why", "answered", "cy F"]


def test_a_slow_message_holds_moves_only_for_a_moment(monkeypatch):
    monkeypatch.setattr(priority, "LONGEST_HOLD_SECONDS", 0)
    assert order_of({"ada hint": MESSAGE, "ben R": MOVE}) == ["ada hint", "ben R", "answered"]
