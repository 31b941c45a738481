type PadView = View & ScorepadViewJson;
