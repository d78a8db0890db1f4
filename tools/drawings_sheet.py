"""Shows made-up photos of drawings beside their cut-outs, and measures them.

Run ``python -m tools.drawings_sheet OUT.png [--first SEED] [--count N] [PHOTO ...]``.
"""

import argparse
import time
from pathlib import Path
from statistics import mean, median

from PIL import Image, ImageDraw, ImageOps

from game.decks.drawings.figure import cut_out
from tests.support.drawn_photos import KINDS, drawn_case, kind_of, scores

_CELL, _ACROSS = (320, 250), 3


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("out", type=Path)
    parser.add_argument("photos", type=Path, nargs="*", help="your own photos, in place of the made-up ones")
    parser.add_argument("--first", type=int, default=0, metavar="SEED")
    parser.add_argument("--count", type=int, default=len(KINDS))
    args = parser.parse_intermixed_args()
    pairs = _own(args.photos) if args.photos else _made_up(range(args.first, args.first + args.count))
    sheet = Image.new("RGB", (2 * _CELL[0] * _ACROSS, _CELL[1] * -(-len(pairs) // _ACROSS)))
    for index, pair in enumerate(pairs):
        sheet.paste(pair, (index % _ACROSS * pair.width, index // _ACROSS * pair.height))
    sheet.save(args.out)


def _own(paths: list[Path]) -> list[Image.Image]:
    pairs = []
    for path in paths:
        photo = ImageOps.exif_transpose(Image.open(path)).convert("RGB")
        photo.thumbnail((1600, 1600))
        figure = cut_out(photo)
        print(f"{path.name}: {'a drawing' if figure else 'not a drawing'}")
        pairs.append(_pair(path.name, photo, figure))
    return pairs


def _made_up(seeds: range) -> list[Image.Image]:
    pairs, found, times = [], [], []
    for seed in seeds:
        case, title = drawn_case(seed), f"{seed} {kind_of(seed).name}"
        start = time.process_time()
        figure = cut_out(case.picture)
        times.append(time.process_time() - start)
        pairs.append(_pair(title, case.picture, figure))
        if score := scores(case):
            found.append(score)
        print(f"{title:26}", _shares(score) if score else "not found")
    print(f"{len(found)} of {len(seeds)} found; processor time: median {median(times):.2f} s, most {max(times):.2f} s")
    if found:
        print(f"{'mean':26}", _shares({key: mean(score[key] for score in found) for key in found[0]}))
        print(f"{sum(min(score.values()) >= 0.95 for score in found)} reach 95% on every measure")
    return pairs


def _shares(score: dict[str, float]) -> str:
    return "  ".join(f"{key} {value:6.1%}" for key, value in score.items())


def _pair(title: str, photo: Image.Image, figure: Image.Image | None) -> Image.Image:
    pair = Image.new("RGB", (2 * _CELL[0], _CELL[1]), "#3f8f55")
    pair.paste(ImageOps.contain(photo, _CELL))
    if figure:
        figure = ImageOps.contain(figure, (_CELL[0] - 10, _CELL[1] - 10))
        pair.paste(figure, (_CELL[0] + 5, 5), figure)
    ImageDraw.Draw(pair).text((4, 2), title, "white", stroke_width=2, stroke_fill="black")
    return pair


if __name__ == "__main__":
    main()
