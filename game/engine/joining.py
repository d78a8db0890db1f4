"""Many marks that lie still together, on their way to being one."""

from pygame import SRCALPHA, Surface

from game.engine.repaint import Mark, repaint

_AT_A_TIME = 24  # marks


class Joining:
    def __init__(self, marks: list[Mark], size: tuple[int, int]) -> None:
        """The marks lie within a picture of this size."""
        self._marks, self._size = marks, size
        self._unpainted = marks
        self._picture: Surface | None = None

    @property
    def done(self) -> bool:
        return not self._unpainted

    def go_on(self) -> None:
        """A frame's share."""
        self._picture = picture = self._picture or Surface(self._size, SRCALPHA)
        repaint(picture, self._unpainted[:_AT_A_TIME], [picture.get_rect()])
        self._unpainted = self._unpainted[_AT_A_TIME:]
        if self.done:
            self._marks = [(picture, (0, 0, *self._size), 255, picture.height)]

    def marks_in(self, left: int, top: int, width: int, height: int, faded: float) -> list[Mark]:
        across, down = width / self._size[0], height / self._size[1]
        marks: list[Mark] = []
        for source, (x, y, w, h), opacity, _ in self._marks:
            rect = left + round(x * across), top + round(y * down), round(w * across), round(h * down)
            marks.append((source, rect, round(opacity * faded), height))  # no row of it is known to be solid
        return marks
