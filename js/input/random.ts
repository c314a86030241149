import { readFunction, wrongResult } from "./arguments.js";

/** The solver's seed, from two calls of the caller's generator. */
export function drawSeed(random: unknown = Math.random): bigint {
  const draw = readFunction(random, "random");
  const drawBits = (): bigint => {
    const drawn = draw();
    if (typeof drawn === "number" && drawn >= 0 && drawn < 1) return BigInt(Math.floor(drawn * 2 ** 32));
    throw wrongResult("random", drawn, "a number from 0 up to but not including 1");
  };
  return (drawBits() << 32n) | drawBits();
}
