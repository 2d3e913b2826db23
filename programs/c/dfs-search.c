// Depth-first search, from Clew.
// Reads a maze: # is a wall, S the
// start and E the goal. Prints it with
// a path in *, or "no path".
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

// A tile is row * SIDE + column.
#define SIDE 2048
#define TILES (SIDE * SIDE)

const int STEP[] = {-SIDE, 1, SIDE, -1};
char maze[TILES];
int rows, columns;
char seen[TILES];
int stack[TILES];

void fail(const char *reason) {
  fprintf(stderr, "%s\n", reason);
  exit(1);
}

void read_maze(void) {
  char line[SIDE];
  memset(maze, ' ', TILES);
  while (fgets(line, SIDE, stdin)) {
    int n = strcspn(line, "\r\n");
    if (n == 0) continue;
    if (n == SIDE - 1 || rows == SIDE)
      fail("The maze is too large.");
    memcpy(&maze[rows * SIDE], line, n);
    if (n > columns) columns = n;
    rows++;
  }
}

void print_maze(void) {
  for (int y = 0; y < rows; y++) {
    char *row = &maze[y * SIDE];
    printf("%.*s\n", columns, row);
  }
}

int find(char sign) {
  char *at = memchr(maze, sign, TILES);
  if (!at) fail("S or E is missing.");
  return at - maze;
}

int is_floor(int tile) {
  return tile >= 0
    && tile / SIDE < rows
    && tile % SIDE < columns
    && maze[tile] != '#';
}

// An unseen neighbour, or -1.
int new_neighbour(int tile) {
  for (int i = 0; i < 4; i++) {
    int next = tile + STEP[i];
    if (is_floor(next) && !seen[next])
      return next;
  }
  return -1;
}

// The stack is the path from the start.
void draw_path(int size) {
  for (int i = 1; i < size - 1; i++)
    maze[stack[i]] = '*';
}

// A loop, as recursion would overflow
// the call stack on a long path.
int search(int start, int goal) {
  int size = 0;
  seen[start] = 1;
  stack[size++] = start;

  while (size > 0) {
    int tile = stack[size - 1];
    if (tile == goal) {
      draw_path(size);
      return 1;
    }
    int next = new_neighbour(tile);
    if (next >= 0) {
      seen[next] = 1;
      stack[size++] = next;
    } else {
      size--; // backtrack
    }
  }
  return 0;
}

int main(void) {
  read_maze();
  if (memchr(maze, ',', TILES))
    fail("This takes no costs.");
  if (search(find('S'), find('E')))
    print_maze();
  else
    puts("no path");
  return 0;
}
