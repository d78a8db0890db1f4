"""Made-up phone photos of made-up children's drawings, with the truth about each pixel."""

import io
import math
from dataclasses import dataclass, replace
from itertools import pairwise
from random import Random

import numpy as np
from PIL import Image, ImageChops, ImageDraw, ImageFilter, ImageFont, ImageOps

PAGE = (1188, 840)  # four pixels to the millimetre
_COLOURS = ["#e23b2e", "#f08a1d", "#2f9e44", "#2a6fd6", "#8a4bc2", "#8b5a2b", "#ee6fa8", "#777777"]
_DESKS = {"wood": (168, 116, 68), "pine": (214, 180, 130), "dark": (44, 42, 46), "white": (238, 238, 236)}
_DESKS |= {"grey": (150, 152, 155), "blue": (70, 110, 160)}
# Width, colour, pressure and how much the paper's grain shows.
_PENS = {
    "pencil": (3, "#404046", 0.6, 0.3),
    "faint": (3, "#505055", 0.33, 0.25),
    "crayon": (9, None, 0.8, 0.55),
    "felt": (6, "#1c1c24", 0.95, 0.03),
}


@dataclass(frozen=True)
class Kind:
    name: str
    pen: str = "felt"
    fill: str = ""  # crayon, felt, solid or yellow
    outline: bool = True
    gaps: bool = False
    paper: str = "white"  # cream, lined or squared
    desk: str = "wood"  # empty for a scan
    lamp: bool = False
    shadow: bool = False
    tilt: float = 8
    zoom: float = 0.8  # above 1, the page runs off the frame
    pencil: bool = False


KINDS = (
    Kind("felt pen", fill="felt"),
    Kind("pencil", "pencil", desk="dark"),
    Kind("crayon", "crayon", "crayon", desk="pine", pencil=True),
    Kind("pale yellow", "pencil", "yellow", desk="blue"),
    Kind("open outline", gaps=True, desk="grey"),
    Kind("lined", "pencil", paper="lined"),
    Kind("squared", "felt", "crayon", paper="squared", desk="dark"),
    Kind("cream and lamp", "crayon", "crayon", paper="cream", lamp=True),
    Kind("hard shadow", "pencil", "crayon", shadow=True),
    Kind("steep tilt", fill="crayon", tilt=28, zoom=0.68, pencil=True),
    Kind("white desk", "felt", "crayon", desk="white", pencil=True),
    Kind("off the frame", "crayon", zoom=1.08),
    Kind("faint pencil", "faint", gaps=True, lamp=True),
    Kind("scan", fill="solid", desk=""),
    Kind("no outline", "crayon", "crayon", outline=False, desk="grey"),
    Kind("lined, close, shadow", "felt", "yellow", paper="lined", shadow=True, zoom=1.1),
    Kind("white desk, shadow", "pencil", desk="white", shadow=True),
    Kind("solid felt", fill="solid", desk="pine", shadow=True, lamp=True),
)


@dataclass(frozen=True)
class Drawn:
    picture: Image.Image
    ink: Image.Image  # of the figure
    body: Image.Image  # the figure with its insides
    name: Image.Image


def drawn_photo(seed: int, size=(1600, 1200)) -> Image.Image:
    return drawn_case(seed, size).picture


def kind_of(seed: int) -> Kind:
    return KINDS[seed % len(KINDS)]


def drawn_case(seed: int, size=(1600, 1200)) -> Drawn:
    kind = kind_of(seed)
    page = draw_animal(blank_paper(kind.paper), kind, seed)
    return photographed(page, kind, seed, size)


