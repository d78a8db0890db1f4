import pytest

from tools.soak import SETTINGS, Crowd, SoakError, soak


@pytest.mark.parametrize("kiosk", [True, False])
def test_a_short_soak_finds_no_crash_exit_or_stuck_screen(start, kiosk):
    crowd = Crowd(start(SETTINGS, kiosk=kiosk), seed=1)
    assert len(list(soak(crowd, visits=10, inputs=5000))) == 10
    assert "Menu" in crowd.screens and len({"Cascadia", "Quest", "Champions", "Redwood"} & set(crowd.screens)) >= 3


def test_the_soak_notices_a_kiosk_that_never_resets(start):
    crowd = Crowd(start("[kiosk]\nidle_seconds = 3600", kiosk=True), seed=1)
    with pytest.raises(SoakError, match="did not reset"):
        crowd.visit(10)
