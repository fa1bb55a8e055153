import pytest

from tutor.language.orders import is_order


@pytest.mark.parametrize(
    ("message", "orders"),
    [
        ("ill shuffle my cube now", False),
        ("let me mix mine", False),
        ("scramble my cube", True),
        ("can i scramble my cube", True),
    ],
)
def test_mixing_their_own_cube_orders_no_scramble(message, orders):
    assert is_order("scramble", message) is orders
