type GolfView = View & GolfViewJson;
/** All that a scorecard needs. */
type CardView = View & Pick<GolfViewJson, "lengths" | "pars" | "card">;
