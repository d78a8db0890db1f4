"""When a kiosk's window acts on a loss. tests/app/test_no_way_out.py has the real thing."""

from itertools import pairwise

import pygame

from game.engine import desktop_view
from game.engine.desktop_view import DesktopView
from game.engine.window_guard import LONGEST_WAIT, QUARREL, Loss, Remedy, WindowGuard


def remedies(guard, loss, start, seconds):
    moments = (start + look / 4 for look in range(int(seconds * 4)))
    return [(now, remedy) for now in moments if (remedy := guard.remedy(loss, now))]


def test_a_slow_start_and_a_passing_loss_are_left_alone():
    guard = WindowGuard()
    guard.opened(0)
    for loss, start, seconds in ((Loss.HIDDEN, 0, 1.75), (None, 2, 1), (Loss.UNFOCUSED, 3, 0.5), (None, 4, 1)):
        assert remedies(guard, loss, start, seconds) == []
    assert guard.restorations == 0


def test_a_loss_that_lasts_is_counted_and_logged_once_and_tried_ever_more_slowly(caplog):
    guard = WindowGuard()
    times, tried = zip(*remedies(guard, Loss.UNFOCUSED, 0, 600), strict=True)
    assert tried[:3] == (Remedy.RAISE, Remedy.REOPEN, Remedy.REOPEN)
    assert (times[0], times[-1] - times[-2]) == (0.5, LONGEST_WAIT)
    assert (guard.restorations, caplog.text.count("lost the focus")) == (1, 1)
    assert (remedies(guard, None, 600, 5), guard.loss) == ([(600, Remedy.GRAB)], None)


def test_a_rival_that_takes_the_screen_back_too_is_given_time_to_be_closed():
    guard, raised = WindowGuard(), []
    for look in range(200):
        if guard.remedy(Loss.COVERED, look / 4):
            raised.append(look / 4)
            guard.remedy(None, look / 4)
    gaps = [later - earlier for earlier, later in pairwise(raised)]
    assert max(gaps[: QUARREL - 1]) < 1 and gaps[QUARREL - 1] >= LONGEST_WAIT


def test_on_a_console_the_screens_are_the_connected_sockets(tmp_path, monkeypatch):
    monkeypatch.setattr(pygame.display, "get_driver", lambda: "KMSDRM")
    monkeypatch.setattr(desktop_view, "CONNECTORS", tmp_path)
    for name, status in {"HDMI-A-1": "connected", "HDMI-A-2": "disconnected", "Writeback-1": "unknown"}.items():
        (tmp_path / f"card1-{name}").mkdir()
        (tmp_path / f"card1-{name}" / "status").write_text(f"{status}\n")
    assert len(DesktopView().screens()) == 1
    (tmp_path / "card1-HDMI-A-2" / "status").write_text("connected\n")
    assert len(DesktopView().screens()) == 2


def test_the_pointer_comes_back_where_the_system_has_no_arrow(start, monkeypatch):
    def set_cursor(cursor):
        if cursor.type == "system":
            raise pygame.error("not supported")
        shown.append(any(cursor.data[-1]))

    window, shown = start(kiosk=True).stage.window, []
    monkeypatch.setattr(pygame.mouse, "set_cursor", set_cursor)
    window.show_pointer(True)
    window.show_pointer(False)
    assert shown == [True, False]
