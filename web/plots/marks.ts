// The parts of Observable Plot that figures use. It loads after the first answer, and only these are bundled.
export {
  areaY,
  axisX,
  axisY,
  dodgeX,
  dodgeY,
  dot,
  gridX,
  gridY,
  line,
  link,
  plot,
  rect,
  ruleX,
  ruleY,
  text,
} from "@observablehq/plot";
