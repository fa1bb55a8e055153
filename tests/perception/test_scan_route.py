import pytest
from fastapi.testclient import TestClient

from app.site import create_app
from benchmarks.photo_scenes import PIGMENTS
from solver.puzzle.cube import SOLVED

FACES = [{"colours": [PIGMENTS[0][centre]] * 9} for centre in SOLVED.centres]


@pytest.mark.parametrize(
    ("order", "retake", "advice"),
    [([0, 1, 2, 3, 4, 2], [5], "the face with the blue centre"), ([0, 1, 2], [], "I need six photos")],
)
def test_a_refused_set_of_faces_says_which_to_retake(school, cast, order, retake, advice):
    headers = {"Authorization": f"Bearer {school.sessions.start(cast.ada)}"}
    with TestClient(create_app(school, chores=False), headers=headers) as client:
        refusal = client.post("/api/v1/scan", json={"faces": [FACES[number] for number in order]})
    assert (refusal.status_code, refusal.json()["retake"]) == (422, retake)
    assert advice in refusal.json()["detail"]
