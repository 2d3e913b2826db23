# Depth-first search, from Clew.
# Reads a maze: # is a wall, S the
# start and E the goal. Prints it with
# a path in *, or "no path".
import sys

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


def new_neighbour(tile, seen):
    for near in neighbours(tile):
        if near not in seen:
            return near
    return None


# A loop, as recursion would overflow
# the call stack on a long path.
def search(start, goal):
    seen = {start}
    stack = [start]

    while stack:
        tile = stack[-1]
        if tile == goal:
            return stack
        near = new_neighbour(tile, seen)
        if near is not None:
            seen.add(near)
            stack.append(near)
        else:
            stack.pop()  # backtrack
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
