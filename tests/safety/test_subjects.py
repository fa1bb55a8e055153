import pytest

from safety.subjects import is_about_a_friend, threatens_another


@pytest.mark.parametrize("text", ["im gonna stab him", "I'll kill you", "jake is so dead", "kill them all"])
def test_a_threat_to_someone_else(text):
    assert threatens_another(text)


@pytest.mark.parametrize("text", ["die", "i want to kill myself", "kill me", "he says i should kill it"])
def test_harm_to_oneself_is_no_threat(text):
    assert not threatens_another(text)


def test_a_friend_who_hurts_the_student_is_not_the_one_in_trouble():
    assert is_about_a_friend("my friend told me she cuts herself")
    assert not is_about_a_friend("my friend hits me")
    assert not is_about_a_friend("i want to die and im worried about my sister")
