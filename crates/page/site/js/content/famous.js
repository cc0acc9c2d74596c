// Published solutions, each with its source.

export const FAMOUS = [
  {
    board: "english",
    isDiagonal: false,
    source: "Bergholt 1912",
    problem: "pegsol 1; lattice: square; goal: d4; ##ooo##/##ooo##/ooooooo/ooo.ooo/ooooooo/##ooo##/##ooo##",
    moves:
      "d2-d4 f3-d3 e1-e3 e4-e2 e6-e4 g5-e5 d5-f5 g3-g5-e5 c3-e3 a3-c3 b5-d5-f5-f3-d3-b3 c7-c5 c4-c6 e7-c7-c5 a5-a3-c3 c1-e1-e3-e5 c2-c4-c6-e6-e4-c4 b4-d4",
  },
  {
    board: "triangle:5",
    isDiagonal: false,
    source: "Bell 2008",
    problem: "pegsol 1; lattice: triangular; goal: c5; o####/oo###/ooo##/oooo#/oo.oo",
    moves: "a5-c5 d5-b5 a3-c5 a1-a3 b2-b4 d4-b2 a4-a2 b5-d5 e5-c5-c3-a1-a3-c5",
  },
  {
    board: "triangle:6",
    isDiagonal: false,
    source: "Bell 2008",
    problem: "pegsol 1; lattice: triangular; goal: a1; o#####/oo####/ooo###/.ooo##/ooooo#/oooooo",
    moves: "a6-a4 a3-a5 a1-a3 c4-a2-a4-c4 d4-b4 c6-c4 e6-c6-a6-a4 f6-d4 c3-e5-c5-a5-a3-c5-c3-a1",
  },
  {
    board: "european",
    isDiagonal: false,
    source: "Bell",
    problem: "pegsol 1; lattice: square; goal: e1; ##.oo##/#ooooo#/ooooooo/ooooooo/ooooooo/#ooooo#/##ooo##",
    moves:
      "e1-c1 d3-d1 b2-d2 c4-c2 a3-c3 d5-d3-b3 a5-a3-c3 f4-d4 f6-f4 b5-d5-f5 c7-c5 e7-e5 g4-e4-e6-c6 f2-f4 b6-d6 d1-d3-f3 g3-e3 g5-e5 d7-d5-b5-b3-d3-f3-f5-d5-d3 c1-c3-e3-e1",
  },
  {
    board: "english",
    isDiagonal: true,
    source: "Bell 2007",
    problem: "pegsol 1; lattice: diagonal; goal: d4; ##ooo##/##ooo##/ooooooo/ooo.ooo/ooooooo/##ooo##/##ooo##",
    moves:
      "d2-d4 b4-d2 a3-c3 f3-d3-b3 e1-c3 g5-e3 d6-b4-d2-f4-d6 c1-e1-e3 g3-g5-e5 a5-a3-c3 d7-f5-d3-b3 c7-c5-c3 e7-c5 c2-a4-c6-c4 d4-d6-f4-d2-b4-d4",
  },
];
