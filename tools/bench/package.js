import { pathToFileURL } from "node:url";
import { fromRoot } from "../run.js";

/** The built package. @type {typeof import("../../js/index.js")} */
export const nimsum = await import(pathToFileURL(fromRoot("dist/esm/index.js")).href);
