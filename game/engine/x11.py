"""What an X server knows and SDL does not pass on: where a window is, what covers it, and how the screens stand."""

import ctypes
from ctypes import POINTER, byref, c_int, c_long, c_uint, c_ulong, c_void_p

from game.engine.native import system_library

_VISIBILITY_MASK, _VISIBILITY_NOTIFY, _UNOBSCURED = 1 << 16, 15, 0
_OVERRIDE_REDIRECT = 1 << 9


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


class _Attributes(ctypes.Structure):
    """XWindowAttributes"""

    _fields_ = (
        ("box_border_depth", c_int * 6),
        ("visual_root", c_void_p * 2),
        ("class_gravities_store", c_int * 4),
        ("backing", c_ulong * 2),
        ("save_under", c_int),
        ("colormap", c_ulong),
        ("installed_state", c_int * 2),
        ("masks", c_long * 3),
        ("override_redirect", c_int),
        ("screen", c_void_p),
    )


class _NewAttributes(ctypes.Structure):
    """XSetWindowAttributes"""

    _fields_ = (
        ("background_border", c_ulong * 4),
        ("gravities_store", c_int * 3),
        ("backing", c_ulong * 2),
        ("save_under", c_int),
        ("masks", c_long * 2),
        ("override_redirect", c_int),
        ("colormap_cursor", c_ulong * 2),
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
            for function in (self._xlib.XDefaultRootWindow, self._xlib.XInternAtom, self._xlib.XGetSelectionOwner):
                function.restype = c_ulong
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
        """Past the window manager, which will not raise it above a notification or a menu. A compositor is left be."""
        xlib, display = self._xlib, self._display
        if not (xlib and display):
            return
        if xlib.XGetSelectionOwner(display, c_ulong(xlib.XInternAtom(display, b"_NET_WM_CM_S0", False))):
            return
        frame, before, change = self._frame(xlib), _Attributes(), c_ulong(_OVERRIDE_REDIRECT)
        xlib.XGetWindowAttributes(display, frame, byref(before))
        xlib.XChangeWindowAttributes(display, frame, change, byref(_NewAttributes(override_redirect=True)))
        xlib.XRaiseWindow(display, frame)
        as_it_was = _NewAttributes(override_redirect=before.override_redirect)
        xlib.XChangeWindowAttributes(display, frame, change, byref(as_it_was))
        xlib.XSync(display, False)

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

    def _frame(self, xlib: ctypes.CDLL) -> c_ulong:
        """The outermost window round it, or itself."""
        window, root, parent, children = c_ulong(self._window), c_ulong(), c_ulong(), c_void_p()
        while xlib.XQueryTree(self._display, window, byref(root), byref(parent), byref(children), byref(c_uint())):
            xlib.XFree(children)
            if parent.value == root.value:
                break
            window = c_ulong(parent.value)
        return window
