import { launchFirefox } from "./drivers.js";
import { runScenarios } from "./page.js";
import { SCENARIOS } from "./scenarios.js";

runScenarios("Firefox", launchFirefox, SCENARIOS);
