const SIDES = [0, 1, 2, 3];

/** Every order of a square's four sides, beginning with clockwise from the top. */
export const SIDE_ORDERS = SIDES.reduce<number[][]>(
  (orders) =>
    orders.flatMap((order) =>
      SIDES.filter((side) => !order.includes(side)).map((side) => [...order, side]),
    ),
  [[]],
);
