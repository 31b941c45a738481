import "./start.js";
import "../../web/static/main.js";
