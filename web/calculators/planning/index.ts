import { powerT } from "./power-t.js";

export const planningCalculators = [powerT];
