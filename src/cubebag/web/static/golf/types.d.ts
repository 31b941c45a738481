interface Shot {
  type: "shot";
  ply: number;
  seat: number;
  hole: number;
  number: number;
  cube: string;
  rolled: boolean;
  value: number;
  before: number;
  after: number;
  score: number | null;
}

interface Hole {
  type: "hole";
  ply: number;
  hole: number;
  cube: string;
  roll: number;
  length: number;
}

type GolfEvent =
  Shot | Hole | { type: "deal"; ply: number; seat: number } | { type: "refill"; ply: number };

interface GolfView extends View {
  lengths: number[];
  pars: number[];
  card: number[][];
  hands: string[][];
  distance: number | null;
  shots: number;
  to_play: number[];
  marker: string;
  bag: number;
  hole: Hole;
  line: Shot[];
  recent: GolfEvent[];
  /** By cube in the mover's hand: the distance left by each face, in wheel order. */
  leaves: Record<string, number[]>;
}
