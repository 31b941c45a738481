type GolfView = View & GolfViewJson;
