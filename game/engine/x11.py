"""What an X server knows and SDL does not pass on: where a window is, what covers it, and how the screens stand."""

import ctypes
from ctypes import POINTER, byref, c_int, c_long, c_uint, c_ulong, c_void_p

from game.engine.native import system_library

_VISIBILITY_MASK, _VISIBILITY_NOTIFY, _UNOBSCURED = 1 << 16, 15, 0


class _Event(ctypes.Structure):
    """XVisibilityEvent, padded to the size of any XEvent"""

    _fields_ = (
        ("type", c_int),
        ("serial", c_ulong),
        ("send_event", c_int),
        ("display", c_void_p),
        ("window", c_ulong),
        ("state", c_int),
        ("padding", c_long * 24),
    )


class _Monitor(ctypes.Structure):
    """XRRMonitorInfo"""

    _fields_ = (
        ("name", c_ulong),
        ("primary", c_int),
        ("automatic", c_int),
        ("noutput", c_int),
        ("box", c_int * 4),
        ("millimetres", c_int * 2),
        ("outputs", c_void_p),
    )


class XServer:
    """A connection of its own, so that SDL's events are left alone. With no server, it knows nothing."""

    def __init__(self) -> None:
        self._xlib, self._display = system_library("libX11.so.6"), c_void_p()
        self._window, self._covered = 0, False
        if self._xlib:
            self._xlib.XOpenDisplay.restype = c_void_p
            self._xlib.XDefaultRootWindow.restype = c_ulong
            self._display = c_void_p(self._xlib.XOpenDisplay(None))

    def watch(self, window: int) -> None:
        self._window, self._covered = window, False
        if self._xlib and self._display:
            self._xlib.XSelectInput(self._display, c_ulong(window), c_long(_VISIBILITY_MASK))
            self._xlib.XSync(self._display, False)
            self.lift()  # the server reports only changes, so it must begin uncovered

    def covered(self) -> bool:
        """Even in part. Never under a compositor, which draws every window whole."""
        event = _Event()
        while self._xlib and self._display and self._xlib.XPending(self._display):
            self._xlib.XNextEvent(self._display, byref(event))
            if event.type == _VISIBILITY_NOTIFY and event.window == self._window:
                self._covered = event.state != _UNOBSCURED
        return self._covered

    def position(self) -> tuple[int, int]:
        x, y = c_int(), c_int()
        if self._xlib and self._display:
            root = c_ulong(self._xlib.XDefaultRootWindow(self._display))
            self._xlib.XTranslateCoordinates(
                self._display, c_ulong(self._window), root, 0, 0, byref(x), byref(y), byref(c_ulong())
            )
        return x.value, y.value

    def lift(self) -> None:
        """By its frame, because a window manager raises it only above the windows that it manages."""
        if not (self._xlib and self._display):
            return
        window, root, parent, children = self._window, c_ulong(), c_ulong(), c_void_p()
        while self._xlib.XQueryTree(
            self._display, c_ulong(window), byref(root), byref(parent), byref(children), byref(c_uint())
        ):
            self._xlib.XFree(children)
            if parent.value == root.value:
                self._xlib.XRaiseWindow(self._display, c_ulong(window))
                self._xlib.XFlush(self._display)
                return
            window = parent.value

    def monitors(self) -> list[tuple[int, ...]]:
        """Each one's place and size, and whether it is the primary."""
        xrandr, count = system_library("libXrandr.so.2"), c_int()
        if not (self._xlib and self._display and xrandr):
            return []
        major, minor = c_int(), c_int()
        if not xrandr.XRRQueryVersion(self._display, byref(major), byref(minor)) or (major.value, minor.value) < (1, 5):
            return []
        xrandr.XRRGetMonitors.restype = POINTER(_Monitor)
        root = c_ulong(self._xlib.XDefaultRootWindow(self._display))
        if not (found := xrandr.XRRGetMonitors(self._display, root, True, byref(count))):
            return []
        monitors = [(*monitor.box, monitor.primary) for monitor in found[: count.value]]
        xrandr.XRRFreeMonitors(found)
        return monitors

    def close(self) -> None:
        if self._xlib and self._display:
            self._xlib.XCloseDisplay(self._display)
            self._display = c_void_p()
