import "./build.js";
import { fromRoot } from "./run.js";
import { serve } from "./serve.js";

const site = fromRoot("dist/site");
const { url } = await serve(site, { port: Number(process.env.PORT ?? 8080) }).catch((error) => {
  if (error.code !== "EADDRINUSE") throw error;
  console.log(`Port ${error.port} is taken, so this uses another.`);
  return serve(site);
});
console.log(`Serving ${url}/ (Ctrl+C stops it)`);
