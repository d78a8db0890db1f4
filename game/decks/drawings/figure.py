"""From a photo of a page to the figure drawn on it."""

from dataclasses import dataclass, replace

import numpy as np
from PIL import Image

from game.decks.drawings.arrays import Mask, bounds, edge_of, fitted, levels, picture, size_of
from game.decks.drawings.ink import find_ink
from game.decks.drawings.light import blank_page, evened
from game.decks.drawings.page import PhotoPage, find_page, whole_photo
from game.decks.drawings.parts import figure_marks
from game.decks.drawings.ruling import ruling_angle
from game.decks.drawings.silhouette import silhouette
from game.decks.drawings.sticker import RIM, sticker
from game.decks.drawings.strip import find_strip
from game.decks.drawings.verdict import is_drawn, is_paper
from game.decks.drawings.view import View, view_of

LONGEST = 1000
# The other modules count pixels at these sizes: of the photo while finding the page, then of the page.
_ROUGH, _FINE = 320, 720
_LEAST = 24


@dataclass(frozen=True)
class FoundFigure:
    view: View  # of the figure and room for its rim
    marks: Mask
    shape: Mask
    blank: Image.Image  # the whole photo, had nothing been drawn
    white: float
    turns: int


def cut_out(photo: Image.Image, *, insist: bool = False) -> Image.Image | None:
    """The figure as an RGBA sticker. None for a blank page, and for an ordinary photo unless someone insists."""
    figure = find_figure(photo, insist=insist)
    if figure is None:
        return None
    size = fitted(figure.view.size, min(LONGEST, max(figure.view.size)))
    colours = evened(figure.view.of(photo, size, sharp=True), figure.view.of(figure.blank, size))
    colours /= np.float32(figure.white)
    return sticker(colours, figure.marks, figure.shape).rotate(90 * figure.turns, expand=True)


def find_figure(photo: Image.Image, *, insist: bool = False) -> FoundFigure | None:
    if min(fitted(photo.size, min(_ROUGH, max(photo.size)))) < _LEAST:
        return None
    rough = levels(photo.resize(fitted(photo.size, _ROUGH), Image.Resampling.BOX))
    page = find_page(rough)
    # Someone who insists may have coloured paper, or a very dim room.
    if page and (is_paper(page) or (insist and page.area.mean() > 0.3)):
        figure = _on_page(photo, page, ruling_angle(rough, page), insist)
        if figure or page.bare.mean() > 0.3:  # if so much is bare, the page is blank
            return figure
    return _on_page(photo, whole_photo(rough), None, insist) if insist else None


def _on_page(photo: Image.Image, page: PhotoPage, ruling: float | None, insist: bool) -> FoundFigure | None:
    view = view_of(page.area, photo.size, ruling)
    size = fitted(view.size, _FINE)
    area = np.asarray(view.of(picture(page.area), size)) > 127
    area = area & ~edge_of(area, 4)
    if not area.any():
        return None
    blank = picture(blank_page(page))
    paper = view.of(blank, size)
    # Sampling a much larger photo would skip over thin lines.
    source = photo.reduce(2) if max(view.size) > 1.5 * _FINE else photo
    colours = evened(view.of(source, size), paper)
    ink = find_ink(colours, levels(paper), area)
    if strip := find_strip(colours, ink):
        area &= ~strip.area
        ink = replace(ink, marks=ink.marks & area)
    marks = figure_marks(ink.marks, area)
    if marks is None:
        return None
    box, shape = bounds(marks), np.zeros_like(marks)
    shape[box] = silhouette(marks[box])
    on_sheet = view.has_corners or strip is not None
    if not (insist or is_drawn(colours, ink, marks, shape, area, on_sheet=on_sheet)):
        return None
    room = int(1.5 * RIM * max(shape[box].shape)) + 4
    marks, shape = np.pad((ink.marks & shape)[box], room), np.pad(shape[box], room)
    corner, extent = (np.array([box[1].start, box[0].start]) - room) / size, np.array(size_of(shape)) / size
    return FoundFigure(view.part(*corner, *extent), marks, shape, blank, ink.white, strip.turns if strip else 0)
