interface Take {
  ply: number;
  seat: number;
  column: string;
  level: number;
  cube: string;
  need: string;
  kept: boolean;
}

interface BoxView extends View {
  showing: Record<string, Record<string, string>>;
  heights: number[];
  needs: (string | null)[];
  hunts: { faces: string[]; kept: number }[];
  stuck: boolean[];
  taken: string[];
  discards: string[];
  recent: Take[];
}
