type GolfView = View & GolfViewJson;
/** This is all that a scorecard needs. */
type CardView = View & Pick<GolfViewJson, "lengths" | "pars" | "card">;
