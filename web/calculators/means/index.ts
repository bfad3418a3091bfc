import { twoSampleT } from "./two-sample-t.js";

export const meansCalculators = [twoSampleT];