def scores(case: Drawn) -> dict[str, float] | None:
    """The shares that the cut-out got right, before its rim is added. None if it found no drawing."""
    from game.decks.drawings.figure import find_figure

    figure = find_figure(case.picture)
    if figure is None:
        return None
    back = type(figure.view)(np.linalg.inv(figure.view.matrix), case.picture.size)
    kept, drawn = (
        np.asarray(back.of(Image.fromarray(mask).convert("L").filter(ImageFilter.MaxFilter(3)), case.picture.size)) > 0
        for mask in (figure.shape, figure.marks)
    )
    ink, body, name = (np.asarray(layer) > 127 for layer in (case.ink, case.body, case.name))
    # Scissors pass over narrow bays, so only what lies well clear of the figure is wrongly kept.
    clear = np.asarray(case.body.filter(ImageFilter.BoxBlur(case.body.width // 25))) == 0
    return {
        "ink kept": float(drawn[ink].mean()),
        "insides kept": float(kept[body].mean()),
        "name dropped": 1 - float(kept[name].mean()) if name.any() else 1.0,
        "free of desk and page": 1 - float(clear[kept].mean()),
    }


def filled_in_sheet(blank: Image.Image, kind: Kind, seed: int, turn: float, size=(1600, 1200)) -> Drawn:
    """A photo of our drawing sheet. Its `name` is the whole strip."""
    rng, page = Random(seed), blank.convert("RGB").resize((PAGE[0], PAGE[0] * blank.height // blank.width))
    draw, font = ImageDraw.Draw(page), ImageFont.load_default(36)
    left, top, _right, bottom = page.convert("L").point(lambda v: 255 * (v < 200)).getbbox()
    for row, words in enumerate(("Spotty", "Maya", "It eats figs")):
        draw.text((left + 30, top + 70 + 66 * row), words, "#30303a", font)
    for x in range(left + 24, left + 24 + 29 * rng.randint(2, 9), 29):
        draw.ellipse((x, bottom - 34, x + 27, bottom - 7), rng.choice(_COLOURS))
    strip = Image.new("L", page.size)
    strip.paste(255, (left, 0, *page.size))
    drawn = draw_animal(page, kind, seed, (left / 2 + 15, page.height / 2), 235, named=False)
    return photographed(replace(drawn, name=strip), kind, seed, size[::-1] if turn % 180 else size, turn)


def blank_paper(paper: str = "white") -> Image.Image:
    page = Image.new("RGB", PAGE, "#f6ebcd" if paper == "cream" else "white")
    draw = ImageDraw.Draw(page)
    if paper == "lined":
        for y in range(70, PAGE[1], 32):
            draw.line((0, y, PAGE[0], y), "#a9c4e6", 2)
        draw.line((110, 0, 110, PAGE[1]), "#eda0a8", 2)
    if paper == "squared":
        for at in range(10, PAGE[0], 20):
            draw.line((0, at, PAGE[0], at), "#b4bcc8")
            draw.line((at, 0, at, PAGE[1]), "#b4bcc8")
    return page


def draw_animal(page: Image.Image, kind: Kind, seed: int, centre=(594, 420), size=335.0, named=True) -> Drawn:
    rng = Random(seed)
    size *= rng.uniform(0.7, 1.1)
    facing = rng.choice((-1, 1))
    blobs, strokes = rng.choice((_beast, _beetle, _bird, _fish))(rng)

    def placed(points):
        return _wobbly([(centre[0] + facing * x * size, centre[1] + y * size) for x, y in points], rng)

    width, colour, pressure, grain = _PENS[kind.pen]
    colour = colour or rng.choice(_COLOURS)
    lines, body, name = (Image.new("L", page.size) for _ in range(3))
    ink, pen = lines.copy(), ImageDraw.Draw(lines)
    for blob in map(placed, blobs):
        inside = Image.new("L", page.size)
        ImageDraw.Draw(inside).polygon(blob, 255)
        if kind.fill:
            cover = _scribble(ImageChops.subtract(inside, body), kind.fill, rng)
            shade = "#fff3a0" if kind.fill == "yellow" else rng.choice(_COLOURS)
            page = _inked(page, cover, shade, 0.85, 0.04 if kind.fill in ("felt", "solid") else 0.5, rng)
            ink = ImageChops.lighter(ink, cover)
        body = ImageChops.lighter(body, inside)
        if kind.outline:
            start = rng.randrange(len(blob))
            around = blob[start:] + blob[: start + 1]
            pen.line(around[: -rng.randint(2, 4)] if kind.gaps else around, 255, width, "curve")
    for stroke in strokes:
        pen.line(placed(stroke), 255, width, "curve")
    if named:
        _sign(name, ImageChops.lighter(body, lines), rng)
    page = _inked(page, ImageChops.lighter(lines, name), colour, pressure, grain, rng)
    return Drawn(page, ImageChops.lighter(ink, lines), ImageChops.lighter(body, lines), name)


def photographed(page: Drawn, kind: Kind, seed: int, size=(1600, 1200), turn: float = 0) -> Drawn:
    rng = Random(f"photo {seed}")
    layers = page.picture, page.ink, page.body, page.name
    if not kind.desk:
        return Drawn(*(ImageOps.contain(layer, size) for layer in layers))
    terms = _camera(page.picture.size, size, kind, turn, rng)
    sheet, *truth, cover = (
        layer.transform(size, Image.Transform.PERSPECTIVE, terms, Image.Resampling.BILINEAR, fillcolor=fill)
        for layer, fill in zip((*layers, Image.new("L", page.picture.size, 255)), ("white", 0, 0, 0, 0), strict=True)
    )
    scene = _desk(kind.desk, size, rng)
    scene.paste("black", mask=ImageChops.offset(cover, 2, 3).filter(ImageFilter.BoxBlur(3)).point(lambda v: v // 4))
    scene.paste(sheet, mask=cover)
    if kind.pencil:
        x, y = size[0] * rng.choice((0.05, 0.13, 0.87, 0.95)), size[1] * rng.uniform(0.15, 0.3)
        end = x + rng.uniform(-0.04, 0.04) * size[0], y + size[1] * 0.55
        ImageDraw.Draw(scene).line(((x, y), end), rng.choice(("#e8b418", "#c22f2f")), size[0] // 60)
    return Drawn(_exposed(scene, kind, rng), *truth)


def _oval(x, y, w, h):
    return [(x + w * math.cos(step * math.tau / 48), y + h * math.sin(step * math.tau / 48)) for step in range(48)]


def _path(*corners):
    pairs = pairwise(corners)
    return [(a + (c - a) * t / 8, b + (d - b) * t / 8) for (a, b), (c, d) in pairs for t in range(9)]


def _beast(rng):
    long = rng.uniform(0.6, 0.8)
    blobs = [_oval(long + 0.1, -0.4, 0.3, 0.27), _oval(0, 0, long, rng.uniform(0.3, 0.42))]
    blobs += [_oval(long + 0.25, -0.88, 0.08, 0.14), _oval(long - 0.05, -0.76, 0.08, 0.14)]  # one ear is loose
    legs = [_path((x, 0.28), (x + rng.uniform(-0.1, 0.1), 0.9), (x + 0.13, 0.92)) for x in (-0.45, -0.2, 0.15, 0.42)]
    face = [
        _oval(long + 0.18, -0.46, 0.03, 0.03),
        _path((long + 0.1, -0.3), (long + 0.22, -0.25), (long + 0.33, -0.32)),
    ]
    spots = [_oval(x, rng.uniform(-0.1, 0.1), 0.07, 0.07) for x in (-0.35, 0, 0.3)]
    return blobs, [*legs, *face, *spots, _path((-long, 0), (-long - 0.3, -0.2), (-long - 0.25, -0.55))]


def _beetle(rng):
    blobs = [_oval(0.85, 0, 0.22, 0.24), _oval(0, 0, 0.68, rng.uniform(0.4, 0.5))]
    legs = [
        _path((x, s * 0.38), (x * 1.3, s * 0.72), (x * 1.3 - 0.15, s * 0.9)) for x in (-0.4, 0, 0.4) for s in (1, -1)
    ]
    feelers = [_path((1.08, s * 0.22), (1.3, s * 0.5)) for s in (1, -1)] + [
        _oval(1.38, s * 0.6, 0.05, 0.05) for s in (1, -1)
    ]
    spots = [_oval(rng.uniform(-0.4, 0.4), rng.uniform(-0.25, 0.25), 0.06, 0.06) for _ in range(4)]
    return blobs, [*legs, *feelers, *spots, _path((-0.68, 0), (0.62, 0))]


def _bird(rng):
    blobs = [_oval(0.5, -0.6, 0.26, 0.26), _oval(0, -0.05, 0.6, rng.uniform(0.36, 0.46))]
    blobs += [
        _path((0.75, -0.68), (1.08, -0.58), (0.75, -0.5)),
        _path((-0.55, -0.1), (-1.1, -0.5), (-1, 0.1), (-0.58, 0.05)),
    ]
    legs = [_path((x, 0.33), (x, 0.92), (x + 0.17, 1), (x, 0.92), (x - 0.12, 1)) for x in (-0.18, 0.2)]
    return blobs, [*legs, _oval(0.56, -0.65, 0.03, 0.03), _path((0.2, -0.15), (-0.1, 0.15), (-0.35, -0.12))]


def _fish(rng):
    blobs = [_oval(0.1, 0, 0.85, rng.uniform(0.42, 0.6)), _path((-0.73, 0), (-1.25, -0.45), (-1.2, 0.45), (-0.73, 0))]
    bubbles = [_oval(1.1, -0.2, 0.05, 0.05), _oval(1.2, -0.42, 0.07, 0.07)]
    stripes = [_path((x, -0.33), (x + 0.1, 0), (x, 0.33)) for x in (-0.3, 0, 0.3)]
    return blobs, [*bubbles, *stripes, _oval(0.65, -0.12, 0.05, 0.05)]


def _wobbly(points, rng):
    a, b, c, d = (rng.uniform(0, math.tau) for _ in range(4))
    return [
        (
            x + 6 * math.sin(y / 47 + a) + 2 * math.sin(y / 13 + b),
            y + 6 * math.sin(x / 53 + c) + 2 * math.sin(x / 11 + d),
        )
        for x, y in points
    ]


def _noise(size, rng, coarse=(1, 1)):
    """Grey about 128, give or take 40."""
    small = max(2, size[1] // coarse[1]), max(2, size[0] // coarse[0])
    values = np.random.default_rng(rng.getrandbits(32)).standard_normal(small, np.float32) * 40 + 128
    return Image.fromarray(values.clip(0, 255).astype(np.uint8)).resize(size, Image.Resampling.BILINEAR)


def _scribble(inside, fill, rng):
    if fill == "solid" or not inside.getbbox():
        return inside
    left, top, right, bottom = inside.getbbox()
    cover, x, lean = Image.new("L", inside.size), left - 120.0, rng.uniform(-110, 110)
    while x < right + 120:
        line = x, top, x + lean + rng.uniform(-14, 14), bottom
        ImageDraw.Draw(cover).line(line, rng.randint(190, 255), 10)
        x += rng.uniform(4, 12)
    return ImageChops.darker(cover, ImageChops.offset(inside, rng.randint(-5, 5), rng.randint(-5, 5)))


def _inked(page, cover, colour, pressure, grain, rng):
    box = cover.getbbox()
    if not box:
        return page
    part, page = page.crop(box), page.copy()
    tooth, hand = (np.asarray(_noise(part.size, rng, (n, n)), np.float32) / 40 - 3.2 for n in (2, 60))
    amount = np.asarray(cover.crop(box)) * np.clip(pressure * (1 + grain * (tooth + 0.4 * hand)), 0, 1)
    mask = Image.fromarray(amount.astype(np.uint8))
    page.paste(ImageChops.multiply(part, Image.new("RGB", part.size, colour)), box, mask)
    return page


def _sign(name, figure, rng):
    font = ImageFont.load_default(rng.randint(44, 62))
    word = rng.choice(("MAYA", "Leo 6", "Sofia", "by Tom", "Ana R."))
    corners = [(x, y) for x in (130, name.width - 290) for y in (35, name.height - 110)]
    free = [(x, y) for x, y in corners if not figure.crop((x - 25, y - 15, x + 250, y + 90)).getbbox()]
    x, y = rng.choice(free or corners)
    for letter in word:
        ImageDraw.Draw(name).text((x, y + rng.uniform(-5, 5)), letter, 255, font)
        x += font.getlength(letter) + rng.uniform(3, 9)


def _camera(page, size, kind, turn, rng):
    angle = math.radians(turn + rng.choice((-1, 1)) * rng.uniform(0.4, 1) * kind.tilt)
    lying = page[::-1] if turn % 180 else page
    scale = kind.zoom * min(size[0] / lying[0], size[1] / lying[1])
    lean = rng.uniform(0.3, 1) * kind.tilt / 70 / size[1], rng.uniform(-0.5, 0.5) * kind.tilt / 70 / size[0]
    cos, sin = scale * math.cos(angle), scale * math.sin(angle)
    centred = np.array([[1, 0, -page[0] / 2], [0, 1, -page[1] / 2], [0, 0, 1]])
    turned = np.array([[cos, -sin, 0], [sin, cos, 0], [0, 0, 1]])
    leant = np.array([[1, 0, 0], [0, 1, 0], [lean[1], -lean[0], 1]])
    moved = np.array([[1, 0, size[0] * rng.uniform(0.47, 0.53)], [0, 1, size[1] * rng.uniform(0.47, 0.53)], [0, 0, 1]])
    back = np.linalg.inv(moved @ leant @ turned @ centred)
    return (back / back[2, 2]).ravel()[:8].tolist()


def _desk(desk, size, rng):
    depth = 0.4 if desk in ("wood", "pine") else 0.03
    grain = _noise(size, rng, (300, 7)).point(lambda v: min(255, round(245 + (v - 128) * depth)))
    return ImageChops.multiply(Image.new("RGB", size, _DESKS[desk]), grain.convert("RGB"))


def _exposed(scene, kind, rng):
    w, h = scene.size
    y, x = np.mgrid[-0.5 : 0.5 : h // 4 * 1j, -0.5 : 0.5 : w // 4 * 1j]
    fall = 1 + rng.uniform(-0.2, 0.2) * x + rng.uniform(-0.2, 0.2) * y - 0.3 * (x * x + y * y)
    cast = (1, 0.88, 0.7) if kind.lamp else (rng.uniform(0.94, 1), 0.98, rng.uniform(0.92, 1))
    light = fall[..., None] * cast * rng.uniform(0.74, 0.92)
    if kind.shadow:
        angle = rng.uniform(0, math.tau)
        beyond = x * math.cos(angle) + y * math.sin(angle) - rng.uniform(-0.05, 0.2) + 0.015 * np.sin(9 * (x + y))
        shade = np.clip(beyond / rng.uniform(0.008, 0.03), 0, 1)[..., None]
        light *= 1 - shade * (1 - np.array([0.96, 1, 1.06]) * rng.uniform(0.52, 0.7))
    lamp = Image.fromarray((light.clip(0, 1) * 255).astype(np.uint8)).resize(scene.size, Image.Resampling.BILINEAR)
    scene = ImageChops.multiply(scene, lamp).filter(ImageFilter.BoxBlur(rng.uniform(0.3, 0.9) * w / 1600))
    speckle = Image.merge("RGB", [_noise(scene.size, rng, (2, 2)).point(lambda v: v // 12) for _ in range(3)])
    stream = io.BytesIO()
    ImageChops.add(scene, speckle, offset=-10).save(stream, "JPEG", quality=rng.randint(60, 88))
    return Image.open(stream).convert("RGB")
