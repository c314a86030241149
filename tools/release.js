import "./build.js";
import { fromRoot } from "./run.js";

// It imports a package that the build may only just have installed.
const { writeRelease } = await import("./release-files.js");

for (const name of writeRelease(fromRoot("release"))) console.log(`release/${name}`);
