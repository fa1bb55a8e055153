"""Batched weighted A*, as in DeepCubeA: many nodes are expanded for each call of the network."""

import heapq
from collections.abc import Callable
from dataclasses import dataclass
from typing import TypeAlias

import numpy as np

from solver.puzzle.cross import TURN_TABLE
from solver.puzzle.cube import Cube
from solver.puzzle.grip import face_names, white_up
from solver.puzzle.moves import QUARTER_TURNS, Moves, merged, renamed
from solver.searching.goal import Goal, white_cross
from solver.searching.heuristic import on_target, shipped_heuristic

Estimate: TypeAlias = Callable[[np.ndarray, np.ndarray], np.ndarray]
State: TypeAlias = tuple[int, ...]


class GaveUp(RuntimeError):
    """The search used its whole budget and found no way to the goal."""


@dataclass(frozen=True)
class Effort:
    """Nodes are ranked by weight * turns so far + estimate; a weight below 1 trades length for speed."""

    batch: int = 20
    weight: float = 1.0
    most_expansions: int = 200_000


@dataclass(frozen=True)
class Route:
    moves: Moves
    expansions: int


CAREFUL = Effort()


def search(start: np.ndarray, targets: np.ndarray, estimate: Estimate, effort: Effort = CAREFUL) -> Route:
    """Quarter turns that take edges from their spots to any row of targets."""
    if on_target(start, targets).any():
        return Route((), 0)
    routes: dict[State, Moves] = {tuple(start.tolist()): ()}
    frontier: list[tuple[float, int, State]] = [(0.0, 0, tuple(start.tolist()))]
    best: Moves | None = None
    expansions = 0
    # The estimate can be too high, so the first goal found is not trusted until nothing ranks below it.
    while frontier and (best is None or frontier[0][0] < effort.weight * len(best)):
        if expansions >= effort.most_expansions:
            break
        popped = [heapq.heappop(frontier) for _ in range(min(effort.batch, len(frontier)))]
        parents = [state for _, turns, state in popped if turns == len(routes[state])]
        expansions += len(parents)
        if not (children := _expand(parents, routes, len(best) if best else None)):
            continue
        states = np.array(children)
        arrived = on_target(states[:, None], targets[None]).any(axis=1)
        for child, done, to_go in zip(
            children, arrived.tolist(), estimate(states, targets).tolist(), strict=True
        ):
            route = routes[child]
            if not done:
                heapq.heappush(frontier, (effort.weight * len(route) + to_go, len(route), child))
            elif best is None or len(route) < len(best):
                best = route
    if best is None:
        raise GaveUp(f"No route was found in {expansions} expansions.")
    return Route(best, expansions)


def _expand(parents: list[State], routes: dict[State, Moves], to_beat: int | None) -> list[State]:
    """The states that these parents reach sooner than any route so far. Their routes are recorded."""
    improved = []
    for parent in parents:
        route = routes[parent]
        if to_beat is not None and len(route) + 1 >= to_beat:
            continue
        for turn, child in zip(QUARTER_TURNS, map(tuple, TURN_TABLE[:, parent].tolist()), strict=True):
            if child not in routes or len(route) + 1 < len(routes[child]):
                routes[child] = (*route, turn)
                improved.append(child)
    return improved


def reach(cube: Cube, goal: Goal, effort: Effort = CAREFUL) -> Moves:
    """Turns that take the cube to a goal, named in the grip that it is in."""
    upright = white_up(cube)  # the network has had most practice this way up
    route = search(goal.start(upright), goal.targets(upright), shipped_heuristic(), effort)
    return merged(renamed(route.moves, face_names(upright, cube)))


def solve_cross(cube: Cube) -> Moves:
    return reach(cube, white_cross(cube))
