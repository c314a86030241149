import { launchWebKit } from "./drivers.js";
import { runScenarios } from "./page.js";
import { SCENARIOS } from "./scenarios.js";

runScenarios("WebKit", launchWebKit, SCENARIOS);
