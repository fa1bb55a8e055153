import pytest
from fastapi.testclient import TestClient

from app.site import create_app


class Caller:
    def __init__(self, client, token):
        self._client, self.token = client, token

    def __call__(self, method, path, **body):
        response = self._client.request(
            method, path, headers={"Authorization": f"Bearer {self.token}"}, **body
        )
        self._client.cookies.clear()
        return response


class Student(Caller):
    def open(self):
        return self("GET", "/api/v1/lesson").json()

    def say(self, *texts):
        return [self("POST", "/api/v1/chat", json={"text": text}).json() for text in texts][-1]

    def turn(self, moves):
        return self("POST", "/api/v1/lesson/moves", json={"moves": moves.split()}).json()

    def press(self, tool):
        return self("POST", f"/api/v1/lesson/{tool}").json()


class Teacher(Caller):
    def sees(self, page):
        return self("GET", f"/classes/{self.class_id}/{page}").text

    def sets(self, what, **fields):
        return self("POST", f"/classes/{self.class_id}/{what}", data=fields)


@pytest.fixture
def client(school, chat):
    with TestClient(create_app(school, lambda _: chat, chores=False), follow_redirects=False) as client:
        yield client


@pytest.fixture
def teacher(school, cast, client):
    teacher = Teacher(client, school.sessions.start(cast.teacher))
    teacher.class_id = cast.class_id
    return teacher


@pytest.fixture
def ada(school, cast, client):
    return Student(client, school.sessions.start(cast.ada))


@pytest.fixture
def ben(school, cast, client):
    return Student(client, school.sessions.start(cast.ben))


@pytest.fixture
def cal(school, cast, client):
    """Who is in another class."""
    return Student(client, school.sessions.start(cast.cal))
