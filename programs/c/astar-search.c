// A* search, from Clew.
// Reads a maze: # is a wall, S the
// start and E the goal. Prints it with
// a shortest path in *, or "no path".
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

// A tile is row * SIDE + column.
#define SIDE 2048
#define TILES (SIDE * SIDE)

const int STEP[] = {-SIDE, 1, SIDE, -1};
char maze[TILES];
int rows, columns;
int parent[TILES], moves[TILES];

// A binary heap: entry i scores no more
// than entries 2i and 2i + 1. A tile is
// added at most twice.
typedef struct { int tile, score; } Entry;
Entry heap[2 * TILES];
int size;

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

// Follows the links back from the goal.
void draw_path(int start, int goal) {
  int tile = parent[goal];
  while (tile != start) {
    maze[tile] = '*';
    tile = parent[tile];
  }
}

void add(int tile, int score) {
  int i = ++size;
  for (; i > 1; i /= 2) {
    if (heap[i / 2].score < score) break;
    heap[i] = heap[i / 2];
  }
  heap[i] = (Entry){tile, score};
}

int take_lowest(void) {
  int lowest = heap[1].tile;
  Entry last = heap[size--];
  int i = 2;
  for (; i <= size; i *= 2) {
    if (heap[i + 1].score < heap[i].score)
      i++;
    if (last.score <= heap[i].score) break;
    heap[i / 2] = heap[i];
  }
  heap[i / 2] = last;
  return lowest;
}

// The moves it would take without walls.
int estimate(int from, int to) {
  return abs(from / SIDE - to / SIDE)
    + abs(from % SIDE - to % SIDE);
}

int search(int start, int goal) {
  for (int i = 0; i < rows * SIDE; i++)
    moves[i] = TILES; // no way known yet

  moves[start] = 0;
  add(start, estimate(start, goal));

  while (size > 0) {
    int tile = take_lowest();
    if (tile == goal) {
      draw_path(start, goal);
      return 1;
    }
    for (int i = 0; i < 4; i++) {
      int next = tile + STEP[i];
      if (!is_floor(next)) continue;
      if (moves[tile] + 1 < moves[next]) {
        moves[next] = moves[tile] + 1;
        parent[next] = tile;
        int rest = estimate(next, goal);
        add(next, moves[next] + rest);
      }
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
