import "../calculators/index.js";
import { defineElement } from "./calculator-element.js";
import { loadPackedCore } from "./packed-core.js";

defineElement(loadPackedCore);
