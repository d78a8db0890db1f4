"""Measures the trail, the days' puzzles and the game together, and proposes new puzzles to choose from.

python -m tools.puzzles measure
python -m tools.puzzles days
python -m tools.puzzles together
python -m tools.puzzles propose --par 3 --animals 1 1 --habitats 1 --rocks 4 --idea wait
"""

import argparse
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from datetime import date, timedelta
from functools import partial
from itertools import islice, product
from random import Random
from statistics import median
from time import perf_counter

from game.games.cascadia.state.pieces import Hexagon
from game.games.quests.bots.solver import solve
from game.games.quests.bots.together import Helper
from game.games.quests.dealing import LENGTHS, deal
from game.games.quests.puzzles.course import ROCK, trail
from game.games.quests.puzzles.day import puzzle_of
from game.games.quests.puzzles.planting import Chance, Recipe, planted
from game.games.quests.state.record import start
from game.games.quests.state.rules import Quest
from game.state.bots import LEVELS


def turns_to_win(quest: Quest, choose: Callable[[Quest], str]) -> int | None:
    while quest.to_move is not None:
        quest = quest.apply(choose(quest))[0]
    return len(quest.land.tiles) if quest.winners else None


def random_wins(quest: Quest, games: int) -> float:
    rng = Random(0)
    return sum(bool(turns_to_win(quest, lambda now: rng.choice(now.legal_moves()))) for _ in range(games)) / games


def _on_par(quest: Quest, par: int) -> bool:
    return bool(quest.winners if quest.to_move is None else solve(quest.view(), par - len(quest.land.tiles)))


def openings(quest: Quest, par: int) -> list[Quest]:
    """After each first move that can still make par."""
    return [after for move in quest.legal_moves() if _on_par(after := quest.apply(move)[0], par)]


def ideas(quest: Quest, par: int, solution: Sequence[str]) -> Iterator[str]:
    """What a player must notice."""

    def gain(before: Quest, after: Quest) -> int:
        earned = after.view().earned.copy()
        earned.update(after.land.hexagons[three[0]].animal for three in after.land.best_cover(after.shapes))
        return sum(
            min(earned[kind], count) - min(before.view().earned[kind], count) for kind, count in quest.goal.items()
        )

    good, now = openings(quest, par), quest
    if turns_to_win(quest, lambda now: Helper(now.view()).move("normal")) != par:
        yield "plan"  # the best-looking move is wrong
    if max(gain(quest, quest.apply(move)[0]) for move in quest.legal_moves()) > max(gain(quest, each) for each in good):
        yield "wait"  # a token on offer must be left for later
    if quest.shapes and (quest.land.threes(None) or len(openings(replace(quest, shapes=None), par)) > 2 * len(good)):
        yield "shapes"
    if len(openings(replace(quest, land=replace(quest.land, rocks=frozenset())), par)) > 2 * len(good):
        yield "rocks"
    for move in solution:
        after = now.apply(move)[0]
        if not now.view().covers and gain(now, after) > 1:
            yield "both"  # one tile earns two tokens
        if not all(_on_par(now.apply(other)[0], par) for other in now.view().covers):
            yield "cover"
        now = after


def entry(quest: Quest, solution: Sequence[str]) -> str:
    """As the course's file spells it."""

    def code(hexagon: Hexagon) -> str:
        return hexagon.habitat[0].upper() + (hexagon.animal[:1] or "-")

    codes = dict.fromkeys(quest.land.rocks, ROCK) | {cell: code(each) for cell, each in quest.land.hexagons.items()}
    top, left = min(r for _q, r in codes), min(2 * q + r for q, r in codes)
    rows = [""] * (max(r for _q, r in codes) - top + 1)
    for (q, r), letters in sorted(codes.items()):
        rows[r - top] = rows[r - top].ljust(2 * (2 * q + r - left)) + letters
    across = (left - top + 1) // 2  # the file counts cells from its own corner

    def shifted(word: str) -> str:
        q, comma, r = word.partition(",")
        return f"{int(q) - across},{int(r) - top}" if comma else word

    goal = ", ".join(f"{kind} = {count}" for kind, count in quest.goal.items())
    tiles = " ".join(code(tile[0]) + code(tile[1]) for tile in (*quest.market, *quest.stack) if tile)
    moves = "; ".join(" ".join(map(shifted, move.split())) for move in solution)
    lines = [f"goal = {{ {goal} }}", *(["shapes = true"] if quest.shapes else []), 'land = """', *rows, '"""']
    return "\n".join([*lines, f'tiles = "{tiles}"', f'solution = "{moves}"'])


