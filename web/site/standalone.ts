import { loadPackedCore } from "../element/packed-core.js";
import { startSite } from "./site.js";

startSite(loadPackedCore);
