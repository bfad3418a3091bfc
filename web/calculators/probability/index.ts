import { distribution } from "./distribution.js";
import { endpoints } from "./endpoints.js";

export const probabilityCalculators = [endpoints, distribution];
