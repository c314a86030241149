import "./build.js";
import { runNodeTests } from "./node-tests.js";

runNodeTests("tests/engines", 1);
