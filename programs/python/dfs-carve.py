# Depth-first carving, from Clew.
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


# The neighbours that are still rock.
def new_neighbours(cell):
    x, y = cell
    around = [(x, y - 2), (x + 2, y),
              (x, y + 2), (x - 2, y)]
    return [(x, y) for x, y in around
            if 0 < x < width
            and 0 < y < height
            and maze[y][x] == "#"]


# Opens b, and the wall between a and b.
def carve(a, b):
    x = (a[0] + b[0]) // 2
    y = (a[1] + b[1]) // 2
    maze[y][x] = maze[b[1]][b[0]] = " "


def generate():
    x = random.randrange(1, width, 2)
    y = random.randrange(1, height, 2)
    maze[y][x] = " "
    stack = [(x, y)]

    while stack:
        cell = stack[-1]
        choices = new_neighbours(cell)
        if choices:
            near = random.choice(choices)
            carve(cell, near)
            stack.append(near)
        else:
            stack.pop()  # backtrack


generate()
maze[1][1] = "S"
maze[-2][-2] = "E"
for row in maze:
    print("".join(row))
