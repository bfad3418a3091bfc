import { describe } from "./describe.js";
import { oneSampleT } from "./one-sample-t.js";
import { pairedT } from "./paired-t.js";
import { twoSampleT } from "./two-sample-t.js";

export const meansCalculators = [twoSampleT, pairedT, describe, oneSampleT];
