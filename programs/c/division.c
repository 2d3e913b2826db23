// Recursive division, from Clew.
// Prints a perfect maze of # and spaces.
// Arguments: [columns [rows [seed]]]
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#define MOST 1000 // cells a side

// Cells have odd x and y. The tiles
// between them are walls or passages.
char maze[2 * MOST + 1][2 * MOST + 2];
int width, height;

// A region, by the walls around it.
// A wall is a box that is one tile thin.
typedef struct {
  int left, top, right, bottom;
} Box;
Box stack[2 * MOST];

void fill(Box b, char sign) {
  for (int y = b.top; y <= b.bottom; y++)
    for (int x = b.left; x <= b.right; x++)
      maze[y][x] = sign;
}

// One of low, low + 2, ... high.
int pick(int low, int high) {
  int count = (high - low) / 2 + 1;
  return low + rand() % count * 2;
}

int can_divide(Box b) {
  return b.right - b.left > 2
    && b.bottom - b.top > 2;
}

// Cuts the longer side of a region.
Box wall_across(Box b) {
  if (b.right - b.left > b.bottom - b.top) {
    int x = pick(b.left + 2, b.right - 2);
    return (Box){x, b.top, x, b.bottom};
  }
  int y = pick(b.top + 2, b.bottom - 2);
  return (Box){b.left, y, b.right, y};
}

Box door_in(Box wall) {
  int x = wall.left, y = wall.top;
  if (x == wall.right)
    y = pick(y + 1, wall.bottom - 1);
  else
    x = pick(x + 1, wall.right - 1);
  return (Box){x, y, x, y};
}

void generate(Box field) {
  int size = 0;
  stack[size++] = field;

  while (size > 0) {
    Box region = stack[--size];
    if (can_divide(region)) {
      Box wall = wall_across(region);
      fill(wall, '#');

      fill(door_in(wall), ' ');

      Box first = region, second = region;
      first.right = wall.right;
      first.bottom = wall.bottom;
      second.left = wall.left;
      second.top = wall.top;
      stack[size++] = second;
      stack[size++] = first;
    }
  }
}

int main(int argc, char **argv) {
  int columns = 12, rows = 8;
  unsigned seed = time(NULL);
  if (argc > 1) columns = atoi(argv[1]);
  if (argc > 2) rows = atoi(argv[2]);
  if (argc > 3) seed = atoi(argv[3]);
  if (columns < 1 || columns > MOST
      || rows < 1 || rows > MOST
      || columns * rows < 2) {
    fprintf(stderr, "A maze needs 2 cells,"
      " and 1 to %d a side.\n", MOST);
    return 1;
  }
  srand(seed);
  width = 2 * columns + 1;
  height = 2 * rows + 1;
  Box field = {0, 0, width - 1, height - 1};
  Box inner = {1, 1, width - 2, height - 2};
  fill(field, '#');
  fill(inner, ' ');

  generate(field);
  maze[1][1] = 'S';
  maze[height - 2][width - 2] = 'E';
  for (int y = 0; y < height; y++)
    puts(maze[y]);
  return 0;
}
