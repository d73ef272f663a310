// A line plot whose lines differ by dash as well as by colour.
import { make } from "../dom.js";
/** @typedef {{label: string, points: number[][]}} Line Each x and y is from 0 to 1. */

const DASHES = ["none", "8 4", "2 4", "12 4 2 4", "16 8"];

/** @param {string} tag @param {Record<string, string>} attributes @param {Node[]} children */
function shape(tag, attributes, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...children);
  return element;
}

/** @param {number} i @param {string} points */
const stroke = (i, points) =>
  shape("polyline", {
    points,
    class: `ink${i % 4}`,
    "stroke-dasharray": DASHES[i % DASHES.length],
  });

/** The labels are also the text alternative. @param {string} caption @param {Line[]} lines */
export function plot(caption, lines) {
  const strokes = lines.map(({ points }, i) =>
    stroke(i, points.map(([x, y]) => `${4 + x * 392},${156 - y * 152}`).join(" ")),
  );
  const keys = lines.map(({ label }, i) => {
    const sample = shape(
      "svg",
      { viewBox: "0 0 40 8", "aria-hidden": "true" },
      stroke(i, "0,4 40,4"),
    );
    return make("p", {}, sample, make("bdi", {}, label));
  });
  const chart = shape(
    "svg",
    { viewBox: "0 0 400 160", role: "img", "aria-label": caption },
    ...strokes,
  );
  return make(
    "figure",
    { className: "plot" },
    chart,
    make("figcaption", {}, make("small", {}, caption), ...keys),
  );
}
