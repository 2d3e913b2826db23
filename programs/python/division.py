# Recursive division, from Clew.
# Prints a perfect maze of # and spaces.
# Arguments: [columns [rows [seed]]]
import random
import sys

args = [int(arg) for arg in sys.argv[1:]]
columns = args[0] if len(args) > 0 else 12
rows = args[1] if len(args) > 1 else 8
if len(args) > 2:
    random.seed(args[2])
if columns < 1 or columns * rows < 2:
    sys.exit("A maze needs 2 cells.")

# Cells have odd x and y. The tiles
# between them are walls or passages.
width = 2 * columns + 1
height = 2 * rows + 1
maze = [["#"] * width for _ in range(height)]


# A box is (left, top, right, bottom).
# A region is the box of the walls around
# it. A wall is a box one tile thin.
def fill(box, sign):
    left, top, right, bottom = box
    for y in range(top, bottom + 1):
        for x in range(left, right + 1):
            maze[y][x] = sign


# One of low, low + 2, ... below end.
def pick(low, end):
    return random.randrange(low, end, 2)


def can_divide(region):
    left, top, right, bottom = region
    return min(right - left, bottom - top) > 2


# Cuts the longer side of a region.
def wall_across(region):
    left, top, right, bottom = region
    if right - left > bottom - top:
        x = pick(left + 2, right)
        return (x, top, x, bottom)
    y = pick(top + 2, bottom)
    return (left, y, right, y)


def door_in(wall):
    x, y, right, bottom = wall
    if x == right:
        y = pick(y + 1, bottom)
    else:
        x = pick(x + 1, right)
    return (x, y, x, y)


def generate(field):
    stack = [field]

    while stack:
        region = stack.pop()
        if can_divide(region):
            wall = wall_across(region)
            fill(wall, "#")

            fill(door_in(wall), " ")

            first = region[:2] + wall[2:]
            second = wall[:2] + region[2:]
            stack += [second, first]


fill((1, 1, width - 2, height - 2), " ")
generate((0, 0, width - 1, height - 1))
maze[1][1] = "S"
maze[-2][-2] = "E"
for row in maze:
    print("".join(row))
