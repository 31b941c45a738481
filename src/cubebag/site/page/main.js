import "./start.js";
import "../../page/main.js";
