// Depth-first carving, from Clew.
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

typedef struct { int x, y; } Cell;
Cell stack[MOST * MOST];

const int DX[] = {0, 2, 0, -2};
const int DY[] = {-2, 0, 2, 0};

// Lists the neighbours that are still
// rock, and returns how many there are.
int new_neighbours(Cell c, Cell list[]) {
  int count = 0;
  for (int i = 0; i < 4; i++) {
    int x = c.x + DX[i], y = c.y + DY[i];
    if (x < 0 || x >= width) continue;
    if (y < 0 || y >= height) continue;
    if (maze[y][x] == '#')
      list[count++] = (Cell){x, y};
  }
  return count;
}

// Opens b, and the wall between a and b.
void carve(Cell a, Cell b) {
  int x = (a.x + b.x) / 2;
  int y = (a.y + b.y) / 2;
  maze[y][x] = maze[b.y][b.x] = ' ';
}

void generate(void) {
  int size = 0;
  int x = rand() % (width / 2) * 2 + 1;
  int y = rand() % (height / 2) * 2 + 1;
  maze[y][x] = ' ';
  stack[size++] = (Cell){x, y};

  while (size > 0) {
    Cell cell = stack[size - 1], list[4];
    int count = new_neighbours(cell, list);
    if (count > 0) {
      Cell next = list[rand() % count];
      carve(cell, next);
      stack[size++] = next;
    } else {
      size--; // backtrack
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
  for (int y = 0; y < height; y++)
    for (int x = 0; x < width; x++)
      maze[y][x] = '#';

  generate();
  maze[1][1] = 'S';
  maze[height - 2][width - 2] = 'E';
  for (int y = 0; y < height; y++)
    puts(maze[y]);
  return 0;
}