def measure(args: argparse.Namespace) -> None:
    for number, puzzle in enumerate(trail(), 1):
        quest = start(puzzle.record)
        good = f"{len(openings(quest, puzzle.par))}/{len(quest.legal_moves())}"
        found = " ".join(sorted(set(ideas(quest, puzzle.par, puzzle.solution))))
        print(f"{number:2} {puzzle.id:26} par {puzzle.par} {good:>6} {random_wins(quest, args.games):6.1%} {found}")


def days(args: argparse.Namespace) -> None:
    seconds, lands = [], set()
    for number in range(args.count):
        began = perf_counter()
        puzzle = puzzle_of(date(2027, 1, 1) + timedelta(number))
        seconds.append(perf_counter() - began)
        lands.add(start(puzzle.record).land)
    print(f"{len(lands)} different lands; median {median(seconds):.3f} s, longest {max(seconds):.2f} s")


def together(args: argparse.Namespace) -> None:
    rng = Random(0)

    def choose(level: str, quest: Quest) -> str:
        return rng.choice(quest.legal_moves()) if level == "random" else Helper(quest.view()).move(level)

    for level, length in product(("random", *LEVELS), LENGTHS):
        deals = (start(deal(1, [length], None, Random(seed))) for seed in range(args.games))
        won = sum(bool(turns_to_win(quest, partial(choose, level))) for quest in deals)
        print(f"{level}, {LENGTHS[length]} turns: won {won} of {args.games}", flush=True)


def propose(args: argparse.Namespace) -> None:
    recipe = Recipe(args.par, tuple(args.animals), tuple(args.habitats), args.hexagons, args.rocks, args.shapes)
    quests = ((start(record), solution) for record, solution in planted(recipe, Chance(args.seed), "new"))
    wanted = (each for each in quests if set(args.idea) <= set(ideas(each[0], args.par, each[1])))
    for quest, solution in islice(wanted, args.count):
        print(entry(quest, solution), end="\n\n", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    commands = parser.add_subparsers(required=True)
    measuring = commands.add_parser("measure", help="par, first moves that keep it, random play's wins, and ideas")
    measuring.add_argument("--games", type=int, default=1000)
    measuring.set_defaults(run=measure)
    timing = commands.add_parser("days", help="how long a day's puzzle takes to make and prove")
    timing.add_argument("--count", type=int, default=1461)
    timing.set_defaults(run=days)
    playing = commands.add_parser("together", help="how often each level wins")
    playing.add_argument("--games", type=int, default=100)
    playing.set_defaults(run=together)
    proposing = commands.add_parser("propose")
    for name, usual in (("par", 2), ("hexagons", 7), ("rocks", 0), ("seed", 0), ("count", 3)):
        proposing.add_argument(f"--{name}", type=int, default=usual)
    for name in ("animals", "habitats"):
        proposing.add_argument(f"--{name}", type=int, nargs="*", default=[], help="tokens of each of so many kinds")
    proposing.add_argument("--shapes", action="store_true")
    proposing.add_argument(
        "--idea", nargs="*", default=[], choices=("plan", "wait", "shapes", "rocks", "both", "cover")
    )
    proposing.set_defaults(run=propose)
    args = parser.parse_args()
    args.run(args)


if __name__ == "__main__":
    main()
