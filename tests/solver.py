"""A solver that owes nothing to the package. It works on a maze's JSON."""

import math
from collections import defaultdict

from support import distances


def links_of(data):
    links = defaultdict(list)
    for first, second in data["passages"]:
        links[first].append(second)
        links[second].append(first)
    return links


def decisions(data):
    """The steps of the route at which a wrong turn of four cells or more begins, once for each such turn."""
    links, route = links_of(data), data["solution"]
    on_route = set(route)

    def goes_on(cell, before, more):
        return not more or any(goes_on(other, cell, more - 1) for other in links[cell] if other != before)

    turns = ((step, fork, cell) for step, fork in enumerate(route[:-1]) for cell in links[fork])
    return [step for step, fork, cell in turns if cell not in on_route and goes_on(cell, fork, 3)]


def detour(data, box):
    """`box` is the maze's on the page, which gives the cells their true proportions."""
    links, on_route = links_of(data), set(data["solution"])
    points = [(x * box[2], y * box[3]) for x, y in data["cells"]]

    def wasted(start, goal):
        entered, stack = set(), [start]
        while (cell := stack.pop()) != goal:
            if cell not in entered:
                entered.add(cell)
                nearness = {other: round(math.dist(points[other], points[goal]), 2) for other in links[cell]}
                stack += sorted(nearness, key=lambda other: (-nearness[other], other in on_route))
        return len(entered - on_route)

    return min(wasted(data["start"], data["finish"]), wasted(data["finish"], data["start"])) / len(on_route)


def longest_permitted_route(data, box):
    """Between two border cells that lie at least half the maze's span apart."""
    points = {cell: (data["cells"][cell][0] * box[2], data["cells"][cell][1] * box[3]) for cell in data["border"]}
    span = max(math.dist(one, other) for one in points.values() for other in points.values())
    return 1 + max(
        steps[other]
        for cell in points
        for steps in [distances(data["passages"], cell)]
        for other in points
        if math.dist(points[cell], points[other]) >= span / 2
    )


def ways(data, allows, most=2):
    """Up to `most` ways that visit no cell twice. `allows` is asked about the items met so far."""
    links, items, found = links_of(data), dict(data.get("items", [])), []
    stack = [[data["start"]]]
    while stack and len(found) < most:
        way = stack.pop()
        if not allows([items[cell] for cell in way if cell in items]):
            continue
        if way[-1] == data["finish"]:
            found.append(way)
        else:
            stack += [[*way, cell] for cell in links[way[-1]] if cell not in way]
    return found
