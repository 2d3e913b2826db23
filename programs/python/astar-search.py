# A* search, from Clew.
# Reads a maze: # is a wall, S the
# start and E the goal. Prints it with
# a shortest path in *, or "no path".
import sys
from heapq import heappop, heappush
from math import inf

# The maze is one list of signs, line
# ends included. A tile is an index.
rows = sys.stdin.read().splitlines()
width = max(map(len, rows), default=0) + 1
maze = []
for row in filter(None, rows):
    maze += row.ljust(width - 1) + "\n"


def neighbours(tile):
    for step in (-width, 1, width, -1):
        near = tile + step
        if 0 <= near < len(maze):
            if maze[near] not in "#\n":
                yield near


# Follows the links back to the start.
def path_to(tile, parent):
    path = []
    while tile is not None:
        path.append(tile)
        tile = parent[tile]
    return path[::-1]


# The moves it would take without walls.
def estimate(tile, goal):
    down = tile // width - goal // width
    across = tile % width - goal % width
    return abs(down) + abs(across)


def search(start, goal):
    parent = {start: None}
    moves = {start: 0}
    heap = [(estimate(start, goal), start)]

    while heap:
        _, tile = heappop(heap)
        if tile == goal:
            return path_to(goal, parent)
        for near in neighbours(tile):
            way = moves[tile] + 1
            if way < moves.get(near, inf):
                moves[near] = way
                parent[near] = tile
                rest = estimate(near, goal)
                entry = (way + rest, near)
                heappush(heap, entry)
    return None


if "," in maze:
    sys.exit("This takes no costs.")
if "S" not in maze or "E" not in maze:
    sys.exit("S or E is missing.")
path = search(maze.index("S"),
              maze.index("E"))
if path:
    for tile in path[1:-1]:
        maze[tile] = "*"
    print("".join(maze), end="")
else:
    print("no path")
